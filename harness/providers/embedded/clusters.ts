import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MANAGEMENT } from "../../kube/objects.ts";
import { STAND_IN_ACTORS } from "../../plan/fleet.ts";
import type { Cluster } from "../provider.ts";
import { followFile } from "../shared/audit-file.ts";
import { clusterNamed } from "../shared/clusters.ts";
import { kubeconfigText } from "../shared/kubeconfig-text.ts";
import { accessAs, type ControlPlane } from "./control-plane.ts";
import { actorOf, USERS } from "./identities.ts";
import type { StandInCluster, StandIns } from "./stand-ins/contract.ts";
import { SWITCHED_OFF } from "./switched-off.ts";

/** A fleet's control planes, and the one kubeconfig with which a person reaches them all. */
export class Clusters {
  readonly planes: ControlPlane[] = [];
  readonly #kubeconfig: string;

  constructor(workDir: string) {
    this.#kubeconfig = join(workDir, "kubeconfig");
  }

  /** The management cluster comes first, so that its context is the current one. */
  add(plane: ControlPlane): void {
    if (plane.name === MANAGEMENT) this.planes.unshift(plane);
    else this.planes.push(plane);
    writeFileSync(this.#kubeconfig, kubeconfigText(this.planes.map((it) => accessAs(it, "person"))), { mode: 0o600 });
  }

  cluster(name: string, standIns: StandIns): Cluster {
    const { client, auditLog, restored } = clusterNamed(this.planes, name);
    return {
      name,
      client,
      access: { kubeconfig: this.#kubeconfig, context: name },
      audit: { follow: (onLine, signal) => followFile(auditLog, onLine, signal), actorOf, createdBefore: restored },
      switchedOff: SWITCHED_OFF,
      readNodeFile: (node, path) => standIns.readNodeFile(name, node, path),
      listNodeDirectory: (node, path) => standIns.listNodeDirectory(name, node, path),
    };
  }
}

export function forStandIns({ server, ca, client, tokens }: ControlPlane): StandInCluster {
  const identities = STAND_IN_ACTORS.map((actor) => [actor, { user: USERS[actor].name, token: tokens[actor] }]);
  return { server, ca, admin: client, identities: Object.fromEntries(identities) };
}
