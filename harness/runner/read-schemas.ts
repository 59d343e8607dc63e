import { setTimeout as delay } from "node:timers/promises";
import { demandedPaths, type FieldDemands } from "../claims/objects/fields.ts";
import { type FieldSchema, KindSchema } from "../kube/field-schema.ts";
import { HELM_RELEASE, isKind, type KindRef, kindKey } from "../kube/objects.ts";
import type { PlannedStep } from "../plan/step.ts";
import { isRollout, isStep } from "../plan/step-kinds.ts";
import type { Journal } from "../recorder/journal.ts";
import { messageOf } from "../util/errors.ts";
import { sameJson } from "../util/json.ts";
import type { FleetContext } from "./fleet-context.ts";

/** A server's OpenAPI documents trail a new CRD, and have no watch. */
const RETRY_MS = 500;

type Question = KindRef & { clusters: string[]; paths: string[] };

/** Records what the servers' schemas say of the fields that a step's conditions name. */
export class SchemaReader {
  readonly #questions: Question[];
  readonly #context: FleetContext;
  readonly #journal: Journal;
  readonly #stopped = new AbortController();
  readonly #answers = new Map<Question, { fields: Record<string, FieldSchema>; isCustom: boolean }>();

  constructor(step: PlannedStep, context: FleetContext, journal: Journal) {
    this.#questions = questionsOf(step);
    this.#context = context;
    this.#journal = journal;
  }

  /** Reads the kinds that are served now, and each of the others once it is. */
  async start(): Promise<void> {
    await this.read();
    const signal = AbortSignal.any([this.#stopped.signal, this.#context.signal]);
    // These reject only when the signal aborts.
    for (const question of this.#questions) this.#readOnceServed(question, signal).catch(() => undefined);
  }

  /** Gives the schemas that could not be had. A step may upgrade a CRD, so a custom kind is read again. */
  async read(): Promise<string[]> {
    const open = this.#questions.filter((question) => this.#answers.get(question)?.isCustom ?? true);
    return (await Promise.all(open.map((question) => this.#ask(question, this.#context.signal)))).flat();
  }

  stop(): void {
    this.#stopped.abort();
  }

  async #readOnceServed(question: Question, signal: AbortSignal): Promise<void> {
    const isServed = (): boolean => this.#serverOf(question) !== undefined;
    while (!isServed()) await this.#journal.until(isServed, () => this.#journal.now() + 60_000, signal);
    while (this.#isOpen(question)) {
      await this.#ask(question, signal);
      if (this.#isOpen(question)) await delay(RETRY_MS, undefined, { signal });
    }
  }

  /** A field that a custom kind lacks may come with the step's own upgrade of its CRD. */
  #isOpen(question: Question): boolean {
    const answer = this.#answers.get(question);
    return !answer || (answer.isCustom && Object.values(answer.fields).some(({ wrong }) => wrong));
  }

  async #ask(question: Question, signal: AbortSignal): Promise<string[]> {
    const { fleet, record, redact } = this.#context;
    const { apiVersion, kind, paths } = question;
    const cluster = this.#serverOf(question);
    if (cluster === undefined) return [];
    const served = isKind(question, HELM_RELEASE) ? { apiVersion: "v1", kind: "Secret" } : question;
    try {
      const path = `/openapi/v3/${served.apiVersion.includes("/") ? "apis" : "api"}/${served.apiVersion}`;
      const schema = KindSchema.of(await fleet.cluster(cluster).client.transport.json({ path, signal }), served);
      if (!schema) throw new RangeError(`${path} lacks it`);
      const fields = Object.fromEntries(paths.map((one) => [one, schema.field(one)]));
      if (!sameJson(fields, this.#answers.get(question)?.fields))
        record("schema-read", { apiVersion, kind, fields }, cluster);
      this.#answers.set(question, { fields, isCustom: schema.isCustom });
      return [];
    } catch (error) {
      // The step may have removed the CRD, and then what was read stands.
      if (this.#answers.has(question)) return [];
      return [redact(`the schema of ${kind} could not be read from ${cluster}: ${messageOf(error)}`)];
    }
  }

  /** One of the clusters that the question is about, if any of them serves the kind. Else any that does. */
  #serverOf(question: Question): string | undefined {
    const { window } = this.#context;
    const all = window.history.of("cluster").map(({ cluster }) => cluster);
    return [...question.clusters, ...all].find(
      (cluster) =>
        window.history.cluster(cluster).watches.findLast(({ kind }) => kind === kindKey(question))?.state === "synced",
    );
  }
}

/** One for each kind. The clusters that the step reaches come first, as they have the newest CRDs. */
function questionsOf(step: PlannedStep): Question[] {
  const questions = new Map<string, Question>();
  const add = (demands: FieldDemands, clusters: string[]): void => {
    const { apiVersion, kind } = demands;
    const known = questions.get(`${apiVersion} ${kind}`);
    const paths = [...new Set([...(known?.paths ?? []), ...demandedPaths(demands).map(([path]) => path)])];
    const reached = clusters.filter((cluster) => step.reaches?.includes(cluster));
    const ordered = [...new Set([...reached, ...(known?.clusters ?? []), ...clusters])];
    if (paths.length > 0) questions.set(`${apiVersion} ${kind}`, { apiVersion, kind, paths, clusters: ordered });
  };
  for (const condition of step.conditions ?? []) if (condition.about === "objects") add(condition, [condition.cluster]);
  if (isRollout(step)) for (const expectation of step.expect) add(expectation, step.selects);
  if (isStep(step, "checkpoint") && step.seenIn) {
    for (const [cluster, { value }] of Object.entries(step.values))
      add({ ...step.seenIn, fields: { [step.seenIn.field]: value } }, [cluster]);
  }
  return [...questions.values()];
}
