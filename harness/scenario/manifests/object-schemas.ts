import { z } from "zod";
import { suggest } from "../../files/suggest.ts";
import { groupOf, type KindRef, SUBDOMAIN } from "../../kube/objects.ts";
import { isProfile, SVELTOS_CONFIG_API } from "../../sveltos/names.ts";
import { profileSpecSchema } from "../../sveltos/profile-schema.ts";

const PROFILE_KINDS = ["ClusterProfile", "Profile"];

const textMap = z.record(z.string(), z.string()).optional();
const base64 = z.string().refine((text) => z.base64().safeParse(text.replaceAll("\n", "")).success, {
  error: "this is not base64; encode it, or move it to the field for plain text",
});
const metadata = z.strictObject({
  name: z.string().min(1),
  generateName: z.string().optional(),
  namespace: z.string().optional(),
  labels: textMap,
  annotations: textMap,
  finalizers: z.array(z.string()).optional(),
});
const kindName = z
  .string()
  .regex(/^[A-Za-z][A-Za-z0-9-]*$/, { error: "a kind is one word of plain letters and digits", abort: true });
const header = { apiVersion: z.string().min(1), kind: kindName, metadata };
const namedHeader = {
  ...header,
  metadata: metadata.extend({
    name: z.string().max(253).regex(SUBDOMAIN, 'a name has lower-case letters, digits, "-" and "." only'),
  }),
};

const profile = z.strictObject({ ...namedHeader, spec: profileSpecSchema });
const oldProfile = z.looseObject({
  apiVersion: z.literal(SVELTOS_CONFIG_API, {
    error:
      `Sveltos serves profiles only as ${SVELTOS_CONFIG_API}; write that, ` +
      "and write a clusterSelector such as env=prod as {matchLabels: {env: prod}}",
  }),
});
const configMap = z.strictObject({
  ...namedHeader,
  data: textMap,
  binaryData: z.record(z.string(), base64).optional(),
  immutable: z.boolean().optional(),
});
const secret = z.strictObject({
  ...namedHeader,
  type: z.string().optional(),
  data: z.record(z.string(), base64).optional(),
  stringData: textMap,
  immutable: z.boolean().optional(),
});
const otherObject = z.looseObject(header).superRefine(({ apiVersion, kind }, context) => {
  const hint = groupOf(apiVersion) === groupOf(SVELTOS_CONFIG_API) ? suggest(kind, PROFILE_KINDS) : "";
  if (hint && !/^Cluster(Promotion|Report)$/.test(kind)) {
    context.addIssue({ code: "custom", path: ["kind"], message: `Sveltos has no such kind${hint}` });
  }
});

/** What can be checked of an object with no server to ask. */
export function schemaFor(object: KindRef): z.ZodType {
  if (isProfile(object)) return object.apiVersion === SVELTOS_CONFIG_API ? profile : oldProfile;
  if (object.apiVersion === "v1" && object.kind === "ConfigMap") return configMap;
  if (object.apiVersion === "v1" && object.kind === "Secret") return secret;
  return otherObject;
}
