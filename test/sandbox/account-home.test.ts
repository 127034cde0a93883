import { mkdirSync, mkdtempDisposableSync, realpathSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { findRunnerFiles } from "../../src/sandbox/runner-files.ts";
import { findToolchains } from "../../src/sandbox/toolchains.ts";

vi.mock("node:os", { spy: true });

test("PATH entries in the account's home expose only programs when the job overrides HOME", () => {
  using root = mkdtempDisposableSync(join(realpathSync(tmpdir()), "account-home-"));
  const home = join(root.path, "account");
  for (const path of ["account/bin", "account/.local/bin", "account/.local/share", "job"])
    mkdirSync(join(root.path, path), { recursive: true });
  vi.mocked(userInfo).mockReturnValue({ ...userInfo(), homedir: home });

  const env = { HOME: join(root.path, "job"), PATH: `${home}/bin:${home}/.local/bin` };
  const { paths } = findToolchains(env, findRunnerFiles(env));

  expect(paths.filter((path) => path.startsWith(root.path))).toEqual([`${home}/bin`, `${home}/.local/bin`]);
});
