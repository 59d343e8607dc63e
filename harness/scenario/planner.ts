import type { LocalChart } from "../artifacts/chart.ts";
import type { SourceDocument } from "../files/documents.ts";
import { suggest } from "../files/validate.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { Secrets } from "../kube/secrets.ts";
import type { Capability, ClusterSpec, SourceRequest } from "../plan/fleet.ts";
import { Holdings } from "../plan/holdings.ts";
import type { Revision, Watch } from "../plan/plan.ts";
import { describePlace, InputError, type Place } from "../util/errors.ts";
import type { PathSegment } from "../util/field-path.ts";
import { sameJson } from "../util/json.ts";
import type { Manifest } from "./manifests/manifests.ts";
import type { ParsedScenario } from "./schema.ts";

/** A place in the scenario, as the path to it. */
export type At = readonly PathSegment[];

/** What planning has worked out so far. Each step's planner reads it and adds to it. */
export class Planner {
  /** The clusters that exist at this point of the scenario, with the labels that they then have. */
  readonly clusters = new Map<string, ClusterSpec>();
  readonly laterClusters: ClusterSpec[] = [];
  readonly groups = new Map<string, string[]>();
  readonly charts: LocalChart[] = [];
  readonly revisions: Revision[] = [];
  /** Each revision's manifests, unsealed, by its id. */
  readonly drafts = new Map<string, Manifest[]>();
  readonly holdings = new Holdings();
  readonly requires = new Set<Capability>();
  readonly sources: SourceRequest[] = [];
  readonly watches: Watch[] = [];
  readonly secrets: Secrets = new Map();
  readonly warnings: string[] = [];
  /** Of the SveltosClusters that name none. */
  namespace = "fleet";
  readonly scenario: ParsedScenario;
  readonly #document: SourceDocument;
  /** Turns a path in the scenario into one that can be opened. */
  readonly locate: (relative: string) => string;

  constructor(scenario: ParsedScenario, document: SourceDocument, locate: (relative: string) => string) {
    this.scenario = scenario;
    this.#document = document;
    this.locate = locate;
  }

  placeOf(at: At): Place {
    return this.#document.placeOf(at);
  }

  refuse(at: At, cause: string): never {
    throw new InputError(cause, this.placeOf(at));
  }

  warn(at: At, concern: string): void {
    this.warnings.push(`${describePlace(this.placeOf(at))}: ${concern}`);
  }

  /** Reads a file that the scenario names. A file that cannot be read at all is blamed on the line that names it. */
  read<T>(relative: string, at: At, reader: (path: string) => T): T {
    try {
      return reader(this.locate(relative));
    } catch (error) {
      if (error instanceof InputError && error.place?.line === undefined) this.refuse(at, error.message);
      throw error;
    }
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

  watch(watch: Watch): void {
    const same = this.watches.find((other) => sameJson({ ...other, fields: [] }, { ...watch, fields: [] }));
    if (same) same.fields = [...new Set([...same.fields, ...watch.fields])];
    else this.watches.push({ ...watch });
  }

  /** For `StepBasics.holds`. */
  holds(): Record<string, string[]> {
    return Object.fromEntries(
      [...this.clusters.keys()].map((name) => [name, this.holdings.of(name).map(({ id }) => id)]),
    );
  }
}
