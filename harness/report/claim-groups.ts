import type { ReceiptClaim } from "../receipt/schema.ts";
import { groupBy } from "../util/group-by.ts";
import { clusterRanges } from "./cluster-names.ts";
import { familyOf } from "./words.ts";

export type Family = [ReceiptClaim, ...ReceiptClaim[]];

const MAX_UNFOLDED = 4;

/** The same claim with the same verdict, on more than a few clusters, is one family. Any other is a family by itself. */
export function familiesOf(claims: ReceiptClaim[]): Family[] {
  return [...groupBy(claims, (claim) => `${familyOf(claim)} ${claim.verdict}`).values()].flatMap((family) =>
    family.length > MAX_UNFOLDED ? [family as Family] : family.map((claim): Family => [claim]),
  );
}

export function likewise([, ...rest]: Family): string {
  return rest.length > 0
    ? ` Likewise on ${clusterRanges(rest.map(({ cluster, id }) => cluster ?? id).sort()).join(", ")}.`
    : "";
}
