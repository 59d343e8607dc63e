import type { z } from "zod";
import { describePlace, InputError } from "../util/errors.ts";
import { formatPath } from "../util/field-path.ts";
import type { SourceDocument } from "./documents.ts";
import { markStockMessage, type Problem, problemsOf } from "./problems.ts";

const MAX_PROBLEMS = 20;

/** The document as the schema reads it, or one error that lists every problem with its line. */
export function validate<S extends z.ZodType>(schema: S, document: SourceDocument): z.output<S> {
  const result = schema.safeParse(document.value, { error: markStockMessage });
  if (result.success) return result.data;
  throw inputErrorOf(problemsOf(result.error.issues, document), document);
}

export function inputErrorOf(problems: Problem[], document: Pick<SourceDocument, "placeOf">): InputError {
  const placed = problems
    .map(({ path, cause }) => ({
      place: document.placeOf(path),
      text: path.length > 0 ? `${formatPath(path)}: ${cause}` : cause,
    }))
    .sort((a, b) => (a.place.line ?? 0) - (b.place.line ?? 0));
  const lines = placed
    .slice(0, MAX_PROBLEMS)
    .map(({ place, text }, index) => (index === 0 ? text : `${describePlace(place)}: ${text}`));
  if (placed.length > MAX_PROBLEMS) lines.push(`and ${placed.length - MAX_PROBLEMS} more problems`);
  return new InputError(lines.join("\n"), placed[0]?.place);
}
