/** `since` is when it was first asked with no good answer, and `until` when that came. */
type Suspect = { since: number; until?: number | undefined; fault?: string | undefined };

/** Works out whose stall it is. On a busy machine every part is somewhat slow, and that makes none a culprit. */
export class Suspects {
  readonly #parts = new Map<string, Suspect>();

  /** Notes a probe's answer, and passes it on. */
  async time(name: string, answer: Promise<string | undefined>): Promise<string | undefined> {
    const before = this.#parts.get(name);
    const part = before && before.until === undefined ? before : { since: performance.now() };
    this.#parts.set(name, part);
    const fault = await answer;
    Object.assign(part, fault === undefined ? { until: performance.now() } : { fault });
    if (before && lengthOf(before) > lengthOf(part) && fault === undefined) this.#parts.set(name, before);
    return fault;
  }

  /** Those that were out for at least half as long as any, each with its fault. */
  worst(): Map<string, string> {
    const longest = Math.max(...[...this.#parts.values()].map(lengthOf));
    const worst = [...this.#parts].filter(([, part]) => lengthOf(part) >= longest / 2);
    return new Map(worst.map(([name, { fault = "it was slow to answer" }]) => [name, fault]));
  }

  clear(): void {
    this.#parts.clear();
  }
}

function lengthOf({ since, until = performance.now() }: Suspect): number {
  return until - since;
}
