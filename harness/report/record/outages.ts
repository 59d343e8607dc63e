import type { Action } from "../../evidence/actions.ts";
import type { Window } from "../../evidence/window.ts";
import type { Outage } from "../../plan/outages.ts";
import { groupBy } from "../../util/group-by.ts";
import { clusterNames } from "../cluster-names.ts";
import { say } from "../phrase.ts";
import { type Statement, stated } from "./statement.ts";

type Switch = Action<"outage-began" | "outage-ended">;

/** The names of the clusters follow. */
const WORDS: Record<Outage["of"], Record<Switch["action"], string>> = {
  registry: { "outage-began": "was cut off from the registry", "outage-ended": "could reach the registry again" },
  network: { "outage-began": "was cut off from", "outage-ended": "was reconnected to" },
  pause: { "outage-began": "was told to pause", "outage-ended": "was told to resume" },
  credentials: { "outage-began": "lost its credentials for", "outage-ended": "got new credentials for" },
};

/** Those of a step of their own, and those in the middle of a rollout. */
export function outageStatements({ history, step }: Window): Statement[] {
  const switches: Switch[] = [...history.all("outage-began"), ...history.all("outage-ended")]
    .filter((one) => one.step === step)
    .sort((a, b) => a.seq - b.seq);
  const tookEffect = ({ action, data }: Switch): boolean =>
    data.of === "pause" || (data.refusal !== undefined) === (action === "outage-began");
  return [...groupBy(switches, (one) => `${one.action} ${one.data.of} ${tookEffect(one)}`).values()].map((group) => {
    const [first] = group as [Switch];
    const clusters = group.flatMap(({ cluster }) => cluster ?? []);
    const names = clusters.length > 0 && say` ${clusterNames(clusters)}`;
    if (tookEffect(first)) return stated("change", say`Sveltos ${WORDS[first.data.of][first.action]}${names}`);
    const verb = first.action === "outage-began" ? "begin" : "end";
    return stated("trouble", say`The planned ${first.data.of} outage did not ${verb}${names && say` on${names}`}`);
  });
}
