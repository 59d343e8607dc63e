import { isProviderName, PROVIDER_NAMES, type ProviderName } from "../plan/fleet.ts";
import { InputError } from "../util/errors.ts";
import type { Provider } from "./provider.ts";

const PROVIDERS: Record<ProviderName, () => Promise<Provider>> = {
  embedded: async () => (await import("./embedded/provider.ts")).embeddedProvider,
  kind: async () => (await import("./kind/provider.ts")).kindProvider,
  kubeconfig: async () => (await import("./kubeconfig/provider.ts")).kubeconfigProvider,
};

/** Imports only the provider that is asked for. */
export async function loadProvider(
  name: string = process.platform === "linux" ? "embedded" : "kind",
): Promise<Provider> {
  if (!isProviderName(name)) throw new InputError(`unknown provider "${name}"; there are ${PROVIDER_NAMES.join(", ")}`);
  return PROVIDERS[name]();
}
