// Prompt text for the config's rules. The config comes from the default branch, so it is not wrapped as untrusted.
import type { WorkSettings } from "../../domain/order.ts";
import { listGeneratedPaths } from "../../gates/changelog-files.ts";

const formatInlineList = (title: string, items: readonly string[]) =>
  items.length > 0 ? `${title} ${items.join(", ")}` : null;

export const formatPathRules = (settings: WorkSettings) => [
  formatInlineList("Protected paths, which no card may change:", settings.protected),
  formatInlineList("Generated paths:", listGeneratedPaths(settings)),
];

export const formatQuestionRule = ({ questions }: WorkSettings) =>
  questions === 0 ? "Ask no questions." : `Ask at most ${questions} question${questions === 1 ? "" : "s"}.`;
