import { createValidationError } from "./errors.ts";
import type { Account, EditableText, Entity, GitHubDatabase, Reaction, Revision } from "./state.ts";

const MAX_BODY_LENGTH = 65_536;

function checkBody(resource: string, body: string): void {
  if (body.length > MAX_BODY_LENGTH && [...body].length > MAX_BODY_LENGTH) {
    throw createValidationError(resource, "body", `Body is too long (maximum is ${MAX_BODY_LENGTH} characters)`);
  }
}

export function createEditableText(db: GitHubDatabase, resource: string, author: Account, body: string): EditableText {
  checkBody(resource, body);
  return { author, body, updatedAt: db.now(), revisions: [], reactions: [] };
}

/** Returns true if the text changed. Saving identical text creates no revision. */
export function updateText(
  db: GitHubDatabase,
  editableText: EditableText & Entity,
  editor: Account,
  text: string,
): boolean {
  checkBody(editableText.type, text);
  if (text === editableText.body) return false;
  if (editableText.revisions.length === 0) {
    const original = db.create<Revision>("UserContentEdit", { editor: editableText.author, text: editableText.body });
    original.createdAt = editableText.createdAt;
    editableText.revisions.push(original);
  }
  editableText.revisions.push(db.create<Revision>("UserContentEdit", { editor, text }));
  editableText.body = text;
  editableText.updatedAt = db.now();
  return true;
}

/** Maps each reaction's REST name to its GraphQL name. */
export const reactionNames = {
  "+1": "THUMBS_UP",
  "-1": "THUMBS_DOWN",
  laugh: "LAUGH",
  hooray: "HOORAY",
  confused: "CONFUSED",
  heart: "HEART",
  rocket: "ROCKET",
  eyes: "EYES",
} as const;

export function addReaction(db: GitHubDatabase, editableText: EditableText, user: Account, content: string) {
  const earlier = editableText.reactions.find((each) => each.user === user && each.content === content);
  const reaction = earlier ?? db.create<Reaction>("Reaction", { user, content });
  if (!earlier) editableText.reactions.push(reaction);
  return { reaction, created: !earlier };
}
