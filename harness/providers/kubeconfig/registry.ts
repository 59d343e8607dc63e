import { httpProbe } from "../../clients/http/probe.ts";
import { freePort } from "../../host/ports.ts";
import { program } from "../../host/programs/program.ts";
import { describeRef, REGISTRY_HOST } from "../../kube/objects.ts";
import { InputError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { FleetNeeds, FleetRequest } from "../provider.ts";
import { startRegistry } from "../shared/crane.ts";
import { PUSH_URL, REGISTRY_PORT, REGISTRY_SERVICE } from "../shared/registry-service.ts";
import { flags, startServer } from "../shared/server.ts";
import type { ExistingCluster } from "./reach.ts";

/** The way to the management cluster's registry; `none` if the clusters need pull nothing from it. */
export type RegistryRoute = { by: "none" } | { by: "url"; url: string } | { by: "port-forward" };

/** A cluster may name only this machine's loopback as the place to push to. */
const LOOPBACK_URL = /^http:\/\/127\.0\.0\.1:\d{1,5}$/;

export async function registryRoute(
  needs: FleetNeeds,
  management: ExistingCluster,
  signal: AbortSignal,
): Promise<RegistryRoute> {
  const byArgoCd = needs.capabilities.includes("argocd");
  if (!byArgoCd && !needs.capabilities.includes("local-charts")) return { by: "none" };
  const [need, otherwise] = byArgoCd
    ? ["revisions, which Argo CD", "use `delivery: direct`"]
    : [
        "local charts, which Sveltos",
        "publish the charts to a repository that Sveltos can reach and name it in the profile",
      ];
  const service = await management.client.get(REGISTRY_SERVICE, signal);
  const name = describeRef(REGISTRY_SERVICE);
  const refusal = (cause: string): InputError =>
    new InputError(
      `The scenario has ${need} would pull from ${REGISTRY_HOST}, but ${cause}. ` +
        `Run a plain-HTTP registry behind that Service on port ${REGISTRY_PORT}, or ${otherwise}.`,
    );
  if (!service) throw refusal(`the management cluster has no ${name}`);
  const url = service.metadata.annotations?.[PUSH_URL];
  if (url !== undefined) {
    if (!LOOPBACK_URL.test(url)) throw refusal(`the annotation ${PUSH_URL} of ${name} is not http://127.0.0.1:PORT`);
    return { by: "url", url };
  }
  if (!valueAt(service, "spec.selector")) throw refusal(`${name} selects no pods to forward a port to`);
  return { by: "port-forward" };
}

/** The fleet's registry may hold a revision from an earlier run, so only a new one can show that approval is needed. */
export async function startOwnRegistry(request: FleetRequest): Promise<string> {
  const { path, version, digest } = await program("crane", request);
  request.component({ name: "crane", version, digest, kind: "real", note: "the OCI registry" });
  return startRegistry(request, path);
}

/** Gives the URL at which the harness reaches the management cluster's registry. */
export async function openRoute(
  route: RegistryRoute,
  management: ExistingCluster,
  request: FleetRequest,
): Promise<string | undefined> {
  if (route.by === "none") return undefined;
  if (route.by === "url") return route.url;
  const { namespace, name } = REGISTRY_SERVICE;
  const { kubeconfig, context } = management;
  const args = [
    ...flags({ kubeconfig, context, namespace, "cache-dir": `${request.supervisor.workDir}/kubectl` }),
    ...["port-forward", "--address=127.0.0.1", "--pod-running-timeout=2s", `service/${name}`],
  ];
  // A credential plugin may need any of the user's variables.
  const env = process.env as Record<string, string>;
  const command = (await program("kubectl", request)).path;
  const { url } = await startServer(request, async () => {
    const port = await freePort();
    const spec = { name: "registry-port-forward", command, args: [...args, `${port}:${REGISTRY_PORT}`], env };
    return { spec, isReady: httpProbe(`http://127.0.0.1:${port}/v2/`), url: `http://127.0.0.1:${port}` };
  });
  return url;
}
