import type { KindRef } from "../kube/objects.ts";
import type { JsonObject } from "../util/json.ts";
import type { NodeSpec } from "./fleet.ts";

export type Tense = "eventually" | "throughout" | "never";

export type ObjectCondition = KindRef & {
  about: "objects";
  namespace?: string;
  name?: string;
  labels: Record<string, string>;
  fields: JsonObject;
  count?: number;
  absent?: true;
  show?: string[];
  changed?: string[];
  replaced?: true;
  unchanged?: true | string[];
  certificate?: { of: string; key: string };
  realNodesOnly?: true;
};

/** A CA goes by the name of the step that makes it. */
export type TrustCondition = { about: "trust"; authority: string; trusted: boolean; nodes: NodeSpec[] };

export type KeyCondition = { about: "key"; authority: string; nodes: NodeSpec[] };

/** One claim's worth: what must be so on one cluster. */
export type Condition = { id: string; tense: Tense; cluster: string } & (
  | ObjectCondition
  | TrustCondition
  | KeyCondition
);
