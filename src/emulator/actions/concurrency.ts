export interface Member {
  queue: "single" | "max";
  cancelInProgress: boolean;
  start(): void;
  /** Requests cancellation. A running member keeps its slot until it leaves the group. */
  cancel(): void;
}

const MAX_QUEUED_COUNT = 100;

/** A repository's concurrency groups. The first member of each is running; the rest are pending. */
export class ConcurrencyGroups {
  readonly #groups = new Map<string, Member[]>();

  /** Returns a function that removes `member` from the group, whether or not it ran. */
  join(name: string, member: Member): () => void {
    const key = name.toLowerCase();
    const members = this.#groups.get(key) ?? [];
    this.#groups.set(key, members);

    if (member.queue === "max" && members.length > MAX_QUEUED_COUNT) {
      member.cancel();
      return () => {};
    }
    const replaced = member.queue === "single" ? members.splice(1) : [];
    members.push(member);
    for (const pending of replaced) pending.cancel();
    if (members.length === 1) member.start();
    else if (member.cancelInProgress) members[0]?.cancel();

    return () => {
      const index = members.indexOf(member);
      if (index < 0) return;
      members.splice(index, 1);
      if (members.length === 0) this.#groups.delete(key);
      else if (index === 0) members[0]?.start();
    };
  }
}
