import { PROVIDER_NAMES } from "../plan/fleet.ts";
import { InputError } from "../util/errors.ts";
import type { Provider } from "./provider.ts";

/** Imports only the provider that is asked for. */
export async function loadProvider(
  name: string = process.platform === "linux" ? "embedded" : "kind",
): Promise<Provider> {
  if (name === "embedded") return (await import("./embedded/provider.ts")).embeddedProvider;
  if (name === "kind") return (await import("./kind/provider.ts")).kindProvider;
  if (name === "kubeconfig") return (await import("./kubeconfig/provider.ts")).kubeconfigProvider;
  throw new InputError(`unknown provider "${name}"; there are ${PROVIDER_NAMES.join(", ")}`);
}
