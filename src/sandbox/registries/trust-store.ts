// Makes the TLS clients in the sandbox trust the registry proxy, in addition to what the runner trusts.
import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { getCACertificates } from "node:tls";
import type { Environment } from "../../util/values.ts";
import { resolveExistingPaths } from "../paths.ts";
import { CA_FILE_VARIABLES } from "../toolchains.ts";
import type { Bind } from "../types.ts";

const MOUNT_POINT = "/shipboard/trust";
const BUNDLE_FILE = "certificates.pem";
const JAVA_FILE = "certificates.jks";
/** Java's default. It only keys the checksum of a store that holds no private key. */
const JAVA_PASSWORD = "changeit";
const SYSTEM_BUNDLE = "/etc/ssl/certs/ca-certificates.crt";

const BUNDLE_VARIABLES = [
  ...CA_FILE_VARIABLES,
  ...["DENO_CERT", "COMPOSER_CAFILE", "CONDA_SSL_VERIFY", "HEX_CACERTS_PATH", "AWS_CA_BUNDLE"],
];

export interface TrustStore {
  binds: Bind[];
  env: Record<string, string>;
  javaOptions: string;
}

const getBase64 = (pem: string) => pem.replace(/-----[A-Z ]+-----|\s/g, "");

/** In PEM format: Node's, the system's, and those in the files that the job's variables name. */
export async function listTrustedCertificates(runnerEnv: Environment): Promise<string[]> {
  const paths = resolveExistingPaths(CA_FILE_VARIABLES.map((name) => runnerEnv[name]));
  const files = await Promise.all(paths.map((path) => readFile(path, "utf8").catch(() => "")));
  const text = [...getCACertificates("bundled"), ...getCACertificates("system"), ...files].join("\n");
  const certificates = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [];
  return [...new Map(certificates.map((pem) => [getBase64(pem), pem])).values()];
}

/** Java reads no PEM bundle, and `keytool` takes a JVM start for each certificate. */
function encodeJavaKeyStore(certificates: readonly string[]): Buffer {
  const encodeInteger = (value: number, byteCount: number) =>
    Buffer.from(value.toString(16).padStart(2 * byteCount, "0"), "hex");
  const encodeText = (text: string) => [encodeInteger(text.length, 2), Buffer.from(text)];
  const [magic, version, certificateTag, creationTime] = [0xfeedfeed, 2, 2, 0];
  const body = Buffer.concat([
    ...[magic, version, certificates.length].map((value) => encodeInteger(value, 4)),
    ...certificates.flatMap((pem, index) => {
      const der = Buffer.from(getBase64(pem), "base64");
      const entryHeader = [
        encodeInteger(certificateTag, 4),
        ...encodeText(`ca-${index}`),
        encodeInteger(creationTime, 8),
      ];
      return [...entryHeader, ...encodeText("X.509"), encodeInteger(der.length, 4), der];
    }),
  ]);
  // The format prescribes this salt.
  const checksum = createHash("sha1").update(Buffer.from(JAVA_PASSWORD, "utf16le").swap16()).update("Mighty Aphrodite");
  return Buffer.concat([body, checksum.update(body).digest()]);
}

export async function writeTrustStore(directory: string, certificates: readonly string[]): Promise<TrustStore> {
  const bundle = join(directory, BUNDLE_FILE);
  await writeFile(bundle, `${certificates.join("\n")}\n`);
  await writeFile(join(directory, JAVA_FILE), encodeJavaKeyStore(certificates));
  // For clients that read no variable. A symbolic link there may lead to a path that the sandbox lacks.
  const systemBundles = resolveExistingPaths([SYSTEM_BUNDLE]).filter((path) => path === SYSTEM_BUNDLE);
  return {
    binds: [{ from: directory, to: MOUNT_POINT }, ...systemBundles.map((to) => ({ from: bundle, to }))],
    env: Object.fromEntries(BUNDLE_VARIABLES.map((name) => [name, `${MOUNT_POINT}/${BUNDLE_FILE}`])),
    javaOptions: `-Djavax.net.ssl.trustStore=${MOUNT_POINT}/${JAVA_FILE} -Djavax.net.ssl.trustStorePassword=${JAVA_PASSWORD}`,
  };
}
