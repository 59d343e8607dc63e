import { MANAGEMENT } from "../../kube/objects.ts";
import { RigError } from "../../util/errors.ts";
import { valueAt } from "../../util/field-path.ts";
import type { Cluster, Link, Links } from "../provider.ts";
import { PODS } from "../shared/pods.ts";
import { hasCondition } from "../shared/probes.ts";
import { REGISTRY_PORT, REGISTRY_SERVICE } from "../shared/registry-service.ts";
import type { KindContext } from "./context.ts";
import { runDocker } from "./engine.ts";
import { withinLimit } from "./limit.ts";
import { API_SERVER_PORT, controlPlaneOf, kindName, NETWORK, registryName } from "./names.ts";

/**
 * Asks the URL $2 from the network namespace that has the address $1, and prints why if it gets no answer.
 * Any status is an answer, and no credential is sent. These of curl's exit codes mean refused, timed out or reset.
 */
const FROM_POD = `for ns in /run/netns/*; do
  nsenter --net="$ns" ip -o address 2>/dev/null | grep -qF " $1/" || continue
  nsenter --net="$ns" curl --noproxy '*' --insecure --silent --show-error --max-time 10 --output /dev/null "$2" 2>&1
  code=$?
  case $code in 0 | 7 | 28 | 35 | 52 | 55 | 56) exit 0 ;; esac
  echo "curl ended with status $code" >&2; exit 1
done
echo "no pod has the address $1" >&2; exit 1`;

/** CoreDNS. It takes the same way out as the controller, which a step may be restarting at that moment. */
const NEIGHBOURS = { ...PODS, namespace: "kube-system", labelSelector: "k8s-app=kube-dns" };

export interface KindLinks extends Links {
  isCut(link: Link): boolean;
}

/**
 * Packet filter rules in the management cluster's one node, which routes all that its pods send. The harness comes in by
 * published ports, and so never meets them.
 */
export function kindLinks(context: KindContext, management: () => Cluster): KindLinks {
  const { engine, runId } = context;
  const nodeOf = (cluster: string): string => controlPlaneOf(kindName(runId, cluster));
  const containerOf = (link: Link): string => (link === "registry" ? registryName(runId, "oci") : nodeOf(link.cluster));
  const cut = new Set<string>();
  const docker = (...args: string[]): Promise<string> =>
    withinLimit(`docker ${args[0]}`, context, (limit) => runDocker(engine, args, limit));
  const addressOf = (link: Link): Promise<string> =>
    docker("inspect", "--format", `{{.NetworkSettings.Networks.${NETWORK}.IPAddress}}`, containerOf(link));

  const filter = async (verb: "--insert" | "--delete", link: Link): Promise<void> => {
    const [address, port] = [await addressOf(link), String(link === "registry" ? REGISTRY_PORT : API_SERVER_PORT)];
    // In both directions, or an open watch would still get its next event. Inserted, they come before kube-proxy's
    // rule that accepts what is established.
    for (const end of ["destination", "source"]) {
      const match = ["--protocol", "tcp", `--${end}`, address, `--${end}-port`, port];
      const reset = ["--jump", "REJECT", "--reject-with", "tcp-reset"];
      await docker("exec", nodeOf(MANAGEMENT), "iptables", "--wait", verb, "FORWARD", ...match, ...reset);
    }
  };
  const urlOf = async (link: Link): Promise<string> => {
    if (link !== "registry") return `https://${await addressOf(link)}:${API_SERVER_PORT}/livez`;
    const service = await management().client.get(REGISTRY_SERVICE, context.signal);
    return `http://${valueAt(service, "spec.clusterIP")}:${REGISTRY_PORT}/v2/`;
  };
  const faultOn = async (link: Link): Promise<string> => {
    const { items } = await management().client.list(NEIGHBOURS, context.signal);
    const pod = items.find((it) => hasCondition(it, "Ready"));
    if (!pod) throw new RigError(`No pod of CoreDNS is ready on ${MANAGEMENT}, to test a link from.`);
    const from = String(valueAt(pod, "status.podIP"));
    return docker("exec", nodeOf(MANAGEMENT), "sh", "-c", FROM_POD, "from-pod", from, await urlOf(link));
  };

  return {
    isCut: (link) => cut.has(containerOf(link)),
    async cut(link) {
      if (cut.has(containerOf(link))) return;
      cut.add(containerOf(link));
      await filter("--insert", link);
    },
    async restore(link) {
      if (!cut.has(containerOf(link))) return;
      await filter("--delete", link);
      cut.delete(containerOf(link));
    },
    async test(link) {
      const fault = await faultOn(link).catch((error: unknown) => {
        // A test that could not be made must not pass for a link that is cut.
        context.fail(error);
        throw error;
      });
      if (fault) throw new RigError(fault);
    },
  };
}
