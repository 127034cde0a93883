const MAX_LOG_LENGTH = 32 * 1024 * 1024;
const annotations = ["group", "endgroup", "error", "warning", "notice"];
const commands = [...annotations, "add-mask", "stop-commands", "debug", "set-output", "save-state", "add-matcher"];

const decodeCommandValue = (text: string) =>
  text.replaceAll("%0D", "\r").replaceAll("%0A", "\n").replaceAll("%25", "%");

/** `::name::` is recognized only after leading whitespace, and `##[name]` anywhere in the line. */
function parseWorkflowCommand(line: string): { name: string; value: string } | undefined {
  const [, name, value = ""] =
    /^\s*::([^\s:]+)(?: .*?)?::(.*)$/.exec(line) ?? /##\[([^\s\]]+)[^\]]*\](.*)$/.exec(line) ?? [];
  return name === undefined ? undefined : { name, value: decodeCommandValue(value) };
}

/** Converts a job's output to GitHub's log format: processes workflow commands, masks secrets and adds timestamps. */
export class JobLog {
  readonly #secrets = new Set<string>();
  readonly #now: () => number;
  readonly #sink: (text: string) => void;
  #resumeToken: string | undefined;
  #size = 0;

  constructor(secrets: Iterable<string>, now: () => number, sink: (text: string) => void) {
    this.#now = now;
    this.#sink = sink;
    for (const secret of secrets) this.#addMask(secret);
  }

  /** A line from a step. */
  writeStepLine(line: string): void {
    const command = parseWorkflowCommand(line);
    if (this.#resumeToken !== undefined) {
      if (command?.name === this.#resumeToken) this.#resumeToken = undefined;
      this.writeRunnerLine(line);
    } else if (!command || !commands.includes(command.name)) this.writeRunnerLine(line);
    else if (command.name === "add-mask") this.#addMask(command.value);
    else if (command.name === "stop-commands") {
      this.#resumeToken = command.value;
      this.#addMask(command.value);
      this.writeRunnerLine(line);
    } else if (annotations.includes(command.name)) this.writeRunnerLine(`##[${command.name}]${command.value}`);
  }

  /** A line from the runner, which is never parsed as a workflow command. */
  writeRunnerLine(text: string): void {
    if (this.#size > MAX_LOG_LENGTH) return;
    this.#size += text.length + 1;
    const loggedLine =
      this.#size > MAX_LOG_LENGTH ? "##[warning]The log is too long; the rest is left out." : this.mask(text);
    this.#sink(`${new Date(this.#now()).toISOString().replace("Z", "0000Z")} ${loggedLine}\n`);
  }

  mask(text: string): string {
    const longestFirst = [...this.#secrets]
      .filter((secret) => text.includes(secret))
      .sort((a, b) => b.length - a.length);
    return longestFirst.reduce((masked, secret) => masked.replaceAll(secret, "***"), text);
  }

  #addMask(secret: string): void {
    for (const part of [secret, ...secret.split(/[\r\n]/)].map((each) => each.trim()).filter(Boolean)) {
      const encodings = [
        Buffer.from(part).toString("base64"),
        JSON.stringify(part).slice(1, -1),
        encodeURIComponent(part),
      ];
      for (const form of [part, ...encodings]) this.#secrets.add(form);
    }
  }
}
