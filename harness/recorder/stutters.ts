/** Of a part's last answers, how many must be late. Fewer happen on any busy machine. */
const LATE = { atLeast: 3, of: 4 };

/** Finds the parts that stall again and again, each time too briefly for the clock's lease to run out. */
export class Stutters {
  /** For each part, its quickest answer ever, and which of its last ones were late. */
  readonly #parts = new Map<string, { bestMs: number; late: boolean[] }>();

  /** Notes a round. An answer is late by comparison, so that neither a busy machine nor a distant server makes it so. */
  note(answers: { name: string; ms: number }[], marginMs: number): void {
    const medianMs = answers.map(({ ms }) => ms).sort((a, b) => a - b)[(answers.length - 1) >> 1] ?? 0;
    for (const { name, ms } of answers) {
      const before = this.#parts.get(name);
      const bestMs = Math.min(ms, before?.bestMs ?? ms);
      const isLate = ms > Math.max(bestMs, medianMs) + marginMs;
      this.#parts.set(name, { bestMs, late: [...(before?.late ?? []), isLate].slice(-LATE.of) });
    }
  }

  get parts(): string[] {
    return [...this.#parts].flatMap(([name, { late }]) => (late.filter(Boolean).length >= LATE.atLeast ? [name] : []));
  }
}
