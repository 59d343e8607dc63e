import { createServer, type IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { MANAGEMENT } from "../../../kube/objects.ts";
import { messageOf } from "../../../util/errors.ts";
import { announcePort, ownSettings } from "../own-server-process.ts";
import { runDriftAgent } from "./drift-agent/agent.ts";
import { runHeartbeat } from "./heartbeat/heartbeat.ts";
import { runNodeAgent } from "./node-agent/agent.ts";
import { type Health, runDriftManager } from "./node-agent/drift-manager.ts";
import { Faults } from "./runtime/faults.ts";
import { isReplaced, type Joining, SECRET_VARIABLE, type Settings } from "./runtime/settings.ts";
import { Site } from "./runtime/site.ts";

/** An upgrade of the controller changes their version, and each must then say so. */
type DriftAgents = { sveltosVersion: string; announcers: (() => void)[] };

/** The stand-ins' process. It is told of each cluster over loopback, and runs until it is killed. */
function main(settings: Settings, secret: string): void {
  const faults = new Faults();
  const driftAgents: DriftAgents = { sveltosVersion: settings.sveltosVersion, announcers: [] };
  const routes = new Map<string, string>();
  let foundManagement: (site: Site) => void;
  const management = new Promise<Site>((resolve) => {
    foundManagement = resolve;
  });
  const driftManagers = new Map<string, Health>();
  if (!isReplaced("heartbeat", settings)) void management.then((site) => runHeartbeat(site, routes));
  const attending = management.then((site) => attendFrom(site, settings, driftAgents));

  const answer = async (request: IncomingMessage): Promise<string[]> => {
    if (request.headers.authorization !== secret) throw new Error("not authorized");
    if (request.url === "/faults") return faults.current();
    if (request.url === "/version") {
      driftAgents.sveltosVersion = String(await json(request));
      for (const announce of driftAgents.announcers) announce();
      return [];
    }
    if (request.url === "/drift-manager") {
      const fault = await driftManagers.get(String(await json(request)))?.();
      return fault === undefined ? [] : [fault];
    }
    if (request.url === "/routes") {
      routes.set(...((await json(request)) as [string, string]));
      return [];
    }
    const joining = (await json(request)) as Joining;
    routes.set(joining.server, joining.server);
    const site = new Site(joining, faults, settings);
    if (site.spec.name === MANAGEMENT) foundManagement(site);
    else void attending.then((attend) => attend(site));
    if (joining.driftManager)
      driftManagers.set(site.spec.name, runDriftManager(site.as("node-agent"), joining.driftManager));
    await runNodeAgent(site, settings);
    return [];
  };
  const server = createServer((request, response) => {
    answer(request).then(
      (lines) => response.end(JSON.stringify(lines)),
      (error: unknown) => response.writeHead(500).end(JSON.stringify([messageOf(error)])),
    );
  });
  // The harness keeps its connection, and would lose a probe to one that is just being closed.
  server.keepAliveTimeout = 0;
  server.listen(0, "127.0.0.1", () => announcePort(server));
}

/** Starts what watches the management cluster, and gives the way to add a workload cluster to it. */
async function attendFrom(
  management: Site,
  settings: Settings,
  driftAgents: DriftAgents,
): Promise<(site: Site) => void> {
  const classify =
    settings.classification === "none"
      ? undefined
      : (await import("./classification/classification.ts")).runClassification(management, settings);
  return (site) => {
    if (!isReplaced("drift-agent", settings))
      driftAgents.announcers.push(runDriftAgent(site, settings.agentsInManagement ? management : site, driftAgents));
    classify?.(site);
  };
}

const secret = process.env[SECRET_VARIABLE];
if (!secret) throw new Error(`${SECRET_VARIABLE} is not set`);
main(ownSettings<Settings>(), secret);
