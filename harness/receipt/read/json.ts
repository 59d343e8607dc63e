import { messageOf, type Place } from "../../util/errors.ts";
import { isJsonObject, type JsonObject } from "../../util/json.ts";
import { LIMITS } from "../layout.ts";
import { unsound } from "../unsound.ts";

/** Parses a JSON object that nobody vouches for. */
export function parseJsonObject(text: string, place: Place): JsonObject {
  if (nestsTooDeep(text)) throw unsound(`is nested deeper than the limit of ${LIMITS.depth} levels`, place);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw unsound(`is cut short, or is not JSON: ${messageOf(error)}`, place);
  }
  if (!isJsonObject(value)) throw unsound("is not a JSON object", place);
  return value;
}

function nestsTooDeep(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === "\\" ? 1 : 0;
    else if (character === "}" || character === "]") depth--;
    else if ((character === "{" || character === "[") && ++depth > LIMITS.depth) return true;
  }
  return false;
}
