import { reactionNames } from "../model/editable-text.ts";
import type {
  Account,
  Comment,
  EditableText,
  GitHubDatabase,
  Issue,
  Label,
  Milestone,
  Reaction,
  Repo,
} from "../model/state.ts";
import { getApiUrl, getWebUrl, type ResponseBody, toUserJson } from "./repository.ts";

export const getIssueUrl = (issue: Issue) =>
  getWebUrl(issue.repo, `/${issue.pull ? "pull" : "issues"}/${issue.number}`);
export const getCommentUrl = (comment: Comment) => `${getIssueUrl(comment.issue)}#issuecomment-${comment.id}`;

/** An association is not a permission: a read-only user is a member too. */
export const getAuthorAssociation = (repo: Repo, account: Account) =>
  repo.roles.has(account.login) ? "MEMBER" : "NONE";

export const toLabelJson = ({ id, nodeId, name, color, description }: Label) =>
  ({ id, node_id: nodeId, name, color, description, default: false }) satisfies ResponseBody<"label">;

export function toMilestoneJson(milestone: Milestone) {
  const { repo } = milestone;
  const issues = [...repo.issues.values()].filter((issue) => issue.milestone === milestone);
  const open = issues.filter(({ state }) => state === "open").length;
  return {
    id: milestone.id,
    node_id: milestone.nodeId,
    number: milestone.number,
    title: milestone.title,
    description: milestone.description,
    state: milestone.state,
    creator: toUserJson(repo.db, milestone.creator),
    open_issues: open,
    closed_issues: issues.length - open,
    html_url: getWebUrl(repo, `/milestone/${milestone.number}`),
    created_at: milestone.createdAt,
    updated_at: milestone.updatedAt,
  } satisfies ResponseBody<"milestone">;
}

export const toReactionJson = (db: GitHubDatabase, reaction: Reaction) =>
  ({
    id: reaction.id,
    node_id: reaction.nodeId,
    user: toUserJson(db, reaction.user),
    content: reaction.content as keyof typeof reactionNames,
    created_at: reaction.createdAt,
  }) satisfies ResponseBody<"reaction">;

export const toReactionRollup = ({ reactions }: EditableText): ResponseBody<"reaction-rollup"> => ({
  total_count: reactions.length,
  ...Object.fromEntries(
    Object.keys(reactionNames).map((name) => [name, reactions.filter(({ content }) => content === name).length]),
  ),
});

/** The fields that issues and pull requests share. */
export const toCommonIssueJson = (issue: Issue) =>
  ({
    node_id: issue.nodeId,
    number: issue.number,
    title: issue.title,
    body: issue.body || null,
    state: issue.state,
    locked: false,
    user: toUserJson(issue.repo.db, issue.author),
    author_association: getAuthorAssociation(issue.repo, issue.author),
    labels: issue.labels.map(toLabelJson),
    assignees: [],
    milestone: issue.milestone && toMilestoneJson(issue.milestone),
    comments: issue.comments.length,
    html_url: getIssueUrl(issue),
    created_at: issue.createdAt,
    updated_at: issue.updatedAt,
    closed_at: issue.closedAt,
  }) satisfies ResponseBody<"issue">;

export const toIssueJson = (issue: Issue) =>
  ({
    ...toCommonIssueJson(issue),
    id: issue.id,
    url: getApiUrl(issue.repo, `/issues/${issue.number}`),
    repository_url: getApiUrl(issue.repo),
    state_reason: issue.stateReason,
    reactions: toReactionRollup(issue),
    ...(issue.pull && {
      draft: issue.pull.draft,
      pull_request: {
        url: getApiUrl(issue.repo, `/pulls/${issue.number}`),
        html_url: getIssueUrl(issue),
        merged_at: issue.pull.merged?.at ?? null,
      },
    }),
  }) satisfies ResponseBody<"issue">;

export const toCommentJson = (comment: Comment) =>
  ({
    id: comment.id,
    node_id: comment.nodeId,
    body: comment.body,
    user: toUserJson(comment.issue.repo.db, comment.author),
    author_association: getAuthorAssociation(comment.issue.repo, comment.author),
    url: getApiUrl(comment.issue.repo, `/issues/comments/${comment.id}`),
    html_url: getCommentUrl(comment),
    issue_url: getApiUrl(comment.issue.repo, `/issues/${comment.issue.number}`),
    reactions: toReactionRollup(comment),
    created_at: comment.createdAt,
    updated_at: comment.updatedAt,
  }) satisfies ResponseBody<"issue-comment">;
