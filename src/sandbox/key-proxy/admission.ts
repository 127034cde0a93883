// The allowlist check of a request from the sandbox.
import type { IncomingHttpHeaders } from "node:http";
import type { z } from "zod";
import { hasMoreValuesThan, tryParseJson } from "./json.ts";
import type { Provider, RequestHeaders } from "./provider.ts";

/** Validation allocates an issue for each invalid value. A session of 1,000 turns has about 30,000 values. */
const MAX_JSON_VALUES = 200_000;

export interface AdmittedBody {
  model: string;
  body: string;
  maxOutputTokens: number | undefined;
}

export type Admission = ({ kind: "admitted" } & AdmittedBody) | { kind: "rejected"; reason: string };

/** A union reports one list of issues for each member. The deepest issue is that of the member that nearly matched. */
function findDeepestIssue(issues: readonly z.core.$ZodIssue[]): { path: PropertyKey[]; message: string } | undefined {
  return issues
    .slice(0, 20)
    .map((issue) => {
      const inner = issue.code === "invalid_union" ? findDeepestIssue(issue.errors.flat()) : undefined;
      return { path: [...issue.path, ...(inner?.path ?? [])], message: inner?.message ?? issue.message };
    })
    .toSorted((a, b) => b.path.length - a.path.length)[0];
}

export function admitRequest(provider: Provider, text: string): Admission {
  const json = tryParseJson(text);
  if (hasMoreValuesThan(json, MAX_JSON_VALUES)) {
    return { kind: "rejected", reason: `the request has more than ${MAX_JSON_VALUES} JSON values.` };
  }
  const { data: request, error } = provider.requestSchema.safeParse(json);
  if (error) {
    const issue = findDeepestIssue(error.issues);
    const reason = `the request is not allowlisted at ${["body", ...(issue?.path ?? [])].join(".")}: ${issue?.message}`;
    return { kind: "rejected", reason: reason.slice(0, 500) };
  }
  // Serialized from the parsed value, so that the provider reads what was checked even where `text` has a key twice.
  return { kind: "admitted", model: request.model, body: JSON.stringify(request), maxOutputTokens: request.max_tokens };
}

const COMMON_HEADERS: Provider["requestHeaders"] = { accept: "any", "user-agent": "any" };

/** The proxy sets these headers itself, so they are not reported as dropped. */
const REPLACED_HEADER =
  /^(host|connection|content-(length|type)|transfer-encoding|accept-encoding|authorization|x-api-key)$/;

/** `dropped` names each header, and each item of a list header, that is not allowlisted. */
export function filterRequestHeaders(provider: Provider, incoming: IncomingHttpHeaders) {
  const rules = new Map(Object.entries({ ...COMMON_HEADERS, ...provider.requestHeaders }));
  const headers: RequestHeaders = {};
  const dropped: string[] = [];
  for (const [name, value] of Object.entries(incoming)) {
    const rule = rules.get(name);
    if (rule === "any") headers[name] = String(value);
    else if (rule) {
      const items = String(value)
        .split(",")
        .map((item) => item.trim());
      const allowed = items.filter((item) => rule.includes(item));
      if (allowed.length > 0) headers[name] = allowed.join(",");
      dropped.push(...items.filter((item) => !rule.includes(item)).map((item) => `${name}: ${item}`));
    } else if (!REPLACED_HEADER.test(name)) dropped.push(name);
  }
  return { headers, dropped };
}
