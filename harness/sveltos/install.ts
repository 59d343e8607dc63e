import type { KubeObject } from "../kube/objects.ts";
import { RigError } from "../util/errors.ts";
import { valueAt, withValueAt } from "../util/field-path.ts";
import { objectsIn } from "../util/json.ts";
import { ADDON_CONTROLLER, SVELTOS_LIB_API } from "./names.ts";
import { SVELTOS } from "./version.ts";

/** The self-registration Job makes this. Without it no cluster gets sveltos-agent, which `reloader: true` needs. */
export const DEFAULT_CLASSIFIER: KubeObject = {
  apiVersion: SVELTOS_LIB_API,
  kind: "Classifier",
  metadata: { name: "default-classifier" },
  spec: { classifierLabels: [{ key: "sveltos-agent", value: "present" }] },
};

/** Turns telemetry off, and leaves out the ServiceMonitors, which need the Prometheus operator. */
export function adaptSveltos(objects: KubeObject[]): KubeObject[] {
  const controller = objects.find(
    ({ kind, metadata }) => kind === ADDON_CONTROLLER.kind && metadata.name === ADDON_CONTROLLER.name,
  );
  const path = "spec.template.spec.containers";
  const containers = objectsIn(valueAt(controller, path));
  if (!controller || containers.length !== 1)
    throw new RigError(
      "Sveltos's manifest has no Deployment addon-controller with one container, to turn telemetry off in.",
    );
  const quiet = containers.map((it) => ({ ...it, args: [it.args ?? [], SVELTOS.controllerFlags.noTelemetry].flat() }));
  return objects
    .filter((object) => object.kind !== "ServiceMonitor" && !registersManagement(object))
    .map((object) => (object === controller ? withValueAt(object, path, quiet) : object));
}

export function registersManagement({ kind, metadata }: KubeObject): boolean {
  return kind === "Job" && metadata.name === SVELTOS.selfRegistrationJob;
}

/** The flags that the addon-controller and the classifier share, as processes on loopback. */
export function managerFlags(
  version: string,
  agentsInManagement: boolean,
  health: number,
  diagnostics: number,
): Record<string, string | number | boolean> {
  return {
    "report-mode": 0,
    version,
    "agent-in-mgmt-cluster": agentsInManagement,
    ...loopbackFlags(health, diagnostics),
  };
}

/** Each of Sveltos's programs takes these, and otherwise listens on every interface. */
export function loopbackFlags(health: number, diagnostics: number): Record<string, string | boolean> {
  return {
    "insecure-diagnostics": true,
    "diagnostics-address": `127.0.0.1:${diagnostics}`,
    "health-addr": `127.0.0.1:${health}`,
  };
}
