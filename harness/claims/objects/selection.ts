import type { Version } from "../../evidence/facts.ts";
import { liveAt, type Window } from "../../evidence/window.ts";
import { describeRef, kindKey } from "../../kube/objects.ts";
import { hashSecret, isHashed } from "../../kube/secrets.ts";
import type { ObjectCondition } from "../../plan/step.ts";
import { labelPath } from "../../util/field-path.ts";
import { type Finding, pending, satisfied } from "../claim.ts";
import { Fields } from "./fields.ts";

/** The recorded objects that a condition is about. */
export class Selection {
  readonly fields: Fields;
  readonly #window: Window;
  readonly #cluster: string;
  readonly #condition: ObjectCondition;
  readonly #lives: Version[][];

  constructor(window: Window, cluster: string, condition: ObjectCondition) {
    const { name, namespace } = condition;
    this.#window = window;
    this.#cluster = cluster;
    this.#condition = condition;
    this.fields = new Fields(window, condition);
    this.#lives = window
      .lives(cluster, condition)
      .filter(([first]) => name === undefined || first?.name === name)
      .filter(([first]) => namespace === undefined || (first?.namespace ?? namespace) === namespace)
      .filter((versions) => versions.some((version) => this.#hasLabels(version)));
  }

  at(seq: number): Version[] {
    return this.#lives.flatMap((versions) => liveAt(versions, seq) ?? []).filter((one) => this.#hasLabels(one));
  }

  /** Each record after `from` that may have changed the selection, in order. */
  changesAfter(from: number): Version[] {
    const inside = this.#lives.flat().filter(({ seq }) => seq > from && seq <= this.#window.to);
    return inside.sort((a, b) => a.seq - b.seq);
  }

  /** An empty selection counts only if the kind is watched, and is no slip of the pen: some cluster must serve it. */
  absence(observed: string): Finding {
    const { apiVersion, kind } = this.#condition;
    const { history, to } = this.#window;
    const watch = this.#window.watching(this.#cluster, this.#condition);
    if (!watch) return pending(`${kind} is not being watched`);
    const key = kindKey(this.#condition);
    const served = history.of("watch").some((one) => one.kind === key && one.state === "synced" && one.seq <= to);
    return served ? satisfied(observed, watch) : pending(`no watched cluster serves ${kind} in ${apiVersion}`, watch);
  }

  #hasLabels({ fields }: Version): boolean {
    // The recorder hashes a label that looks like a credential.
    return Object.entries(this.#condition.labels).every(([key, value]) => {
      const recorded = fields[labelPath(key)];
      return (
        recorded === value || (typeof recorded === "string" && isHashed(recorded) && recorded === hashSecret(value))
      );
    });
  }
}

/** As `Pod in addon with app=web`. */
export function describeSelection({ kind, namespace, name, labels }: ObjectCondition): string {
  const pairs = Object.keys(labels)
    .sort()
    .map((key) => `${key}=${labels[key]}`);
  const objects =
    name === undefined ? `${kind}${namespace ? ` in ${namespace}` : ""}` : describeRef({ kind, namespace, name });
  return pairs.length > 0 ? `${objects} with ${pairs.join(",")}` : objects;
}
