// Splits the config's `env`, because some variables that a project's commands need would also configure an agent CLI.

import { ENGINES } from "../domain/engines.ts";

const isCliVariable = (name: string) =>
  Object.values(ENGINES).some(({ variablePattern }) => variablePattern.test(name));

type Variables = Readonly<Record<string, string>>;

/** `shared` is set for the CLI, whose commands inherit it. The adapter passes `commandsOnly` to the commands alone. */
export function splitEnvironment(env: Variables = {}): { shared: Variables; commandsOnly: Variables } {
  const { shared = [], commandsOnly = [] } = Object.groupBy(Object.entries(env), ([name]) =>
    isCliVariable(name) ? "commandsOnly" : "shared",
  );
  return { shared: Object.fromEntries(shared), commandsOnly: Object.fromEntries(commandsOnly) };
}
