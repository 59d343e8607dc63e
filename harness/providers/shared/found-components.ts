import type { KubeClient } from "../../clients/kube/client.ts";
import { unlessStatus } from "../../clients/kube/transport.ts";
import { namespaceObject, refOf } from "../../kube/objects.ts";
import { type SwitchedOff, switchedOffSchema } from "../../kube/switched-off.ts";
import { type Component, STAND_IN_ACTORS, type StandIn } from "../../plan/fleet.ts";
import type { FleetRequest } from "../provider.ts";

/** For a component that another run, or another person, started: we never saw its bytes. */
export const UNKNOWN = "unknown";
/** On Sveltos's namespace in an embedded fleet: the version and digest of the controller, which is no pod there. */
export const CONTROLLER_ANNOTATION = "fleetproof.dev/addon-controller";
/** Beside it, if the user supplied other programs: a JSON object of their digests, by name. */
export const SUPPLIED_ANNOTATION = "fleetproof.dev/supplied";

/** Where an embedded cluster says what it does without, for a later run on the kubeconfig provider. */
export const SWITCHED_OFF_NOTE = { namespace: "kube-system", annotation: "fleetproof.dev/switched-off" };

const BINDING = { apiVersion: "rbac.authorization.k8s.io/v1", kind: "ClusterRoleBinding" };

/** The embedded provider's stand-ins that serve a cluster, known by their role bindings. They must not pass as real. */
export async function standInsOn(client: KubeClient, signal: AbortSignal): Promise<Component[]> {
  const found = await Promise.all(
    STAND_IN_ACTORS.map(async (name: StandIn): Promise<Component[]> => {
      const ref = { ...BINDING, name: `fleetproof:${name}` };
      if (!(await unlessStatus(403, client.get(ref, signal)))) return [];
      const note = `found in the fleet, by ClusterRoleBinding ${ref.name}`;
      return [{ name, version: UNKNOWN, digest: UNKNOWN, kind: "stand-in", note }];
    }),
  );
  return found.flat();
}

export async function switchedOffOn(client: KubeClient, signal: AbortSignal): Promise<SwitchedOff | undefined> {
  const { namespace, annotation } = SWITCHED_OFF_NOTE;
  const found = await unlessStatus(403, client.get(refOf(namespaceObject(namespace)), signal));
  const note = found?.metadata.annotations?.[annotation];
  return note === undefined ? undefined : switchedOffSchema.parse(JSON.parse(note));
}

/** Reports each component and accommodation once, however many clusters or pods have it. */
export function withoutRepeats(request: FleetRequest): FleetRequest {
  const seen = new Set<string>();
  const isNew = (...key: string[]): boolean => seen.size < seen.add(key.join(" ")).size;
  return {
    ...request,
    component: (it) => isNew(it.name, it.version, it.digest, it.substitution?.asked ?? "") && request.component(it),
    accommodation: (text) => isNew(text) && request.accommodation(text),
  };
}
