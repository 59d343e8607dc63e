import { belongsToSveltos } from "../../claims/cluster/authorship.ts";
import type { RecordOf } from "../../evidence/entries.ts";
import type { Version } from "../../evidence/facts.ts";
import { liveAt, type Window } from "../../evidence/window.ts";
import { describeRef, HELM_RELEASE, isKind, MANAGEMENT } from "../../kube/objects.ts";
import { HELM_STORAGE } from "../../receipt/release-changes.ts";
import type { StepChanges } from "../../receipt/schema.ts";
import { SVELTOS_DOMAIN, SVELTOS_NAMESPACE } from "../../sveltos/names.ts";
import { isForOtherManagers } from "../../sveltos/ownership.ts";
import { groupBy } from "../../util/group-by.ts";
import { differences } from "./values.ts";

export type ObjectChange = StepChanges["objects"][number];

const CREATED = 201;

/**
 * Judge 1's receipts list no changes. Its evidence has workloads, the objects that the plan names, and in the audit
 * log the names of whatever else Sveltos deleted.
 */
export function judge1Changes(window: Window, cluster: string): ObjectChange[] {
  if (cluster === MANAGEMENT) return [];
  const lives = window
    .lives(cluster)
    .filter(([first]) => first && !isKind(first, HELM_RELEASE) && !isSveltosOwn(first));
  const seen = new Set<RecordOf<"write">>(lives.flatMap(([first]) => (first ? window.writesTo(cluster, first) : [])));
  const unseen = window.writes(cluster).filter((write) => !seen.has(write));
  return [...lives.flatMap((versions) => changeOf(window, versions)), ...deletionsIn(unseen)].sort((a, b) =>
    a.object < b.object ? -1 : 1,
  );
}

function isSveltosOwn({ apiVersion, namespace, name }: Version): boolean {
  return name.startsWith(HELM_STORAGE) || namespace === SVELTOS_NAMESPACE || apiVersion.includes(`${SVELTOS_DOMAIN}/`);
}

function changeOf(window: Window, versions: Version[]): ObjectChange[] {
  const inside = versions.filter((version) => window.contains(version) && version.change !== "listed");
  const [first, last] = [inside[0], inside.at(-1)];
  if (!first || !last) return [];
  const { cluster } = last;
  const isDeployed = window.audited(cluster)
    ? window.writesTo(cluster, last, 0).some(({ actor }) => actor === "sveltos")
    : belongsToSveltos(window, last);
  const start = liveAt(versions, first.seq - 1);
  const all = [...(start ? [start] : []), ...inside];
  const changes: [ObjectChange["change"], boolean][] = [
    ["created and deleted", !start && last.change === "deleted"],
    ["deleted", last.change === "deleted"],
    ["deleted and made again", new Set(all.map(({ uid }) => uid)).size > 1],
    ["created", !start],
    ["changed", new Set(all.map(({ content }) => content)).size > 1],
  ];
  const change = changes.find(([, applies]) => applies)?.[0];
  if (!change || !isDeployed) return [];
  const fields = all.slice(1).flatMap((version, index) => differences(specOf(all[index] ?? version), specOf(version)));
  const actors = window.writesTo(cluster, last).map(({ actor }) => actor);
  const by = actors.length > 0 ? [...new Set(actors)].sort() : ["unknown"];
  return [{ object: describeRef(last), change, by, fields: change === "changed" ? fields : undefined }];
}

function specOf({ kind, fields, facts }: Version): Record<string, unknown> {
  const replicas = kind !== "DaemonSet" && facts?.wanted !== undefined && { "spec.replicas": facts.wanted };
  return { ...replicas, ...Object.fromEntries(Object.entries(fields).filter(([path]) => !path.startsWith("status"))) };
}

function deletionsIn(writes: RecordOf<"write">[]): ObjectChange[] {
  const nameOf = ({ resource, namespace, name = "" }: RecordOf<"write">): string =>
    describeRef({ kind: resource, namespace, name });
  const done = writes.filter((write) => write.actor === "sveltos" && write.code < 300 && !isBookkeeping(write));
  return [...groupBy(done, nameOf)].flatMap(([object, own]): ObjectChange[] => {
    const last = own.findLastIndex(({ verb }) => verb === "delete");
    if (last < 0) return [];
    const isBack = own.slice(last).some(({ code }) => code === CREATED);
    const gone = own[0]?.code === CREATED ? "created and deleted" : "deleted";
    return [{ object, change: isBack ? "deleted and made again" : gone, by: ["sveltos"] }];
  });
}

function isBookkeeping(write: RecordOf<"write">): boolean {
  const { namespace, group, name = "" } = write;
  const isOwn = namespace === SVELTOS_NAMESPACE || group.endsWith(SVELTOS_DOMAIN) || isForOtherManagers(write);
  return isOwn || name.startsWith(HELM_STORAGE);
}
