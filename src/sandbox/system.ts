import { existsSync, globSync, lstatSync, readlinkSync } from "node:fs";
import { NPM_GLOBAL_CONFIG } from "./home-tools.ts";
import { SANDBOX_PATHS } from "./types.ts";

export const SYSTEM_DIRECTORIES = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];

/** The allowlist of /etc. A denylist would miss the next tool that stores a token there. */
const MOUNTED_ETC_PATTERNS = [
  "{alternatives,ld.so.cache,ld-musl-*,localtime,timezone,os-release,debian_version,protocols,services,mime.types}",
  "{ssl/certs,ssl/cert.pem,ssl/openssl.cnf,ca-certificates,crypto-policies,pki/ca-trust,pki/tls/certs,pki/tls/cert.pem}",
  "{fonts,java,java-*,maven/m2.conf,maven/logging,mono,perl,php,python3*,R,ImageMagick-*}",
  "{chromium.d,chromium/master_preferences,firefox/syspref.js,firefox-esr}",
];

export const SANDBOX_USER = { id: "1000", name: "shipboard" };

/** Replacements for the runner's files, which list its users and hosts. */
export const GENERATED_FILES = {
  "/etc/passwd": `${SANDBOX_USER.name}:x:${SANDBOX_USER.id}:${SANDBOX_USER.id}::${SANDBOX_PATHS.home}:/bin/bash\nnobody:x:65534:65534::/:/bin/false\n`,
  "/etc/group": `${SANDBOX_USER.name}:x:${SANDBOX_USER.id}:\nnogroup:x:65534:\n`,
  "/etc/hosts": `127.0.0.1 localhost ${SANDBOX_USER.name}\n::1 ip6-localhost ip6-loopback\n`,
  // With `myhostname` listed, Go resolves *.localhost through glibc. The module itself need not be installed.
  "/etc/nsswitch.conf": "hosts: files myhostname dns\n",
  [NPM_GLOBAL_CONFIG.path]: NPM_GLOBAL_CONFIG.content,
};

export interface SystemPaths {
  /** Directories and files that are mounted read-only at the same path. */
  mountedPaths: string[];
  /** Symlinks, such as /bin where it points into /usr. */
  links: { path: string; target: string }[];
}

export function findSystemPaths(): SystemPaths {
  const present = SYSTEM_DIRECTORIES.filter((path) => existsSync(path));
  const links = present.filter((path) => lstatSync(path).isSymbolicLink());
  const settings = globSync(MOUNTED_ETC_PATTERNS, { cwd: "/etc" }).map((name) => `/etc/${name}`);
  return {
    mountedPaths: [...present.filter((path) => !links.includes(path)), ...settings.filter((path) => existsSync(path))],
    links: links.map((path) => ({ path, target: readlinkSync(path) })),
  };
}
