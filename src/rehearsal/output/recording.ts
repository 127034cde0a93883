import { isDeepStrictEqual } from "node:util";
import type { EditableText, Issue, Item } from "../../emulator/github/index.ts";
import type { AgentRun } from "../../emulator/llm/index.ts";
import { calculateUsage, getPrice } from "../../sandbox/key-proxy/prices.ts";
import type { RehearsalEnvironment } from "../scenario/environment.ts";

/** A value and its validity interval in epoch milliseconds. `until` is null if it lasted to the end. */
export type Span<T> = { from: number; until: number | null; value: T };

export type Spend = { tokens: number; usd: number };

class History<Subject, Value> {
  readonly #spans = new Map<Subject, Span<Value>[]>();

  record(subject: Subject, value: Value, at: number): void {
    const spans = this.getSpans(subject);
    const last = spans.at(-1);
    if (last && isDeepStrictEqual(last.value, value)) return;
    if (last) last.until = at;
    this.#spans.set(subject, [...spans, { from: at, until: null, value }]);
  }

  getSpans(subject: Subject): readonly Span<Value>[] {
    return this.#spans.get(subject) ?? [];
  }

  get subjects(): Subject[] {
    return [...this.#spans.keys()];
  }
}

export const getIssueState = ({ pull, state }: Issue) => (pull?.merged ? "merged" : state);

const getHeading = (issue: Issue) => ({
  title: issue.title,
  state: issue.state === "open" && issue.pull?.draft ? "draft" : getIssueState(issue),
  labels: issue.labels.map(({ name }) => name),
});
export type Heading = ReturnType<typeof getHeading>;

/** Oldest first, with reviews and their threads. */
export const listComments = (...issues: Issue[]) =>
  issues
    .flatMap(({ comments, pull }) => [
      ...comments,
      ...(pull?.reviews.filter((review) => review.body) ?? []),
      ...(pull?.threads.flatMap((thread) => thread.comments) ?? []),
    ])
    .sort((one, other) => one.id - other.id);

/** Records what the emulators do not keep: the history of each value, and each agent run's cost. */
export class Recording {
  readonly startedAt = Date.now();
  readonly columns = new History<Item, string | null>();
  readonly headings = new History<Issue, Heading>();
  readonly texts = new History<EditableText, string>();
  /** At list prices. A live model's runs have none. */
  readonly spend = new Map<AgentRun, Spend>();

  constructor({ github, model }: Pick<RehearsalEnvironment, "github" | "model">) {
    github.subscribe(({ item, issue }) => {
      const at = Date.now();
      if (item) this.columns.record(item, item.status?.column.name ?? null, at);
      if (!issue) return;
      this.headings.record(issue, getHeading(issue), at);
      for (const post of [issue, ...listComments(issue)]) this.texts.record(post, post.body, at);
    });
    model.on("usage", (run, used) => {
      const { tokens = 0, usd = 0 } = this.spend.get(run) ?? {};
      this.spend.set(run, {
        tokens: tokens + used.input + used.output + used.cacheRead + used.cacheWrite,
        usd: usd + calculateUsage({ ...used, hourCacheWrite: 0 }, getPrice(run.model)).usd,
      });
    });
  }
}
