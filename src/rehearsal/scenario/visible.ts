import type { EditableText } from "../../emulator/github/index.ts";
import type { RehearsalEnvironment } from "./environment.ts";

const withoutHidden = (markdown: string): string => markdown.replace(/<!--[\s\S]*?-->/g, "").trim();

const getVisibleContent = ({ body, reactions }: EditableText) => [withoutHidden(body), reactions.length];

/** Serializes the user-visible state and the agent runs. Equal results mean that no progress was made. */
export function serializeVisibleState({ github: { board, repo }, model }: RehearsalEnvironment): string {
  return JSON.stringify({
    board: board.items.map((item) => [item.content.id, item.path.length]),
    issues: [...repo.issues.values()].map((issue) => [
      [issue.title, issue.state, issue.labels.map((label) => label.name), issue.pull?.draft],
      [issue, ...issue.comments, ...(issue.pull?.threads.flatMap((thread) => thread.comments) ?? [])].map(
        getVisibleContent,
      ),
    ]),
    refs: [...repo.git.refs].sort(),
    deployments: repo.deployments.map((deployment) => deployment.statuses.length),
    requests: model.requests.length,
  });
}
