// What a card says about a provider's error, and the remedy for each cause.
import { ENGINE_NAMES, getEngineVariableName } from "../domain/engines.ts";
import type { ProviderError, ProviderErrorCause } from "../domain/providers.ts";
import { sanitizeInline } from "../text/escape.ts";

const PATH_VARIABLES = ENGINE_NAMES.map((name) => `\`${getEngineVariableName(name, "PATH")}\``);

const explanations: Record<ProviderErrorCause, { summary: string; remedy: string }> = {
  "invalid-credential": {
    summary: "The provider does not accept the key",
    remedy: "Store a working key in the secret",
  },
  "no-credit": {
    summary: "The provider account has no credit left",
    remedy: "Add credit or raise the spend limit in the provider's console",
  },
  "oidc-rejected": {
    summary: "The provider does not accept this workflow's OIDC sign-in",
    remedy: "Compare the ids and the audience under `providers` with the federation rule in the provider's console",
  },
  "model-not-allowed": {
    summary: "The model does not exist, or this account may not use it",
    remedy: "Allow the model in the provider's console, or set another `model` under `profiles` or `roles`",
  },
  "retention-required": {
    summary: "The model requires data retention, which this account has turned off",
    remedy: "Turn on data retention in the provider's console, or set another `model` under `profiles` or `roles`",
  },
  "cli-too-old": {
    summary: "The provider requires a newer version of the agent's program",
    remedy:
      `Update Shipboard, or the program in ${PATH_VARIABLES.join(" or ")} if you set one, ` +
      "or set an older `model` under `profiles` or `roles`",
  },
  "request-too-large": {
    summary: "The request is too large for the model, or for this account's rate limit",
    remedy: "Shorten or split the card, remove large images, or set a `model` with higher limits",
  },
  "safety-refusal": {
    summary: "The model declined the task under the provider's safety rules",
    remedy: "Reword the card, or set another `model` under `profiles` or `roles`",
  },
  "not-allowlisted": {
    summary: "The agent's program sent a request that Shipboard does not forward",
    remedy: `Remove ${PATH_VARIABLES.join(" and ")} if you set them, or else update Shipboard`,
  },
  overloaded: { summary: "The provider is overloaded", remedy: "Check the provider's status page" },
  other: { summary: "The provider rejected the request", remedy: "Correct what the message names" },
};

export const formatProviderError = ({ cause, status, message }: ProviderError): string =>
  `${explanations[cause].summary}.\n\n> ${status === 200 ? "" : `Status ${status}: `}${sanitizeInline(message || "no message")}`;

/** `nextAction` completes the sentence "…, then …". */
export const formatProviderRemedy = ({ cause }: ProviderError, nextAction = "comment `/agent resume`"): string =>
  `${explanations[cause].remedy}, then ${nextAction}.`;

export const formatCredentialError = (credential: string, error: ProviderError, nextAction?: string): string =>
  `New work on \`${credential}\` is paused. ${formatProviderError(error)}\n\n${formatProviderRemedy(error, nextAction)}`;
