// Resolves the engine, model, limits and session for a role.
import { ProfileName } from "../../domain/agents.ts";
import type { CardState, ContextDigest } from "../../domain/card-state.ts";
import type { Config } from "../../domain/config.ts";
import type { AgentOrder } from "../../domain/order.ts";
import type { Issue } from "../../domain/resources.ts";
import type { RoleName } from "../../domain/step-names.ts";
import { getRole } from "../../steps/registry.ts";
import { computeDigest } from "../../util/digest.ts";
import type { CardContent } from "../card/input/card-content.ts";

export type AgentConfig = Pick<
  AgentOrder,
  "role" | "engine" | "profile" | "model" | "effort" | "turns" | "timeout" | "usd"
>;

export function resolveAgentConfig(role: RoleName, config: Config, issue: Issue, cardState: CardState): AgentConfig {
  const labelProfile = ProfileName.options.find((name) =>
    issue.labels.some((label) => label.name.toLowerCase() === `profile:${name}`),
  );
  const defaults = getRole(role);
  const profile =
    defaults.profile === "card" ? (labelProfile ?? cardState.plan?.profile ?? "strong") : defaults.profile;
  const roleConfig = config.roles[role];
  const profileConfig = config.profiles[profile];
  const { turns, timeout, usd } = roleConfig ?? defaults;
  const engine = roleConfig?.engine ?? profileConfig.engine;
  // The profile's `model` applies only to the profile's `engine`.
  const model = roleConfig?.model ?? (engine === profileConfig.engine ? profileConfig.model : null);
  return { role, profile, engine, model, effort: roleConfig?.effort ?? profileConfig.effort, turns, timeout, usd };
}

export const computeContextDigest = (content: CardContent, cardState: CardState): ContextDigest => ({
  card: computeDigest([content.title, content.body.text, content.milestone]),
  plan: computeDigest([cardState.plan, cardState.spec]),
  comment: content.thread.at(-1)?.id ?? 0,
});

/** A null `model` stands for the engine's default for `profile`. */
const isSameModel = (one: AgentConfig, other: AgentConfig): boolean =>
  one.engine === other.engine && one.model === other.model && (one.model !== null || one.profile === other.profile);

/** Returns the session that `agentConfig` resumes: its own, or else its predecessor's. */
export function selectSession(
  agentConfig: AgentConfig,
  config: Config,
  issue: Issue,
  cardState: CardState,
  contextDigest: ContextDigest,
): AgentOrder["resume"] {
  const { session: owner, predecessor } = getRole(agentConfig.role);
  const isInherited =
    predecessor !== undefined &&
    !cardState.sessions[owner] &&
    isSameModel(agentConfig, resolveAgentConfig(predecessor, config, issue, cardState));
  const session = cardState.sessions[isInherited ? predecessor : owner];
  if (session?.engine !== agentConfig.engine) return null;
  const changedSinceResume = {
    card: session.contextDigest.card !== contextDigest.card,
    plan: session.contextDigest.plan !== contextDigest.plan,
    afterComment: session.contextDigest.comment,
  };
  return {
    from: session.from,
    session: session.id,
    ...(isInherited && { inheritedFrom: predecessor }),
    changedSinceResume,
  };
}
