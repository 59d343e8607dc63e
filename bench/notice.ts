import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { parse } from "yaml";
import type { KubeObject } from "../harness/kube/objects.ts";
import { Journal } from "../harness/recorder/journal.ts";
import { Recorder } from "../harness/recorder/recorder.ts";
import { median, percentile, printTable } from "./figures.ts";
import { withFleet } from "./fleet.ts";

const EVENTS = 200;
/** Lets the cluster go idle between events, as it is while Sveltos waits on its timer. */
const PAUSE_MS = 40;
const DEPLOYMENT = parse(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: probe, namespace: default}
spec:
  replicas: 0
  selector: {matchLabels: {app: probe}}
  template:
    metadata: {labels: {app: probe}}
    spec: {containers: [{name: probe, image: probe}]}
`) as KubeObject & { spec: object };

/** From just before a write is sent until a wait on the real recorder and journal wakes up with it. */
export async function measureNotice(out: string): Promise<void> {
  const delays = await withFleet(async (fleet, plan, signal) => {
    const crash = (error: unknown): never => {
      throw error;
    };
    const journal = new Journal(crash);
    journal.writeTo(join(out, "notice.jsonl"));
    const recorder = new Recorder({
      secrets: new Map(),
      plan,
      append: (entry) => journal.append(entry),
      now: () => journal.now(),
      quote: String,
      signal,
      onCrash: crash,
    });
    const cluster = fleet.cluster("pilot");
    await recorder.start(cluster, { namespace: "fleet" });
    const measured: number[] = [];
    for (let generation = 1; generation <= EVENTS; generation++) {
      await delay(PAUSE_MS);
      const isSeen = (): boolean =>
        journal.history.of("object").findLast(({ name }) => name === "probe")?.generation === generation;
      const began = performance.now();
      const written = cluster.client.apply({
        ...DEPLOYMENT,
        spec: { ...DEPLOYMENT.spec, revisionHistoryLimit: generation },
      });
      const deadline = journal.now() + 10_000;
      if (!(await journal.until(isSeen, () => deadline, signal)))
        throw new Error(`Event ${generation} was never noticed`);
      measured.push(performance.now() - began);
      await written;
    }
    recorder.stop();
    journal.close();
    return measured;
  });
  const row = [median(delays), percentile(delays, 0.99), Math.max(...delays)].map((ms) => `${ms.toFixed(1)} ms`);
  printTable(`From sending a write to noticing it: ${EVENTS} events`, ["Median", "99th percentile", "Most"], [row]);
}
