// Labels a cluster and applies a profile, says what it sees, and dies with no chance to clean up.
import { readFileSync, writeSync } from "node:fs";
import { kubeconfigProvider } from "../../../harness/providers/kubeconfig/provider.ts";
import { SVELTOS_LIB_API } from "../../../harness/sveltos/names.ts";
import { ADDON_PROFILE, startProvider } from "../../support/provider-run.ts";

const { needs, options } = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
const { fleet } = await startProvider(kubeconfigProvider, needs, options);
const { client, beforeWrite } = fleet.cluster("management");
const { name, ...kind } = ADDON_PROFILE;
await beforeWrite?.(ADDON_PROFILE);
const profile = await client.apply({ ...kind, metadata: { name }, spec: {} });
const pilot = await client.get({
  apiVersion: SVELTOS_LIB_API,
  kind: "SveltosCluster",
  ...fleet.cluster("pilot").registeredAs,
});
writeSync(1, `${pilot?.metadata.labels?.environment} ${profile.metadata.name}`);
process.kill(process.pid, "SIGKILL");
