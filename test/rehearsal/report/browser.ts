import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { type Browser, chromium } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

const findBrowser = async () =>
  process.env.CHROMIUM || (await Promise.all(NAMES.map((name) => which(name, { nothrow: true })))).find(Boolean);

async function installBrowser(): Promise<void> {
  if (process.getuid?.() !== 0 || !(await which("apt-get", { nothrow: true }))) return;
  const runApt = (...args: string[]) =>
    promisify(execFile)("apt-get", ["-qq", "-o", "DPkg::Lock::Timeout=120", ...args], { maxBuffer: 2 ** 26 });
  await runApt("update");
  await runApt("install", "-y", "--no-install-recommends", "chromium");
}

/** Null on a machine that has no Chromium, and where this user cannot install one. */
export async function openBrowser(): Promise<Browser | null> {
  const executablePath = (await findBrowser()) ?? (await installBrowser().then(findBrowser));
  return executablePath ? chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] }) : null;
}
