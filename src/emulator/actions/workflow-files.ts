import { getErrorMessage } from "../../util/errors.ts";
import type { Repo } from "../github/index.ts";
import { getOrCompute } from "./get-or-compute.ts";
import { parseWorkflow, type Workflow } from "./workflow/schema.ts";

export type WorkflowFile = { id: number; path: string; name: string } & (
  | { workflow: Workflow; error: null }
  | { workflow: null; error: string }
);

export const getDefaultRef = (repo: Repo) => `refs/heads/${repo.defaultBranch}`;

/** Reads and caches the workflow files of each commit. */
export class WorkflowFiles {
  readonly #byCommit = new Map<string, WorkflowFile[]>();
  readonly #ids = new Map<string, number>();

  listAtCommit(repo: Repo, sha: string): WorkflowFile[] {
    return getOrCompute(this.#byCommit, `${repo.id}/${sha}`, () =>
      repo.git
        .list(sha, ".github/workflows")
        .filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path))
        .map((path) => this.#read(repo, sha, path)),
    );
  }

  listOnDefaultBranch(repo: Repo): WorkflowFile[] {
    const sha = repo.git.refs.get(getDefaultRef(repo));
    return sha ? this.listAtCommit(repo, sha) : [];
  }

  #read(repo: Repo, sha: string, path: string): WorkflowFile {
    const id = getOrCompute(this.#ids, `${repo.id}/${path}`, () => repo.db.nextId());
    try {
      const workflow = parseWorkflow(path, String(repo.git.read(sha, path)));
      return { id, path, name: workflow.name ?? path, workflow, error: null };
    } catch (error) {
      return { id, path, name: path, workflow: null, error: getErrorMessage(error) };
    }
  }
}

/** The API names a workflow by its id or by its file's name. */
export const isNamed = (id: number, path: string, name: string): boolean =>
  [String(id), path, path.split("/").at(-1)].includes(name);
