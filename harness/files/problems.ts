import type { z } from "zod";
import { type PathSegment, valueAt } from "../util/field-path.ts";
import { isJsonObject } from "../util/json.ts";
import type { SourceDocument } from "./documents.ts";
import { closestWord, suggest } from "./suggest.ts";
import { causeOf, isRestOfSecret, listOf, wrongChoice, wrongType } from "./wording.ts";

type Issue = z.core.$ZodIssue;
export type Problem = { path: PathSegment[]; cause: string };

const STOCK = "\0";

/**
 * Zod asks this only where the schema has no message of its own, and only here shows which schema complained.
 * So the message is a mark, followed by the fields that the schema knows.
 */
export function markStockMessage(issue: z.core.$ZodRawIssue): string {
  const shape = (issue.inst?._zod.def as { shape?: object } | undefined)?.shape;
  return STOCK + Object.keys(shape ?? {}).join(STOCK);
}

/** Zod's issues in plain words. */
export function problemsOf(issues: readonly Issue[], document: SourceDocument, prefix: PathSegment[] = []): Problem[] {
  const pathOf = (issue: Issue): PathSegment[] => [...prefix, ...(issue.path as PathSegment[])];
  // A misspelt field is one problem, not an unknown field and a missing one.
  const meant = new Set(
    issues.flatMap((issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.map((key) => JSON.stringify([...pathOf(issue), closestWord(key, knownFields(issue))]))
        : [],
    ),
  );
  return issues.flatMap((issue): Problem[] => {
    const path = pathOf(issue);
    const missing = valueAt(document.value, path) === undefined;
    if (missing && meant.has(JSON.stringify(path))) return [];
    if (isRestOfSecret(document, path))
      return [{ path: path.slice(0, -1), cause: "a key has no value; if a value has a comma, put it in quotes" }];
    if (issue.code === "unrecognized_keys") return unknownFields(issue, path, knownFields(issue));
    if (issue.code === "invalid_key") {
      const cause = [issue, ...issue.issues].find(hasOwnMessage)?.message ?? "this is not a valid key here";
      return [{ path, cause }];
    }
    const unquoted = issue.code === "invalid_type" && issue.expected === "string" && isUnquoted(document, path);
    if (hasOwnMessage(issue) && !unquoted) return [{ path, cause: issue.message }];
    if (issue.code === "invalid_union") return unionProblems(issue, document, path);
    return [{ path, cause: causeOf(issue, document, path) }];
  });
}

function unknownFields(issue: z.core.$ZodIssueUnrecognizedKeys, path: PathSegment[], known: string[]): Problem[] {
  const fallback = known.length > 0 && known.length <= 16 ? `; the fields here are ${listOf(known, "and")}` : "";
  return issue.keys.map((key) => ({
    path: [...path, key],
    cause: hasOwnMessage(issue) ? issue.message : `unknown field${suggest(key, known) || fallback}`,
  }));
}

/** Reports the alternative that the user most likely meant. */
function unionProblems(issue: z.core.$ZodIssueInvalidUnion, document: SourceDocument, path: PathSegment[]): Problem[] {
  if (issue.errors.length === 0) {
    const { options } = issue as { options?: unknown[] };
    return [{ path, cause: options ? wrongChoice(options, document, path) : "this fits none of the allowed forms" }];
  }
  const branches = issue.errors.flatMap(flattened);
  const atRoot = branches.flat().filter((inner) => inner.path.length === 0);
  const rightType = branches.filter((branch) => !branch.some(isMismatch));
  if (rightType.length === 0) {
    const types = atRoot.flatMap((inner) => (inner.code === "invalid_type" ? [inner.expected] : []));
    const values = atRoot.flatMap((inner) => (inner.code === "invalid_value" ? inner.values : []));
    const cause = types.length > 0 ? wrongType(types, document, path, values) : wrongChoice(values, document, path);
    return [{ path, cause }];
  }
  const value = valueAt(document.value, path);
  const strangers = rightType.map((branch) => branch.find(isUnknownAtRoot));
  const [first] = strangers;
  const keyCount = isJsonObject(value) ? Object.keys(value).length : 0;
  if (first && strangers.every((stranger) => stranger?.keys.length === keyCount)) {
    return unknownFields(first, path, [...new Set(atRoot.flatMap(knownFields))]);
  }
  const [best = []] = rightType.toSorted((a, b) => misfit(a) - misfit(b));
  return problemsOf(best, document, path);
}

/** The alternatives of a union inside a union are alternatives too. */
function flattened(branch: Issue[]): Issue[][] {
  const [only] = branch;
  const nested = branch.length === 1 && only?.code === "invalid_union" && only.path.length === 0;
  return nested && only.errors.length > 0 && !hasOwnMessage(only) ? only.errors.flatMap(flattened) : [branch];
}

/** Unknown fields and wrong tags say "another alternative"; problems further in say "this one, with a slip". */
function misfit(branch: Issue[]): number {
  const weigh = (issue: Issue): number => {
    if (isUnknownAtRoot(issue)) return 1000 * issue.keys.length;
    return issue.code === "invalid_value" && issue.path.length === 1 ? 100 : 1;
  };
  return branch.reduce((sum, issue) => sum + weigh(issue), 0);
}

function isMismatch(issue: Issue): boolean {
  return issue.path.length === 0 && (issue.code === "invalid_type" || issue.code === "invalid_value");
}

function isUnknownAtRoot(issue: Issue): issue is z.core.$ZodIssueUnrecognizedKeys {
  return issue.code === "unrecognized_keys" && issue.path.length === 0;
}

function isUnquoted(document: SourceDocument, path: PathSegment[]): boolean {
  return ["number", "boolean"].includes(typeof valueAt(document.value, path));
}

function hasOwnMessage(issue: Issue): boolean {
  return !issue.message.startsWith(STOCK);
}

function knownFields(issue: Issue): string[] {
  return hasOwnMessage(issue) ? [] : issue.message.split(STOCK).filter(Boolean);
}
