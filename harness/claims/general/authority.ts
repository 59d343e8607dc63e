import type { RecordOf } from "../../evidence/entries.ts";
import type { Window } from "../../evidence/window.ts";

/** Of an `authority-made` action. The keys are sealed. */
export type AuthorityMade = { certificate: string; key: string; server: { certificate: string; key: string } };

/** One look at a node's trust store, and one handshake that trusted nothing else. */
export type NodeTrust = {
  node: string;
  /** Each file's digest, by its name. */
  files: Record<string, string>;
  /** `accepted`, or OpenSSL's reason for refusing the server's certificate. */
  handshake: string;
};

/** Of a `trust-tested` action. */
export type TrustTested = { authority: string; when: "before" | "after"; nodes: NodeTrust[] };

/** Of a `key-sought` action. */
export type KeySought = { authority: string; objects: number; files: number; foundIn: string[] };

/** An authority goes by the name of the step that made it. */
export function authorityMade(window: Window, authority: string): RecordOf<"action"> | undefined {
  return window.history.actions(authority, "authority-made").find(({ seq }) => seq <= window.to);
}

/** The step's looks at one cluster for one authority, in order. */
export function looksAt<Data>(
  window: Window,
  action: "trust-tested" | "key-sought",
  { cluster, authority }: { cluster: string; authority: string },
): { seq: number; data: Data }[] {
  return window.history
    .actions(window.step, action, cluster)
    .filter(({ seq, data }) => seq <= window.to && data.authority === authority)
    .map(({ seq, data }) => ({ seq, data: data as Data }));
}
