// Loads and saves a state: its comment, and the backup artifact from which a damaged comment is restored.
import type { z } from "zod";
import { artifactNames } from "../../domain/names.ts";
import type { Artifact, Comment, Login, Repository } from "../../domain/resources.ts";
import { toStoredState } from "../../formats/index.ts";
import {
  type AnyState,
  decodeStateComment,
  encodeStateComment,
  isShowingMarkdown,
  LEDGER_MARKER,
} from "../../formats/state-comment.ts";
import type { Board } from "../../github/client.ts";
import { getErrorMessage } from "../../util/errors.ts";
import { downloadData, isFromDispatcher, uploadData } from "../artifacts.ts";
import { type DispatcherContext, logWrite } from "../context.ts";
import type { CachedState } from "../job-cache.ts";

const BACKUP_RETENTION_DAYS = 90;

/** `card` is 0 for the repository's state. */
export type StateStore<State> = { card: number; schema: z.ZodType<State>; cache: Map<number, CachedState<State>> };

export type LoadResult<State> =
  { kind: "read"; state: State } | { kind: "none" | "lost" } | { kind: "newer"; version: number };

export const getBackupPrefix = (card: number): string => artifactNames.ledger(card, 0).slice(0, -1);

/** Newest first. */
function listBackups(card: number, artifacts: readonly Artifact[]): (Artifact & { revision: number })[] {
  const prefix = getBackupPrefix(card);
  return artifacts
    .filter(({ name }) => name.startsWith(prefix))
    .map((artifact) => ({ ...artifact, revision: Number(artifact.name.slice(prefix.length)) }))
    .toSorted((a, b) => b.revision - a.revision);
}

async function downloadNewestBackup<State>(
  dispatcher: DispatcherContext,
  store: StateStore<State>,
  artifacts: readonly Artifact[],
  minRevision: number,
) {
  for (const backup of listBackups(store.card, artifacts)) {
    if (!(backup.revision >= minRevision) || !(await isFromDispatcher(dispatcher, backup))) continue;
    const state = await downloadData(dispatcher, backup, store.schema);
    if (state) return state;
  }
  return null;
}

export async function loadState<State extends AnyState>(
  dispatcher: DispatcherContext,
  store: StateStore<State>,
  { comments, identity, artifacts }: { comments: readonly Comment[]; identity: Login; artifacts: readonly Artifact[] },
): Promise<LoadResult<State>> {
  const ownComments = comments.filter(({ author }) => author === identity);
  const marked = ownComments.find(({ body }) => body.startsWith(LEDGER_MARKER));
  const isTrusted = marked !== undefined && (marked.edit?.by ?? identity) === identity;
  const cached = store.cache.get(store.card);
  if (cached && isTrusted && marked.body === cached.commentBody && marked.id === cached.state.commentId)
    return { kind: "read", state: cached.state };
  const decoded = isTrusted ? decodeStateComment(marked.body, store.schema) : null;
  if (decoded?.kind === "newer") return decoded;
  const valid = decoded?.kind === "valid" ? decoded : null;

  if (cached) {
    // A valid but older body is a stale read. Any other body must be rewritten.
    if (!valid) cached.commentBody = null;
    cached.state = { ...cached.state, commentId: cached.state.commentId ?? marked?.id ?? null };
    return { kind: "read", state: cached.state };
  }

  // A newer backup means that a job crashed before it wrote the comment, or that someone restored an old body.
  const minRevision = valid ? valid.revision + (valid.isComplete ? 1 : 0) : 0;
  let backup = await downloadNewestBackup(dispatcher, store, artifacts, minRevision);
  const hadState =
    ownComments.some(({ body }) => body.startsWith("<!--")) ||
    comments.some(({ body }) => body.startsWith(LEDGER_MARKER));
  if (!backup && !valid?.isComplete && hadState) {
    // `artifacts` has only the repository's newest artifacts.
    const allBackups = await dispatcher.artifacts.list({ prefix: getBackupPrefix(store.card) });
    backup = await downloadNewestBackup(dispatcher, store, allBackups, valid?.revision ?? 0);
  }
  const state = backup ?? valid?.state;
  if (!state && marked) dispatcher.writeLog.untrackedStateComments.add(store.card);
  if (!state) return { kind: marked ? "lost" : "none" };
  // An edit can remove the marker too. The oldest edited comment of the pipeline that starts like one is then used.
  const comment =
    marked ??
    ownComments.find(({ id }) => id === state.commentId) ??
    ownComments.find(({ body, edit }) => edit && body.startsWith("<!--"));
  const restored = { ...state, commentId: comment?.id ?? null };
  const name = store.card === 0 ? "The control ledger" : `#${store.card}: its ledger`;
  if (!valid) logWrite(dispatcher, `${name} is restored from its copy.`);
  store.cache.set(store.card, {
    state: restored,
    commentBody: valid?.revision === state.revision ? (marked?.body ?? null) : null,
  });
  return { kind: "read", state: restored };
}

type SaveContext = { artifacts: readonly Artifact[]; repository: Repository; board: Board; identity: Login };

/** Uploads the backup of a new revision, which commits that revision, and then updates the comment. */
export async function saveState<State extends AnyState>(
  dispatcher: DispatcherContext,
  store: StateStore<State>,
  issue: number,
  state: State,
  markdown: string,
  { artifacts, repository, board, identity }: SaveContext,
): Promise<void> {
  const previous = store.cache.get(store.card);
  const cached: CachedState<State> = {
    state: { ...state, commentId: previous?.state.commentId ?? state.commentId },
    commentBody: previous?.commentBody ?? null,
  };
  if (state.revision !== previous?.state.revision) {
    try {
      const name = artifactNames.ledger(store.card, state.revision);
      await uploadData(dispatcher, name, toStoredState(cached.state), BACKUP_RETENTION_DAYS);
      store.cache.set(store.card, cached);
    } catch (error) {
      // With the storage quota full, the comment must still be able to report that.
      dispatcher.log.warning(`The ledger of #${issue} has no copy: ${getErrorMessage(error)}`);
    }
  }
  const [backup] = listBackups(store.card, artifacts);
  const backupUrl = backup && `${repository.url}/actions/runs/${backup.run}#artifacts`;
  const encodingKey = `${state.revision} ${backupUrl} ${markdown}`;
  // A state that was parsed has its keys in another order, so encoding it again would rewrite an unchanged comment.
  const isCurrent =
    encodingKey === previous?.encodingKey ||
    (state.revision === previous?.state.revision && isShowingMarkdown(cached.commentBody ?? "", markdown));
  const body = (isCurrent && cached.commentBody) || encodeStateComment(state, markdown, backupUrl);
  if (body !== cached.commentBody) {
    const { untrackedStateComments } = dispatcher.writeLog;
    if (untrackedStateComments.has(store.card)) {
      const [read] = await board.readCards([{ issue, pull: null }]);
      const own = read?.issue.comments.find(
        ({ author, body }) => author === identity && body.startsWith(LEDGER_MARKER),
      );
      cached.state = { ...cached.state, commentId: own?.id ?? null };
    }
    const { commentId } = cached.state;
    const isUpdated = commentId !== null && (await dispatcher.github.updateComment(commentId, body));
    if (!isUpdated) {
      // GitHub may create the comment although the request fails.
      untrackedStateComments.add(store.card);
      cached.state = { ...cached.state, commentId: await dispatcher.github.createComment(issue, body, "pipeline") };
    }
    untrackedStateComments.delete(store.card);
    cached.commentBody = body;
  }
  cached.encodingKey = encodingKey;
  store.cache.set(store.card, cached);
}
