import { SetupError } from "../util/errors.ts";
import type { MountPlan } from "./mount-plan.ts";
import { SANDBOX_USER } from "./system.ts";
import type { TemporaryStorage } from "./temporary-storage.ts";
import { type Bind, type Command, SANDBOX_PATHS } from "./types.ts";

const ISOLATION_ARGUMENTS = [
  ...[
    "--unshare-all",
    "--unshare-user",
    "--uid",
    SANDBOX_USER.id,
    "--gid",
    SANDBOX_USER.id,
    "--hostname",
    SANDBOX_USER.name,
  ],
  // With the command as PID 1, bubblewrap exits only after the kernel has killed all other processes.
  ...["--cap-drop", "ALL", "--die-with-parent", "--new-session", "--as-pid-1"],
  ...["--proc", "/proc", "--dev", "/dev"],
];

const BASE_ENVIRONMENT = {
  HOME: SANDBOX_PATHS.home,
  USER: SANDBOX_USER.name,
  LANG: "C.UTF-8",
  TERM: "dumb",
  CI: "true",
  // GitHub's runners set this in /etc/pip.conf, which is not mounted. The system is read-only, so pip installs into
  // HOME.
  PIP_BREAK_SYSTEM_PACKAGES: "1",
};

const formatBindArguments = ({ from, to, writable }: Bind) => [writable ? "--bind" : "--ro-bind", from, to];

export function buildBwrapArguments(
  mountPlan: MountPlan,
  temporary: TemporaryStorage,
  { checkout, home, binds = [], env }: Pick<Command, "checkout" | "home" | "binds" | "env">,
): string[] {
  const args = [
    ...ISOLATION_ARGUMENTS,
    ...formatBindArguments({ from: temporary.tmp, to: "/tmp", writable: true }),
    ...formatBindArguments({ from: temporary.varTmp, to: "/var/tmp", writable: true }),
    ...mountPlan.mounts,
    // Not /dev/null: the mount is `nodev`, so opening that fails with EACCES, which crashes Yarn 1.
    ...mountPlan.maskedFiles.flatMap((to) => formatBindArguments({ from: temporary.emptyFile, to })),
    ...formatBindArguments({ from: checkout.path, to: SANDBOX_PATHS.checkout, writable: checkout.writable }),
    ...formatBindArguments({ from: home ?? temporary.home, to: SANDBOX_PATHS.home, writable: true }),
    ...binds.flatMap(formatBindArguments),
    ...Object.entries({ ...BASE_ENVIRONMENT, ...env }).flatMap(([name, value]) => ["--setenv", name, value]),
    ...["--chdir", SANDBOX_PATHS.checkout],
  ];
  // bubblewrap's --args are NUL-separated, so text after a NUL would be parsed as an option.
  if (args.some((arg) => arg.includes("\0"))) {
    throw new SetupError("A variable or a path for the sandbox holds a NUL character. Remove it from the settings.");
  }
  return args;
}
