const MIB = 1024 * 1024;

/** Past these, a reader refuses. `docs/receipts.md` states them. */
export const LIMITS = {
  receiptBytes: 16 * MIB,
  yamlTokens: 1_000_000,
  planBytes: 64 * MIB,
  /** All evidence files together. */
  evidenceBytes: 256 * MIB,
  evidenceFiles: 10_000,
  records: 1_000_000,
  recordBytes: 4 * MIB,
  signatureBytes: 8 * MIB,
  depth: 100,
} as const;

export function mebibytes(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}
