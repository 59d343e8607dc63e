import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { MANAGEMENT } from "../../kube/objects.ts";
import { STAND_IN_ACTORS } from "../../plan/fleet.ts";
import type { Cluster } from "../provider.ts";
import { followFile } from "../shared/audit-file.ts";
import { kubeconfigText } from "../shared/kubeconfig-text.ts";
import { accessAs, type ControlPlane } from "./control-plane.ts";
import { actorOf, USERS } from "./identities.ts";
import type { StandInCluster, StandIns } from "./stand-ins/contract.ts";

/** A fleet's control planes by name, and the one kubeconfig with which a person reaches them all. */
export class Clusters {
  readonly #planes = new Map<string, ControlPlane>();
  readonly #kubeconfig: string;

  constructor(workDir: string) {
    this.#kubeconfig = join(workDir, "kubeconfig");
  }

  add(plane: ControlPlane): void {
    this.#planes.set(plane.name, plane);
    const planes = [...this.#planes.values()].sort(
      (a, b) => Number(b.name === MANAGEMENT) - Number(a.name === MANAGEMENT),
    );
    writeFileSync(this.#kubeconfig, kubeconfigText(planes.map((one) => accessAs(one, "person"))), { mode: 0o600 });
  }

  has(name: string): boolean {
    return this.#planes.has(name);
  }

  plane(name: string): ControlPlane {
    const plane = this.#planes.get(name);
    if (!plane) throw new Error(`The fleet has no cluster "${name}"`);
    return plane;
  }

  cluster(name: string, standIns: StandIns): Cluster {
    const { client, auditLog } = this.plane(name);
    return {
      name,
      client,
      access: { kubeconfig: this.#kubeconfig, context: name },
      audit: { follow: (onLine, signal) => followFile(auditLog, onLine, signal), actorOf },
      readNodeFile: (node, path) => standIns.readNodeFile(name, node, path),
      listNodeDirectory: (node, path) => standIns.listNodeDirectory(name, node, path),
    };
  }

  close(): void {
    for (const { client } of this.#planes.values()) client.close();
  }
}

export function forStandIns({ server, ca, client, tokens }: ControlPlane): StandInCluster {
  const identities = STAND_IN_ACTORS.map((actor) => [actor, { user: USERS[actor].name, token: tokens[actor] }]);
  return { server, ca, admin: client, identities: Object.fromEntries(identities) };
}
