import { runChecks, summarizeDiagnostics, type TopicDiagnostic } from "../doctor/index.ts";
import { APP_ID, APP_KEY, TOKEN } from "../doctor/requirements.ts";
import type { Credential } from "../github/connect.ts";
import type { Environment } from "../util/values.ts";
import { createFileReader, getCheckoutRoot } from "./checkout.ts";
import { readCliCommit } from "./init/own-source.ts";
import { formatHangingIndent } from "./layout.ts";
import { createSession, requiredScopes } from "./session.ts";
import { formatStyled, printJson, printLines, stripControlCharacters, withIndent } from "./terminal.ts";

type Options = { repo?: string; local?: boolean; strict?: boolean; json?: boolean };

const marks = {
  ok: ["green", "✓"],
  unchecked: ["dim", "?"],
  warning: ["yellow", "!"],
  fault: ["red", "✗"],
} as const;

export function formatFinding({ topic, level, text, remedy, detail }: TopicDiagnostic): string {
  const [colour, mark] = marks[level];
  const lead = `${formatStyled(colour, mark)} ${formatStyled("bold", topic.padEnd(13))}`;
  const margin = 15;
  return [
    formatHangingIndent(lead, stripControlCharacters(text)),
    remedy && formatHangingIndent(" ".repeat(margin), formatStyled("cyan", stripControlCharacters(remedy))),
    detail && withIndent(stripControlCharacters(detail), margin + 2),
  ]
    .filter(Boolean)
    .join("\n");
}

/** GitHub never returns a secret's value, so the pipeline's credential can be tested only if it is in `env`. */
function getPipelineCredential(env: Environment): Credential | null {
  const [clientId, privateKey, token] = [env[APP_ID], env[APP_KEY], env[TOKEN]];
  if (clientId && privateKey) return { kind: "app", clientId, privateKey };
  return token ? { kind: "token", token } : null;
}

/** Returns the exit code. */
export async function runDoctor(options: Options, env: Environment): Promise<number> {
  const files = options.local ? createFileReader(getCheckoutRoot()) : undefined;
  const { github, profile, as } = await createSession(options.repo, requiredScopes.read, env);
  const credential = getPipelineCredential(env);
  const findings = await runChecks(github, {
    files,
    pipeline: credential && as(credential),
    cliCommit: readCliCommit(),
  });

  if (options.json)
    printJson({ repository: profile.fullName, findings: findings.map(({ code: _, ...finding }) => finding) });
  else {
    const order = Object.keys(marks);
    const worstLast = findings.toSorted((a, b) => order.indexOf(a.level) - order.indexOf(b.level));
    const where = files ? "with this checkout's files" : `as ${stripControlCharacters(profile.defaultBranch)} has it`;
    printLines(
      `${formatStyled("bold", profile.fullName)}, ${where}`,
      "",
      ...worstLast.map(formatFinding),
      "",
      summarizeDiagnostics(findings),
    );
  }
  return findings.some(({ level }) => level === "fault" || (options.strict && level === "warning")) ? 1 : 0;
}
