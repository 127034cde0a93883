import { join } from "node:path/posix";
import type { Workflow } from "../../../doctor/workflow.ts";
import { type CiJob, listCiJobs } from "./ci-jobs.ts";
import type { FileReader } from "./shell.ts";
import { joinDirectory } from "./shell.ts";
import type { Project } from "./toolchain.ts";

const listCommandsIn = (jobs: readonly CiJob[], directory: string) =>
  jobs.flatMap((job) => job.commands.filter((each) => each.directory === directory).map((each) => ({ ...each, job })));

/** `paths` lists the repository's files; `ciWorkflows` are the workflows that a pull request starts. */
export function createProject(
  readFile: FileReader,
  paths: readonly string[],
  ciWorkflows: readonly Workflow[],
): Project {
  const known = new Set(paths);
  // Paths come from repository content, and must not escape the repository.
  const read: FileReader = (path) =>
    known.has(join(path)) ? (readFile(join(path))?.replace(/^\uFEFF/, "") ?? null) : null;
  const jobs = listCiJobs(ciWorkflows, read);
  return { directory: "", read, readFromRoot: read, paths, jobs, commands: listCommandsIn(jobs, "") };
}

export function createSubproject(parent: Project, subdirectory: string): Project {
  const directory = joinDirectory(parent.directory, subdirectory);
  const prefix = `${subdirectory}/`;
  return {
    ...parent,
    directory,
    read: (path) => parent.read(prefix + path),
    paths: parent.paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    commands: listCommandsIn(parent.jobs, directory),
  };
}
