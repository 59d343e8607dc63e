import { dirname, isAbsolute, join } from "node:path";
import type { LocalChart } from "../artifacts/local-chart.ts";
import type { SourceDocument } from "../files/documents.ts";
import { validate } from "../files/validate.ts";
import type { KubeObject } from "../kube/objects.ts";
import type { ClusterSpec, SourceRequest } from "../plan/fleet.ts";
import type { Revision } from "../plan/plan.ts";
import type { PlannedStep } from "../plan/step.ts";
import type { Approval } from "../plan/step-kinds.ts";
import type { ApprovalInput, RevisionChoice } from "../steps/fields/revision.ts";
import { type At, type ObjectsInput, Planner, type Synced } from "../steps/model/planner.ts";
import { isProfile } from "../sveltos/names.ts";
import { InputError, type Place } from "../util/errors.ts";
import { type Manifest, readManifests, refuseDuplicates, toManifest } from "./manifests/manifests.ts";
import { asPlaceholder, isAskedFor, madeUpSecret } from "./manifests/placeholders.ts";
import { planApproval } from "./revisions/approvals.ts";
import type { Draft, RevisionPlanner } from "./revisions/revision-planner.ts";
import { planRevision } from "./revisions/revisions.ts";
import { Supplies } from "./revisions/supplies.ts";
import { syncRecords } from "./revisions/sync.ts";
import { templatedReleases } from "./revisions/templated-releases.ts";
import { type ParsedScenario, scenarioSchema } from "./schema.ts";

/** The planner, with the files that a scenario names. */
export class ScenarioPlanner extends Planner implements RevisionPlanner {
  readonly charts: LocalChart[] = [];
  readonly sources: SourceRequest[] = [];

  readonly drafts = new Map<string, Draft>();
  readonly supplies = new Supplies(this);
  readonly scenario: ParsedScenario;
  readonly #document: SourceDocument;
  readonly #file: string;
  #written: Manifest[] | undefined;

  constructor(document: SourceDocument, file: string) {
    super();
    this.scenario = validate(scenarioSchema, document);
    this.#document = document;
    this.#file = file;
  }

  placeOf(at: At): Place {
    return this.#document.placeOf(at);
  }

  /** Reads a file that the scenario names. A file that cannot be read at all is blamed on the line that names it. */
  read<T>(relative: string, at: At, reader: (path: string) => T): T {
    try {
      return reader(isAbsolute(relative) ? relative : join(dirname(this.#file), relative));
    } catch (error) {
      if (error instanceof InputError && error.place?.line === undefined) this.refuse(at, error.message);
      throw error;
    }
  }

  objectsOf(input: ObjectsInput, at: At): KubeObject[] {
    return this.#manifestsOf(input, at).map(({ object }) => object);
  }

  syncRecords(input: ObjectsInput, before: Map<string, ClusterSpec>, at: At): Promise<Synced> {
    this.supplies.serve(input.sources, at);
    return syncRecords(this, this.#manifestsOf(input, at), before);
  }

  templatedReleases(): PlannedStep["releases"] {
    return templatedReleases(this);
  }

  readPlaceholders(): void {
    const served = (): Buffer[] => this.supplies.everyFile(this.#everyManifest());
    const manifests = (this.scenario.placeholders ?? []).flatMap((value, index) => {
      const at = ["placeholders", index];
      if (typeof value !== "string") return toManifest({ value, placeOf: (path) => this.placeOf([...at, ...path]) });
      if (isAskedFor(value)) return madeUpSecret(value, this.#everyManifest(), served(), this.placeOf(at));
      return this.read(value, at, readManifests);
    });
    refuseDuplicates(manifests);
    this.supplies.placeholders.push(...manifests.map(asPlaceholder));
  }

  everyProfile(): KubeObject[] {
    const edited = [...this.drafts.values()].map(({ profile }) => profile);
    return [...this.#everyManifest(), ...edited].map(({ object }) => object).filter(isProfile);
  }

  /** Of every record, rollout and sync, as they are written. */
  #everyManifest(): Manifest[] {
    const { records = [], steps } = this.scenario;
    this.#written ??= [
      ...records.flatMap(({ base }, index) => this.read(base, ["records", index, "base"], readManifests)),
      ...steps.flatMap(({ rollout, sync }, index) => {
        if (sync) return this.#manifestsOf(sync, ["steps", index, "sync"]);
        return rollout?.file ? this.#manifestsOf({ file: rollout.file }, ["steps", index, "rollout"]) : [];
      }),
    ];
    return this.#written;
  }

  #manifestsOf({ file, objects }: ObjectsInput, at: At): Manifest[] {
    if ((file === undefined) === (objects === undefined)) this.refuse(at, "give either `file` or `objects`");
    const manifests =
      objects?.map((value, index) =>
        toManifest({ value, placeOf: (path) => this.placeOf([...at, "objects", index, ...path]) }),
      ) ?? this.read(file ?? "", [...at, "file"], readManifests);
    refuseDuplicates(manifests);
    return manifests;
  }

  approvalOf(input: ApprovalInput, at: At): Approval {
    return planApproval(this, input, at);
  }

  addRevision(choice: RevisionChoice, at: At): Promise<Revision> {
    this.supplies.serve(choice.sources, at);
    return planRevision(this, choice, at);
  }
}
