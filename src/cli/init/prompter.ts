import * as prompts from "@clack/prompts";
import { Cancelled, stripControlCharacters } from "../terminal.ts";

type Choice<T> = { value: T; label: string; hint?: string };

/** Every prompt has a default, which non-interactive mode uses as the answer. */
export type Prompter = {
  isInteractive: boolean;
  choose<T extends string>(message: string, choices: readonly Choice<T>[], suggested: T): Promise<T>;
  confirm(message: string, suggested: boolean): Promise<boolean>;
  /** `validate` returns an error message for an invalid answer. */
  text(message: string, suggested?: string, getError?: (awaitAnswer: string) => string | undefined): Promise<string>;
  /** Returns an empty string if the user skips it. */
  secret(message: string): Promise<string>;
  showNote(message: string): void;
};

export const nonInteractivePrompter: Prompter = {
  isInteractive: false,
  choose: async (_message, _choices, suggested) => suggested,
  confirm: async (_message, suggested) => suggested,
  text: async (_message, suggested = "") => suggested,
  secret: async () => "",
  showNote: () => {},
};

export function cancelPrompt(): never {
  prompts.cancel("Nothing was changed.");
  throw new Cancelled();
}

async function awaitAnswer<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const provided = await prompt;
  return prompts.isCancel(provided) ? cancelPrompt() : (provided as Exclude<T, symbol>);
}

export const terminalPrompter: Prompter = {
  isInteractive: true,
  async choose(message, choices, suggested) {
    const options = choices.map((choice) => ({ ...choice, label: stripControlCharacters(choice.label) }));
    const chosen = await awaitAnswer(
      prompts.select<string>({ message, options, initialValue: suggested, maxItems: 10 }),
    );
    return chosen as typeof suggested;
  },
  confirm: (message, initialValue) => awaitAnswer(prompts.confirm({ message, initialValue })),
  async text(message, initialValue = "", getError) {
    const validate = (provided = "") => getError?.(provided.trim());
    return (await awaitAnswer(prompts.text({ message, initialValue, validate }))).trim();
  },
  secret: async (message) => ((await awaitAnswer(prompts.password({ message }))) ?? "").trim(),
  // Bypasses the library, which would wrap a URL across lines.
  showNote: (message) => void process.stdout.write(`\n${stripControlCharacters(message)}\n`),
};
