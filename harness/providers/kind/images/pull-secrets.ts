import { mkdtemp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { KubeClient } from "../../../clients/kube/client.ts";
import type { KubeObject } from "../../../kube/objects.ts";
import { valueAt } from "../../../util/field-path.ts";
import { isJsonObject, type Json, jsonOf, objectsIn, textOf } from "../../../util/json.ts";
import type { KindContext } from "../context.ts";

/** A Docker configuration directory with the logins of a pod's `imagePullSecrets`, if one of them is for this host. */
export async function loginsOfPod(
  { supervisor, signal }: KindContext,
  client: KubeClient,
  pod: KubeObject,
  host: string,
): Promise<string | undefined> {
  const { namespace } = pod.metadata;
  const secrets = await Promise.all(
    objectsIn(valueAt(pod, "spec.imagePullSecrets"))
      .filter(({ name }) => name)
      .map(({ name }) => client.get({ apiVersion: "v1", kind: "Secret", namespace, name: String(name) }, signal)),
  );
  const auths = Object.fromEntries(
    secrets
      .flatMap((secret) => [valueAt(decoded(secret, ".dockerconfigjson"), "auths"), decoded(secret, ".dockercfg")])
      .flatMap((logins) => (isJsonObject(logins) ? Object.entries(logins) : []))
      .filter(([server]) => server.includes(host)),
  );
  if (Object.keys(auths).length === 0) return undefined;
  const directory = await mkdtemp(join(supervisor.workDir, "logins-"));
  await writeFile(join(directory, "config.json"), JSON.stringify({ auths }), { mode: 0o600 });
  return directory;
}

function decoded(secret: KubeObject | undefined, key: string): Json | undefined {
  return jsonOf(Buffer.from(textOf(valueAt(secret, ["data", key])) ?? "", "base64").toString()) as Json | undefined;
}
