import { suggest } from "../../files/suggest.ts";
import { describeRef, isSameObject, type KubeObject, MANAGEMENT, type ObjectRef, refOf } from "../../kube/objects.ts";
import { hashSecrets, type Secrets } from "../../kube/secrets.ts";
import type { DeliveryName } from "../../plan/delivery.ts";
import type { Capability, ClusterSpec } from "../../plan/fleet.ts";
import { Holdings } from "../../plan/holdings.ts";
import type { Revision, Watch } from "../../plan/plan.ts";
import type { Outcome, PlannedStep } from "../../plan/step.ts";
import type { Approval, Publication } from "../../plan/step-kinds.ts";
import { isCluster } from "../../sveltos/names.ts";
import type { VersionName } from "../../sveltos/versions.ts";
import { canonicalJson } from "../../util/digest.ts";
import { describePlace, InputError, type Place } from "../../util/errors.ts";
import { normalPath, type PathSegment, parsePath } from "../../util/field-path.ts";
import type { Json, JsonObject } from "../../util/json.ts";
import type { LocalSource } from "../fields/common.ts";
import type { ApprovalInput, RevisionChoice } from "../fields/revision.ts";

/** A place in the scenario, as the path to it. */
export type At = readonly PathSegment[];

export type ObjectsInput = {
  file?: string | undefined;
  objects?: Json[] | undefined;
  sources?: LocalSource[] | undefined;
};

/** The new revisions, what no longer belongs on the management cluster, and the records that may change where they stay. */
export type Synced = {
  published: Omit<Publication, "approval">[];
  deletes: ObjectRef[];
  redeploys: Outcome["redeploys"];
};

/** What planning has worked out so far. Each step's planner reads it and adds to it. */
export abstract class Planner {
  /** The steps before the one that is being planned. */
  readonly steps: PlannedStep[] = [];
  /** The clusters that exist at this point of the scenario, with the labels that they then have. */
  readonly clusters = new Map<string, ClusterSpec>();
  readonly laterClusters: ClusterSpec[] = [];
  readonly groups = new Map<string, string[]>();
  readonly revisions: Revision[] = [];
  readonly holdings = new Holdings();
  /** By a set's key: the clusters that it has picked. */
  readonly picks = new Map<string, string[]>();
  readonly requires = new Set<Capability>();
  readonly watches: Watch[] = [];
  readonly #watchesByKey = new Map<string, Watch>();
  readonly secrets: Secrets = new Map();
  readonly warnings: string[] = [];
  delivery: DeliveryName = "direct";
  /** Of the SveltosClusters that name none. */
  namespace = "fleet";
  /** The version that runs at this point of the scenario. Undefined if only existing clusters can say. */
  sveltosVersion: VersionName | undefined;
  /** What this step writes on the management cluster, where a profile may read it. */
  written: ObjectRef[] = [];
  /** The clusters that a step has removed. They are still recorded, so that step's conditions may name them. */
  readonly removed = new Set<string>();

  abstract placeOf(at: At): Place;
  /** The objects of a file, or those written in the scenario, checked. */
  abstract objectsOf(input: ObjectsInput, at: At): KubeObject[];
  /** Adds the next revision of a record to the plan. The step says which clusters get it. */
  abstract addRevision(choice: RevisionChoice, at: At): Promise<Revision>;
  /** Reads the keys that an approval names. */
  abstract approvalOf(input: ApprovalInput, at: At): Approval;
  /** Brings the plan's records to just these profiles. `before` has the clusters with the labels that they had. */
  abstract syncRecords(input: ObjectsInput, before: Map<string, ClusterSpec>, at: At): Promise<Synced>;

  refuse(at: At, cause: string): never {
    throw new InputError(cause, this.placeOf(at));
  }

  warn(at: At, concern: string): void {
    this.warnings.push(`${describePlace(this.placeOf(at))}: ${concern}`);
  }

  /** Spells groups out, and refuses unknown and repeated names. */
  clustersNamed(names: readonly string[], at: At, { management = false } = {}): string[] {
    const found = new Set<string>();
    for (const [index, name] of names.entries()) {
      const members = this.groups.get(name)?.filter((member) => this.clusters.has(member)) ?? [name];
      if (name === MANAGEMENT && !management)
        this.refuse([...at, index], `only workload clusters can be named here, not "${name}"`);
      if (name !== MANAGEMENT && !(members[0] && this.clusters.has(members[0]))) {
        const known = [...this.groups.keys(), ...this.clusters.keys()];
        this.refuse([...at, index], `unknown cluster "${name}"${suggest(name, known)}`);
      }
      for (const member of members) {
        if (found.has(member)) this.refuse([...at, index], `cluster "${member}" is named twice`);
        found.add(member);
      }
    }
    return [...found];
  }

  /** Has objects recorded. To name one workload cluster is to name them all. */
  watch(where: Watch["on"] | string[], objects: Omit<Watch, "on">): void {
    const places: Watch["on"][] = Array.isArray(where)
      ? where.map((name) => (name === MANAGEMENT ? "management" : "workload"))
      : [where];
    for (const on of new Set(places)) {
      const watch: Watch = { ...objects, on };
      const key = canonicalJson({ ...watch, fields: [] });
      const same = this.#watchesByKey.get(key);
      if (same) same.fields = [...new Set([...same.fields, ...objects.fields])];
      else {
        this.watches.push(watch);
        this.#watchesByKey.set(key, watch);
      }
    }
  }

  /** Fields in the form that the evidence will have: one spelling for each path, and secret values hashed. */
  fieldsOf(kind: string, fields: JsonObject = {}): JsonObject {
    return Object.fromEntries(
      Object.entries(fields).map(([path, value]) => [
        normalPath(path),
        hashSecrets(value, kind, parsePath(path), this.secrets),
      ]),
    );
  }

  /** Gives the clusters, and has the objects recorded there. Refuses a write that would leave the plan wrong. */
  writesTo(names: string[], refs: ObjectRef[], at: At, place: At = [...at, "target"]): string[] {
    const clusters = this.clustersNamed(names, [...at, "clusters"], { management: true });
    for (const ref of refs) {
      this.watch(clusters, { ...ref, fields: [] });
      if (!clusters.includes(MANAGEMENT)) continue;
      this.written.push(ref);
      const owner = [...this.holdings.current.values()].find(({ objects }) =>
        objects.some((object) => isSameObject(refOf(object), ref)),
      );
      if (owner) this.refuse(place, `${describeRef(ref)} is part of ${owner.id}; change it with a \`rollout\` step`);
      const isOurs = ref.kind === "SveltosCluster" || [...this.clusters.values()].some(({ kind }) => kind);
      if (isCluster(ref) && isOurs)
        this.refuse(
          place,
          `a ${ref.kind} is changed by a \`label\`, \`addCluster\`, \`removeCluster\`, \`pauseCluster\`, \`resumeCluster\`, \`breakCredentials\` or \`rotateCredentials\` step`,
        );
    }
    return clusters;
  }

  /** For `PlannedStep.releases`. */
  abstract templatedReleases(): PlannedStep["releases"];

  /** For `PlannedStep.holds`. */
  holds(): Record<string, string[]> {
    return Object.fromEntries(
      [...this.clusters.keys()].map((name) => [name, this.holdings.of(name).map(({ id }) => id)]),
    );
  }
}
