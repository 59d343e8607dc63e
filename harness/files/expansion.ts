import { mebibytes } from "../util/words.ts";
import { INPUT_LIMITS } from "./limits.ts";

/** How much a text has given so far, with its aliases expanded. */
export class Expansion {
  values = 0;
  characters = 0;
  #inDocument = 0;
  #aliased = 0;

  startDocument(): void {
    this.#inDocument = 0;
    this.#aliased = 0;
  }

  /** Gives the cause, if this is too much. */
  add(values: number, characters: number, { aliased = false } = {}): string | undefined {
    this.values += values;
    this.characters += characters;
    this.#inDocument += values;
    if (aliased) this.#aliased += values;
    if (this.#inDocument > 1000 && this.#aliased / this.#inDocument > allowedShare(this.#inDocument))
      return "this expands to more than Helm and Kubernetes allow (excessive aliasing); use fewer aliases";
    if (this.values > INPUT_LIMITS.values)
      return `this expands to more than the limit of ${INPUT_LIMITS.values} keys and values; use fewer aliases`;
    if (this.characters > INPUT_LIMITS.bytes)
      return `this expands to more than the limit of ${mebibytes(INPUT_LIMITS.bytes)}; use fewer aliases`;
    return undefined;
  }
}

/** go-yaml lets aliases give 99% of up to 400,000 values. The share then falls evenly, to 10% of 4,000,000. */
function allowedShare(values: number): number {
  return 0.99 - (0.89 * Math.max(0, values - 400_000)) / 3_600_000;
}
