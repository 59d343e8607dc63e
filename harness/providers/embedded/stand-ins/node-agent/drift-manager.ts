import { spawn } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { httpProbe } from "../../../../clients/http/probe.ts";
import { freePorts } from "../../../../host/ports.ts";
import type { KubeObject } from "../../../../kube/objects.ts";
import { loopbackFlags } from "../../../../sveltos/install.ts";
import { DRIFT_AGENT } from "../../../../sveltos/names.ts";
import { valueAt } from "../../../../util/field-path.ts";
import { faultOf } from "../../../shared/probes.ts";
import { flags } from "../../../shared/server.ts";
import type { SuppliedAgent } from "../contract.ts";
import { Informer } from "../runtime/informer.ts";
import { reconciler } from "../runtime/reconcile.ts";
import type { Agent } from "../runtime/site.ts";

const START_TIMEOUT_MS = 60_000;
/** Those that Sveltos sets. A scenario can write the Deployment too, and other flags name this machine's files and addresses. */
const PASSED_ON = /^--(?:(?:v|version|run-mode|cluster-(?:namespace|name|type))=.*|current-cluster=managed-cluster)$/;

/** Gives what is wrong with the program now, if anything. */
export type Health = () => Promise<string | undefined>;
type Running = { health: Health; stop(): Promise<void> };

/** Runs the user's drift-detection-manager while Sveltos's Deployment asks for one, and anew when its template changes. */
export function runDriftManager(agent: Agent, program: SuppliedAgent): Health {
  let running: Running | undefined;
  let current: string | undefined;
  const kick = reconciler(agent, "Deployment", async (key) => {
    const deployment = deployments.objects.get(key);
    const isWanted = deployment && !deployment.metadata.deletionTimestamp && valueAt(deployment, "spec.replicas") !== 0;
    const wanted = isWanted
      ? JSON.stringify([deployment.metadata.uid, valueAt(deployment, "spec.template")])
      : undefined;
    if (wanted === current) return;
    const last = running;
    [running, current] = [undefined, undefined];
    await last?.stop();
    if (isWanted) running = await start(program, argumentsOf(deployment));
    current = wanted;
  });
  const { name, ...place } = DRIFT_AGENT;
  const deployments: Informer = new Informer(agent, { ...place, fieldSelector: `metadata.name=${name}` }, kick);
  return async () => {
    const asked = running;
    const fault = await asked?.health();
    return asked === running ? fault : undefined;
  };
}

export function argumentsOf(deployment: KubeObject): string[] {
  const args = valueAt(deployment, "spec.template.spec.containers[0].args");
  return (Array.isArray(args) ? args : []).map(String).filter((arg) => PASSED_ON.test(arg));
}

/** It stays in this process's group, and so ends with it. */
async function start({ command, env, logFile }: SuppliedAgent, args: string[]): Promise<Running> {
  const [health = 0, diagnostics = 0] = await freePorts(2);
  const log = openSync(logFile, "a", 0o600);
  const child = spawn(command, [...args, ...flags(loopbackFlags(health, diagnostics))], {
    env,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  let end: string | undefined;
  const ended = new Promise<string>((resolve) => {
    child.on("error", ({ message }) => resolve(message));
    child.on("exit", (status, signal) => resolve(signal ? `killed by ${signal}` : `exit status ${status}`));
  }).then((how) => {
    end = `it has ended (${how})`;
  });
  const isReady = httpProbe(`http://127.0.0.1:${health}/readyz`);
  let excusedUntil = performance.now() + START_TIMEOUT_MS;
  return {
    async health() {
      const fault = end ?? (await faultOf(isReady));
      if (fault === undefined) excusedUntil = 0;
      return end ?? (performance.now() < excusedUntil ? undefined : fault);
    },
    stop() {
      child.kill("SIGKILL");
      return ended;
    },
  };
}
