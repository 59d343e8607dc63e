import type { FieldSchema } from "../kube/field-schema.ts";
import type { Outage } from "../plan/outages.ts";
import type { JsonObject } from "../util/json.ts";
import type { RecordOf } from "./entries.ts";

type Empty = Record<string, never>;
/** The id of the revision that an action is about. */
type OfRevision = { revision: string };
/** Whether the registry has the revision, by its tag and by its digest. */
export type RegistryLookup = OfRevision & { tag: boolean; digest: boolean };
type GateDecision = { wave: string; failed: string[] };
type OutageTest = { of: Outage["of"]; refusal?: string };
type HoldDeclaration = { clusters: string[]; by: string; reason?: string };

/** All that a step can record, by the name that is stored. It types the writer and the reader alike. */
export interface Actions {
  /** The step has acted. Quiet windows and deadlines are measured from here. */
  began: Empty;

  /** The management cluster's dry run. `specDigest` has the server's defaults filled in; `restOfSpec` is less the names of `templateResourceRefs`. */
  validated: OfRevision & { ok: boolean; specDigest?: string; restOfSpec?: string; message?: string };
  /** Publishing was tried, and stopped for want of an approval. */
  refused: OfRevision & { reason: string };
  probed: RegistryLookup;
  withheld: OfRevision & { reason: string };
  /** A signed approval that counts, whole, so that it can be checked again. */
  "approval-presented": OfRevision & { envelope: JsonObject };
  /** `keys` are the fingerprints of those who signed. Without them, `by` is only declared. */
  approved: OfRevision & { digest: string; by: string; reason?: string; keys?: string[] };
  /** `lasting` is its reference in the registry that `--registry` names. */
  published: OfRevision & { ociDigest: string; reference: string; lasting?: string };
  found: RegistryLookup & { lasting?: boolean };
  /** Both digests are worked out from the bytes that came. */
  pulled: OfRevision & { ociDigest: string; digest: string; intact: boolean };
  delivered: OfRevision & { by: string };
  /** The stand-in for source-controller has given a Flux source this artifact. */
  "source-served": OfRevision & { source: string; digest: string };
  /** A set was given these clusters to begin with. */
  "set-seeded": OfRevision & { set: string; clusters: string[] };
  /** A server refused a revision, or a drift. */
  rejected: Partial<OfRevision> & { message: string };

  /** `object` is as `objectKey` writes it. */
  wrote: { object: string; uid: string; rv: string };
  "write-refused": { object: string; message: string };
  drifted: { uid: string; rv: string; auditId: string };

  /** What the cluster's schema of a kind says of each path that the step's conditions name. */
  "schema-read": { apiVersion: string; kind: string; fields: Record<string, FieldSchema> };
  /** The OCI digest of each local chart, and that of what the registry has under its version. */
  "charts-served": { charts: { name: string; version: string; approved: string; served: string; intact: boolean }[] };

  /** Each has the digest of the controller's program. */
  "sveltos-stopped": { digest: string };
  "sveltos-started": { digest: string };

  /** `refusal` is what a test then met, as Sveltos would. A pause has no test. */
  "outage-began": OutageTest;
  "outage-ended": OutageTest;
  /** Sveltos has a new token in this Secret, and all earlier ones are revoked. */
  "credentials-issued": { secret: string };

  "gate-opened": GateDecision;
  "gate-shut": GateDecision;
  /** The baseline waits no longer for these records. */
  "waited-out": { records: { cluster: string; record: string }[] };
  hold: HoldDeclaration;
  "lift-hold": HoldDeclaration;

  /** A CA, and a server's certificate from it. The keys are hashed. */
  "authority-made": KeyPair & { server: KeyPair };
  "trust-tested": { authority: string; when: "before" | "after"; nodes: NodeTrust[] };
  "key-sought": { authority: string; objects: number; files: number; foundIn: string[] };

  sabotaged: { name: string };
}

export type ActionName = keyof Actions;

export type Action<Name extends ActionName = ActionName> = {
  [N in Name]: Omit<RecordOf<"action">, "action" | "data"> & { action: N; data: Actions[N] };
}[Name];

export type KeyPair = { certificate: string; key: string };

/** One look at a node's trust store, and one handshake that trusted nothing else. */
type NodeTrust = {
  node: string;
  /** Each file's digest, by its name. */
  files: Record<string, string>;
  /** `accepted`, or OpenSSL's reason for refusing the server's certificate. */
  handshake: string;
};
