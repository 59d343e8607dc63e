import { readFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { parseDocument } from "yaml";
import { z } from "zod";
import { decodeText, reading } from "../../files/text.ts";
import { InputError } from "../../util/errors.ts";
import { formatPath, type PathSegment } from "../../util/field-path.ts";

// To Go, null, empty and absent are one. What is missing matters only in the context that is used.
const text = z.string().nullish();
const flag = z.boolean().nullish();
const listOf = <S extends z.ZodType>(item: S): z.ZodType<z.output<S>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const cluster = z.object({
  server: text,
  "certificate-authority": text,
  "certificate-authority-data": text,
  "insecure-skip-tls-verify": flag,
  "tls-server-name": text,
  "proxy-url": text,
  "disable-compression": flag,
  extensions: listOf(z.object({ name: text, extension: z.unknown().optional() })),
});

const exec = z.object({
  apiVersion: text,
  command: text,
  args: listOf(z.string()),
  env: listOf(z.object({ name: z.string(), value: text })),
  installHint: text,
  provideClusterInfo: flag,
  interactiveMode: text,
});

const user = z.object({
  token: text,
  tokenFile: text,
  /** Not kubectl's, but that of the JavaScript client. */
  "token-file": text,
  username: text,
  password: text,
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
  as: text,
  "as-uid": text,
  "as-groups": z.array(z.string()).nullish(),
  "as-user-extra": z.record(z.string(), z.array(z.string())).nullish(),
  "auth-provider": z.looseObject({ name: text }).nullish(),
  exec: exec.nullish(),
});

const kubeconfig = z.object({
  "current-context": text,
  clusters: listOf(z.object({ name: text, cluster: cluster.nullish() })),
  users: listOf(z.object({ name: text, user: user.nullish() })),
  contexts: listOf(z.object({ name: text, context: z.object({ cluster: text, user: text }).nullish() })),
});

export type ClusterConfig = z.output<typeof cluster>;
export type UserConfig = z.output<typeof user>;
export type ExecConfig = z.output<typeof exec>;

export interface ContextConfig {
  name: string;
  /** Undefined if the file lacks it. Paths in both are absolute. */
  cluster: ClusterConfig | undefined;
  user: UserConfig | undefined;
}

/** The client library's reader drops `tokenFile` and `extensions`, and refuses files that kubectl takes. */
export function readKubeconfig(file: string): { current: string; contexts: ContextConfig[] } {
  const config = parseKubeconfig(file);
  const beside = (path: string | null | undefined): string | undefined =>
    path ? resolve(dirname(file), path) : undefined;
  for (const { cluster } of config.clusters)
    if (cluster) cluster["certificate-authority"] = beside(cluster["certificate-authority"]);
  for (const { user } of config.users) {
    if (!user) continue;
    user.tokenFile ||= user["token-file"];
    for (const key of ["tokenFile", "client-certificate", "client-key"] as const) user[key] = beside(user[key]);
    // A bare name is looked up in PATH.
    if (user.exec?.command?.includes(sep)) user.exec.command = beside(user.exec.command);
  }
  const contexts = config.contexts.map(({ name, context }) => {
    const named = config.users.find((one) => one.name === context?.user);
    return {
      name: name ?? "",
      cluster: config.clusters.find((one) => one.name === context?.cluster)?.cluster ?? undefined,
      user: context?.user && !named ? undefined : (named?.user ?? {}),
    };
  });
  return { current: config["current-context"] ?? "", contexts };
}

/** The bytes of a field that may be given inline, in base64, or as a path. */
export function dataOrFile(data: string | null | undefined, file: string | null | undefined): Buffer | undefined {
  if (data) return Buffer.from(data, "base64");
  return file ? reading(file, () => readFileSync(file)) : undefined;
}

/** A parser's own message may quote the file, credentials included. */
function parseKubeconfig(file: string): z.output<typeof kubeconfig> {
  const source = decodeText(reading(file, () => readFileSync(file)));
  const document = parseDocument(source, { merge: true, uniqueKeys: false });
  const refusal = (cause: string, line?: number): InputError =>
    new InputError(`not a readable kubeconfig: ${cause}`, { file, ...(line && { line }) });
  const [error] = document.errors;
  if (error) throw refusal("not valid YAML or JSON", error.linePos?.[0].line);
  let value: unknown;
  try {
    value = document.toJS();
  } catch {
    throw refusal("it has an alias with no anchor");
  }
  const result = kubeconfig.safeParse(value ?? {});
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw refusal(`${formatPath((issue?.path ?? []) as PathSegment[]) || "its top level"}: ${issue?.message}`);
}
