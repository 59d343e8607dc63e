import { digestOfJson } from "../../util/digest.ts";
import { groupBy } from "../../util/group-by.ts";
import type { Attempt } from "../attempt.ts";

/** One run counts once, by a copy that has its evidence if any does. An unsound receipt is nobody's copy. */
export function withoutCopies(attempts: Attempt[]): Attempt[] {
  const copies = groupBy(attempts, (one) => (one.standing === "not sound" ? one.file : digestOfJson(one.receipt)));
  return [...copies.values()].flatMap((all) => all.find(({ standing }) => standing === "verified") ?? all.slice(0, 1));
}
