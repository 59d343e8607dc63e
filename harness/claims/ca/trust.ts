import type { Action } from "../../evidence/actions.ts";
import type { Window } from "../../evidence/window.ts";
import { type NodeSpec, TRUST_DIRECTORIES } from "../../plan/fleet.ts";
import type { Condition, PlannedStep, TrustCondition } from "../../plan/step.ts";
import { digestOf } from "../../util/digest.ts";
import { listed } from "../../util/words.ts";
import { allOf, type Claim, type Finding, pending, satisfied } from "../claim.ts";

type About = Condition & TrustCondition;
type Look = Action<"trust-tested">;

/** Files cannot be watched, so this rests on one look before the step acts, and others after. */
export function trustClaim(step: PlannedStep, condition: About): Claim {
  const { id, tense, cluster, authority, trusted, nodes } = condition;
  const isNew = tense === "eventually" && trusted && authority === step.name;
  const when = tense === "throughout" ? "Before and after the step" : "When the step ends";
  const file = `${trusted ? "a" : "no"} file with its certificate in the trust store of ${listed(nodes.map(({ name }) => name))}`;
  const handshake = `${isNew ? "refused before, and " : ""}${trusted ? "accepted" : "refused"}`;
  return {
    name: id,
    cluster,
    says: `${when}, ${trusted ? "every" : "no"} node of ${cluster} trusts the CA ${authority}.`,
    expected: `${file}; a TLS handshake that trusts only that store is ${handshake}`,
    standIns: ["node-agent", "node-systems"],
    reads: [cluster],
    check(window) {
      const looks = window.actions("trust-tested", cluster).filter(({ data }) => data.authority === authority);
      const before = looks.find(({ data }) => data.when === "before");
      const after = looks.filter(({ data }) => data.when === "after");
      const last = after.at(-1);
      if (!last) return pending("the nodes were not looked at");
      const final = (finding: Finding): Finding =>
        finding.state === "satisfied" ? finding : { ...finding, state: "broken" };
      const judge = (look: Look, wanted: boolean, lead = ""): Finding => {
        const finding = allOf(nodes.map((node) => onNode(window, authority, look, node, wanted)));
        return { ...finding, observed: `${lead}${finding.observed}` };
      };
      if (tense === "eventually" && !isNew) return judge(last, trusted);
      if (!before) return pending("the nodes were not looked at before the step acted");
      if (tense === "throughout") return allOf([before, ...after].map((look) => final(judge(look, trusted))));
      return allOf([final(judge(before, false, "before: ")), judge(last, true, "after: ")]);
    },
  };
}

function onNode(window: Window, authority: string, look: Look, { name, system }: NodeSpec, trusted: boolean): Finding {
  const made = window.ca(authority);
  const seen = look.data.nodes.find(({ node }) => node === name);
  if (!made || !seen) return pending(`${name} was not looked at`, look);
  const digest = digestOf(made.certificate.trim());
  const file = Object.keys(seen.files)
    .sort()
    .find((one) => seen.files[one] === digest);
  const accepted = seen.handshake === "accepted";
  const store = file ? `has ${TRUST_DIRECTORIES[system]}/${file}` : `has no such file in ${TRUST_DIRECTORIES[system]}`;
  const asExpected = accepted === trusted && (file !== undefined) === trusted;
  return (asExpected ? satisfied : pending)(
    `${name} ${store}, and ${accepted ? "accepts" : `refuses (${seen.handshake})`}`,
    look,
  );
}
