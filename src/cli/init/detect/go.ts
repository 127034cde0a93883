import { join } from "node:path/posix";
import { findCiCheck, hasFile, listDefined, type Project, type Toolchain } from "./toolchain.ts";
import { createVersionFileStep, findVersionFileSteps, isPlainPath, listLanguageSteps } from "./versions.ts";

const reportOptions = / (--?(coverprofile|covermode|coverpkg)[= ]\S+|-(cover|v|json)(?![\w=]))/g;

export function detectGo(project: Project): Toolchain | null {
  const manifest = ["go.work", "go.mod"].find((file) => hasFile(project, file));
  if (!manifest) return null;
  const text = project.read(manifest) ?? "";
  // In a workspace, `./...` covers only the module of the current directory.
  const modules = manifest === "go.work" ? (text.match(/(?<=^(use)?\s+)\.[\w./-]*(?=\s*$)/gm) ?? []) : ["."];
  const packages = modules.map((directory) => `${directory.replace(/\/$/, "")}/...`).join(" ");
  const isTest = project.paths.some((path) => path.endsWith("_test.go"));
  const ciTest = findCiCheck(project, /^go test (?!.*-(bench|fuzz|run|c)\b).*\.\.\.( |$)/, {
    isTest,
    ignoredOptions: reportOptions,
  });
  const vet = findCiCheck(project, /^go vet /);

  // The `go` line is a minimum, and only the `toolchain` line is a pin.
  const manifestPath = join(project.directory, manifest);
  const isPinned = /^toolchain go/m.test(text) && isPlainPath(manifestPath) && !findVersionFileSteps(project, "go");
  return {
    name: "Go",
    setup: "go mod download",
    checks: listDefined(vet, ciTest ?? { command: `go ${isTest ? "test" : "build"} ${packages}`, isTest }),
    optionalChecks: vet ? [] : [`go vet ${packages}`],
    steps: isPinned ? [createVersionFileStep("go", manifestPath)] : listLanguageSteps(project, "go", "stable"),
  };
}
