import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { KubeObject } from "../kube/objects.ts";
import type { Fleet } from "../providers/provider.ts";
import { EVIDENCE_DIRECTORY, evidenceDigest } from "../receipt/layout.ts";
import { messageOf } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";
import type { RunContext } from "./types.ts";

type Log = { name: string; text: string };

const MAX_EVENTS = 300;
const MAX_CLUSTERS = 8;
const TIMEOUT_MS = 3000;

/**
 * Saves logs and events beside the entries. Whatever cannot be had any more is named in its place.
 * `clusters` are those whose events are wanted, the most telling first.
 */
export async function saveFailureBundle(run: RunContext, fleet: Fleet | undefined, clusters: string[]): Promise<void> {
  const { directory, journal, supervisor, redact } = run;
  const orError = (name: string, logs: Promise<Log[]>): Promise<Log[]> =>
    logs.catch((error: unknown) => [{ name, text: `not available: ${messageOf(error)}\n` }]);
  const gathered = await Promise.all([
    orError("processes", supervisor.logs()),
    ...(fleet
      ? [
          orError("pods", fleet.logs()),
          ...clusters.slice(0, MAX_CLUSTERS).map((name) => orError(`events-${name}`, eventsOf(fleet, name))),
        ]
      : []),
  ]);
  const files = new Map(
    gathered
      .flat()
      .filter(({ text }) => text.trim())
      .map(({ name, text }) => [`logs/${name.replaceAll(/[^\w.-]/g, "-")}.log`, text]),
  );
  mkdirSync(join(directory, EVIDENCE_DIRECTORY, "logs"), { recursive: true });
  for (const [file, text] of files) {
    const clean = redact(text.replaceAll("\r", ""));
    writeFileSync(join(directory, EVIDENCE_DIRECTORY, file), clean, { flag: "wx" });
    journal.append({ type: "log", file, digest: evidenceDigest(clean) });
  }
}

async function eventsOf(fleet: Fleet, cluster: string): Promise<Log[]> {
  const { items } = await fleet
    .cluster(cluster)
    .client.list({ apiVersion: "v1", kind: "Event" }, AbortSignal.timeout(TIMEOUT_MS));
  return [{ name: `events-${cluster}`, text: items.map(describeEvent).sort().slice(-MAX_EVENTS).join("") }];
}

function describeEvent(event: KubeObject): string {
  const about = ["kind", "namespace", "name"]
    .flatMap((field) => valueAt(event, ["involvedObject", field]) ?? [])
    .join("/");
  return `${event.lastTimestamp ?? event.metadata.creationTimestamp} ${event.type} ${event.reason} ${about}: ${event.message}\n`;
}
