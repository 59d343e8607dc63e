import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Supervisor } from "../host/supervisor.ts";
import type { KubeObject } from "../kube/objects.ts";
import type { Fleet } from "../providers/provider.ts";
import { EVIDENCE_FOLDER, evidenceDigest } from "../receipt/layout.ts";
import type { Journal } from "../recorder/journal.ts";
import { messageOf } from "../util/errors.ts";
import { valueAt } from "../util/field-path.ts";

type Log = { name: string; text: string };

const MAX_EVENTS = 300;
const MAX_CLUSTERS = 8;
const TIMEOUT_MS = 3000;

export interface FailureContext {
  folder: string;
  journal: Journal;
  supervisor: Supervisor;
  fleet: Fleet | undefined;
  /** Those whose events are wanted, the most telling first. */
  clusters: string[];
  redact(text: string): string;
}

/** Saves logs and events beside the records. Whatever cannot be had any more is named in its place. */
export async function saveFailureBundle({
  folder,
  journal,
  supervisor,
  fleet,
  clusters,
  redact,
}: FailureContext): Promise<void> {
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
  mkdirSync(join(folder, EVIDENCE_FOLDER, "logs"), { recursive: true });
  for (const [file, text] of files) {
    const clean = redact(text.replaceAll("\r", ""));
    writeFileSync(join(folder, EVIDENCE_FOLDER, file), clean, { flag: "wx" });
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
