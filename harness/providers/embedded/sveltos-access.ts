import { issueToken } from "../shared/credentials.ts";
import { kubeconfigText } from "../shared/kubeconfig-text.ts";
import type { EmbeddedContext } from "./context.ts";
import { accessAs, type ControlPlane } from "./control-plane.ts";
import type { Relays } from "./links.ts";
import type { StandIns } from "./stand-ins/contract.ts";

/** Through a relay, and with a token that can be revoked, only where a step needs that. */
export async function kubeconfigForSveltos(
  { needs, supervisor, signal }: EmbeddedContext,
  plane: ControlPlane,
  links: Relays,
  standIns: StandIns,
): Promise<string> {
  const access = accessAs(plane, "sveltos");
  const server = await links.route({ cluster: plane.name }, plane.server);
  if (server !== plane.server) await standIns.admit(server);
  const { token } = needs.revocable?.includes(plane.name) ? await issueToken(plane.client, signal) : access;
  const kubeconfig = kubeconfigText([{ ...access, server, token }]);
  for (const secret of [token, kubeconfig]) supervisor.keepSecret(secret);
  return kubeconfig;
}
