import type { ReceiptClaim } from "../receipt/schema.ts";
import { withoutSeals } from "./record/values.ts";

const REVISION = /\b([a-z0-9][\w.-]*)\/r(\d+)-[0-9a-f]{12}\b/g;

/** Receipts store each claim's sentence, so those that lean on our own words are mended here. The first that fits is used. */
const REWORDINGS: [stored: RegExp, plain: string][] = [
  [
    /^(\S+) passes the policy checks before it is approved\.$/,
    "$1 passes the automatic checks of its content before it is approved.",
  ],
  [/^Publishing (\S+) is tried before its approval, .*$/, "An attempt to publish $1 before its approval is refused."],
  [
    /^Exactly (\S+) is approved, by a declared approver, before it is published\.$/,
    "Exactly the content of $1 is approved before it is published. The approver is named, but has not signed.",
  ],
  [/^Exactly (\S+) is approved, with signatures, (.*)$/, "Exactly the content of $1 is approved, with signatures, $2"],
  [
    /^Once approved, (\S+) is published as an OCI artifact\.$/,
    "Once approved, $1 is stored in the registry from which it is delivered.",
  ],
  [
    /^(\S+) is published at another digest than (\S+)\.$/,
    "What is published as $1 differs from what was published as $2.",
  ],
  [/^(\S+) is the very artifact that was published as (\S+)\.$/, "$1 is, byte for byte, what was published as $2."],
  [
    /^(\S+) is pulled by digest and applied to the management cluster, .*$/,
    "Exactly what was published as $1 is applied to the cluster that runs Sveltos, and nobody edits it there.",
  ],
  [/^Argo CD syncs exactly the digest of (\S+)\.$/, "Argo CD applies exactly what was published as $1."],
  [
    /^Argo CD's identity, and nobody else's, writes (\S+) to the management cluster\.$/,
    "Argo CD, and nobody else, writes $1 to the cluster that runs Sveltos.",
  ],
  [
    /^Sveltos matches (\S+) with the planned clusters, and with no other\.$/,
    "Sveltos picks the planned clusters for $1, and no other.",
  ],
  [/^Sveltos reports .* Provisioned on (\S+), for (\S+)\.$/, "Sveltos reports that it has deployed $2 to $1."],
  [/^(\S+) (?:holds|has) the (Helm releases|objects) of (.*)$/, "$1 has the $2 of $3"],
  [/^The targets of (\S+) pass its gate\.$/, "The clusters of $1 pass the health check that later steps wait for."],
  [
    /^The gate of (\S+) stays shut, and the rollout pauses\.$/,
    "The clusters of $1 do not pass their health check, and the rollout pauses.",
  ],
  [
    /^(\S+) passes the gate with (\S+), or is counted against the failure budget\.$/,
    "$1 is healthy with $2, or counts as one of the clusters that may fail.",
  ],
  [
    /^(\S+) stays as it is, unless it was counted against the failure budget of (\S+)\.$/,
    "$1 stays as it is, unless it is one of the clusters that were allowed to fail in $2.",
  ],
  [
    /^(Sveltos writes nothing to \S+ from the start of \S+) until its gate opens\.$/,
    "$1 until that step's clusters pass their health check.",
  ],
  [
    /^The approval of (\S+) follows the evidence that unlocked it\.$/,
    "$1 is approved only after the clusters before it have passed their health check.",
  ],
  [/^(\S+) is held at (.*)\.$/, "$1 is frozen, and keeps $2."],
  [
    /^A hold on (.*) is (placed|lifted), by a declared team\.$/,
    "A freeze of $1 is $2. The team is named, but has not signed.",
  ],
  [/^(.*), and that is seen to land\.$/, "$1, and the cluster shows it."],
  [
    /^Sveltos takes up a report of the drift on (\S+)\.$/,
    "Sveltos learns of the change that was made behind its back on $1.",
  ],
  [
    /^After the repair, (\S+) is Provisioned and healthy again\.$/,
    "After the repair, Sveltos reports $1 as deployed, and it is healthy again.",
  ],
  [
    /^Sveltos deploys to (\S+) again, and it ends Provisioned and healthy\.$/,
    "Sveltos deploys to $1 again and reports success, and the cluster is healthy.",
  ],
  [
    /^(\S+) (?:holds|has) exactly the planned revisions, and is healthy\.$/,
    "$1 has exactly the planned version of each profile, and is healthy.",
  ],
  [
    /^Every cluster is accounted for, and no record selects .*$/,
    "Every cluster is accounted for, and no profile picks a cluster outside the plan.",
  ],
  [
    /^Nothing on (\S+) is destroyed unasked\.$/,
    "Nothing on $1 is uninstalled, or deleted and made again, unless the scenario allows it.",
  ],
  [
    /^(\S+) is seen with the labels that the profiles must follow\.$/,
    "$1 has the planned labels, by which Sveltos picks what to deploy to it.",
  ],
  [
    /^(\S+) is no longer registered, and Sveltos keeps no ClusterSummary for it\.$/,
    "$1 is no longer registered, and Sveltos no longer tracks any deployment to it.",
  ],
  [/^(\S+) is compliant with (\S+)\.$/, "$1 has what $2 asks for, and it is healthy."],
  [/^(\S+) is not compliant with (\S+)\.$/, "On $1, $2 fails or is not as it should be, as the scenario expects."],
  [/^(\S+) is pending for (\S+)\.$/, "$1 is still waiting for $2, as the scenario expects."],
  [
    /^What the step leaves out is deleted from the management cluster\.$/,
    "What the change no longer lists is deleted from the cluster that runs Sveltos.",
  ],
  [
    /^Sveltos is upgraded to (\S+), with its CRDs\.$/,
    "Sveltos is upgraded to $1, with its custom resource definitions.",
  ],
  [/^(.* (?:trusts|private key of)) (?:the (?:CA|authority) )?(\S+)\.$/, "$1 the certificate authority $2."],
];

/** What a claim says, for a reader who knows Kubernetes and has never seen fleetproof. */
export function plainClaim({ says }: Pick<ReceiptClaim, "says">): string {
  const [stored, plain] = REWORDINGS.find(([pattern]) => pattern.test(says)) ?? [/^/, ""];
  const text = says
    .replace(stored, plain)
    .replace(/^A new CA\b/, "A new certificate authority")
    .replace("the same UIDs", "never deleted and made again");
  return withoutSeals(plainRevisions(text).replace(/^revision (?=\d+ of )/, "Revision "));
}

export function plainRevisions(text: string): string {
  return text.replace(REVISION, "revision $2 of $1");
}
