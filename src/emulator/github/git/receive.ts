import { findRuleViolation, findWorkflowViolation } from "../model/push-rules.ts";
import { moveRef } from "../model/pushes.ts";
import type { Caller, Repo } from "../model/state.ts";
import { NO_COMMIT } from "./store.ts";

const FLUSH = Buffer.from("0000");

export function encodePacket(content: string | Buffer): Buffer {
  const bytes = Buffer.from(content);
  return Buffer.concat([Buffer.from((bytes.length + 4).toString(16).padStart(4, "0")), bytes]);
}

function parseReceiveRequest(request: Buffer) {
  const lines: string[] = [];
  let offset = 0;
  for (;;) {
    const length = Number.parseInt(request.toString("ascii", offset, offset + 4), 16);
    if (!(length > 4)) break;
    lines.push(request.toString("utf8", offset + 4, offset + length).trimEnd());
    offset += length;
  }
  const commands = lines.filter((line) => !line.startsWith("shallow "));
  const toShaOrNull = (sha = NO_COMMIT) => (sha === NO_COMMIT ? null : sha);
  return {
    capabilities: commands[0]?.split("\0")[1]?.split(" ") ?? [],
    updates: commands.map((line) => {
      const [before, after, ref = ""] = line.split(/[ \0]/);
      return { before: toShaOrNull(before), after: toShaOrNull(after), ref };
    }),
    pack: request.subarray(offset + 4),
  };
}

/** Handles a push in process instead of through hooks, so that the REST API's rules and events apply to it. */
export function receivePack(repo: Repo, caller: Caller, request: Buffer): Buffer {
  const { capabilities, updates, pack } = parseReceiveRequest(request);
  // Before a large push, git probes with an empty one.
  if (updates.length === 0) return Buffer.alloc(0);
  const complete = repo.git.unpack(
    pack,
    updates.flatMap(({ after }) => after ?? []),
  );
  const rejections = updates.map(({ before, after, ref }) => {
    if (!complete) return "missing necessary objects";
    const current = repo.git.refs.get(ref) ?? null;
    if (current !== before) return `cannot lock ref '${ref}': is at ${current} but expected ${before}`;
    const rule = findRuleViolation(repo, ref, after);
    return (
      findWorkflowViolation(repo, caller, ref, after) ??
      (rule && `push declined due to repository rule violations: ${rule}`)
    );
  });
  const aborted = capabilities.includes("atomic") && rejections.some(Boolean);
  const results = updates.map(({ ref, after }, index) => {
    const rejection = rejections[index] ?? (aborted ? "atomic transaction failed" : null);
    if (!rejection) moveRef(repo, caller, ref, after);
    return encodePacket(rejection ? `ng ${ref} ${rejection}\n` : `ok ${ref}\n`);
  });
  const report = [encodePacket("unpack ok\n"), ...results, FLUSH];
  if (!capabilities.includes("side-band-64k")) return Buffer.concat(report);
  return Buffer.concat([...report.map((part) => encodePacket(Buffer.concat([Buffer.of(1), part]))), FLUSH]);
}
