import { amountOf } from "../../kube/quantity.ts";
import { hashSecret, isHashed, type Secrets, sealScalar } from "../../kube/secrets.ts";
import type { Plan } from "../../plan/plan.ts";
import { isStep } from "../../plan/step-kinds.ts";
import { TELLING_WORDS } from "../../sveltos/errors.ts";
import { formatPath, tryParsePath } from "../../util/field-path.ts";
import { isJsonObject, type Json, type JsonObject } from "../../util/json.ts";
import { MIN_SECRET_LENGTH, REDACTED, Redactor } from "../../util/redactor.ts";
import { learnSecrets } from "./learn.ts";
import { withoutDigests } from "./seal-plan.ts";

/**
 * Knows what is secret in the run of a plan. A value that holds a secret becomes its digest, whole, so it equals what
 * it equalled before and nothing else. What the plan has in clear is no secret, and so still equals the plan.
 */
export class Sealer {
  /** For text that nothing compares. Secrets that the run makes are added to it. */
  readonly redactor: Redactor;
  /** The plan's keys and scalars. */
  readonly #clear = new Set<string | number>();
  readonly #clearText: string;
  readonly #amounts = new Set<bigint | undefined>();
  /** Of the values that the plan has sealed, and of those too short to look for. */
  readonly #digests = new Set<string>();
  /** Where the plan expects a digest of what it has in clear elsewhere, as `<path> <value>`. */
  readonly #expected = new Set<string>();

  constructor(plan: Plan, secrets: Secrets) {
    const { all, short } = learnSecrets({ ...plan, charts: [] }, secrets);
    this.redactor = new Redactor(all);
    this.#note(plan);
    this.#clearText = [...this.#clear, TELLING_WORDS, REDACTED].map((one) => withoutDigests(String(one))).join("\0");
    this.redactor.spare(this.#clearText);
    for (const text of short) {
      if (text.length < MIN_SECRET_LENGTH) continue;
      this.#digests.add(sealScalar(text));
      if (/^\d+$/.test(text)) this.#digests.add(sealScalar(Number(text)));
    }
    const expected = [
      ...plan.revisions.flatMap(({ deploys }) => deploys.releases.flatMap(({ values }) => Object.entries(values))),
      ...plan.steps.flatMap((step) =>
        isStep(step, "checkpoint") ? Object.values(step.values).map(({ value }) => [step.seenIn?.field, value]) : [],
      ),
    ];
    for (const [path, value] of expected) this.#expected.add(`${path} ${value}`);
  }

  /** Whether a text is part of anything that the plan has in clear. */
  isClear(text: string): boolean {
    return this.#clear.has(text) || this.#clearText.includes(text);
  }

  /** Whether the plan has this text, and only as a digest. */
  isSealed(text: string): boolean {
    return this.#digests.size > 0 && text !== "" && !this.#clear.has(text) && this.#digests.has(hashSecret(text));
  }

  /** A template can put a secret value in a key, too. */
  value(value: Json): Json {
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (isJsonObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.#key(key), this.value(item)]));
    if ((typeof value !== "string" && typeof value !== "number") || !value || this.#clear.has(value)) return value;
    const text = String(value);
    if (isHashed(text)) return value;
    const isSecret = this.redactor.finds(text) || (this.#digests.size > 0 && this.#digests.has(sealScalar(value)));
    return isSecret && !this.#isRespelt(value) ? sealScalar(value) : value;
  }

  /** Values by their paths. */
  fields(fields: JsonObject): JsonObject {
    const sealed = (path: string, value: Json): Json => {
      const mayBeBoth = typeof value === "string" && this.#digests.size > 0 && !this.#expected.has(`${path} ${value}`);
      return mayBeBoth && this.#expected.has(`${path} ${hashSecret(value)}`) ? hashSecret(value) : this.value(value);
    };
    return Object.fromEntries(Object.entries(fields).map(([path, value]) => [this.path(path), sealed(path, value)]));
  }

  path(path: string): string {
    if (this.#clear.has(path) || !this.redactor.finds(path)) return path;
    return formatPath((tryParsePath(path) ?? [path]).map((key) => (typeof key === "string" ? this.#key(key) : key)));
  }

  #key(key: string): string {
    return !this.#clear.has(key) && !isHashed(key) && this.redactor.finds(key) ? hashSecret(key) : key;
  }

  /** As `1Gi`, where the plan expects `1024Mi`. */
  #isRespelt(value: string | number): boolean {
    const amount = amountOf(value);
    return amount !== undefined && this.#amounts.has(amount);
  }

  #note(node: Json): void {
    if (typeof node === "string" && isHashed(node)) this.#digests.add(node);
    else if (typeof node === "string" || typeof node === "number") {
      this.#clear.add(node);
      this.#amounts.add(amountOf(node));
    } else if (Array.isArray(node)) for (const item of node) this.#note(item);
    else if (isJsonObject(node))
      for (const [key, item] of Object.entries(node)) {
        this.#clear.add(key);
        this.#note(item);
      }
  }
}
