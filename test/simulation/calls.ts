// Classifies a job's calls to GitHub, so that a test can match them.
import { LEDGER_MARKER } from "../../src/formats/state-comment.ts";

export type JobKind = "dispatch" | "record" | "relay" | "card" | "ci" | "gate" | "deploy" | "rollback";

const routes = [
  ["merge", /^PUT .*\/pulls\/\d+\/merge$/],
  ["open-pull", /^POST .*\/pulls$/],
  ["edit-pull", /^PATCH .*\/pulls\/\d+$/],
  ["comment", /^POST .*\/(comments|replies)$/],
  ["ledger", /^PATCH .*\/issues\/comments\/\d+$/],
  ["react", /\/reactions$/],
  ["label", /\/labels(\/|$)/],
  ["create-issue", /^POST .*\/issues$/],
  ["edit-issue", /^PATCH .*\/issues\/\d+$/],
  ["start-card", /card\.yml\/dispatches$/],
  ["start-deploy", /deploy\.yml\/dispatches$/],
  ["start-dispatcher", /dispatch\.yml\/dispatches$/],
  ["cancel", /\/cancel$/],
  ["rerun", /\/rerun-failed-jobs$/],
  ["deployment", /\/deployments(\/\d+\/statuses)?$/],
  ["tag", /\/git\/refs/],
  ["move", /^POST \/graphql .*(updateProjectV2ItemFieldValue|setIssueFieldValue)/],
  ["token", /\/access_tokens$/],
] as const;

export type WriteKind = (typeof routes)[number][0] | "push" | "upload" | "remove" | "other";

export type Call = {
  job: JobKind;
  run: number;
  /** Null for a read. */
  write: WriteKind | null;
  /** As in `PUT /repos/acme/app/pulls/2/merge`, `push refs/heads/shipboard/1-greet` or `upload shipboard-order-1-2`. */
  text: string;
  /** The whole URL and the body of one that goes over HTTP. */
  request?: string;
  token?: string | undefined;
};

export function describeRequest(method: string, path: string, body: string): Pick<Call, "write" | "text"> {
  const [, operation, name, field] =
    /"query":"(?:\s|\\n)*(query|mutation) *(\w*)[^{]*\{(?:\s|\\n)*(\w*)/.exec(body) ?? [];
  const graphql = path === "/graphql";
  const text = graphql ? `${method} ${path} ${name} ${field}` : `${method} ${path}`;
  if (method === "GET" || (graphql && operation === "query")) return { write: null, text };
  const write = routes.find(([, pattern]) => pattern.test(text))?.[0] ?? "other";
  return { write: write === "comment" && body.includes(`"${LEDGER_MARKER}`) ? "ledger" : write, text };
}
