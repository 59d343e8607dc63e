import { z } from "zod";
import { storedClaim } from "../claims/objects/written.ts";
import type { KeyPair } from "../evidence/actions.ts";
import type { KubeObject, ObjectRef } from "../kube/objects.ts";
import { name, someClusters, text } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import { defineStep, describeWrites } from "./model/step-kind.ts";

const place = z.strictObject({ namespace: name, name: text });

export const makeAuthority = defineStep({
  fields: changeFields.extend({
    clusters: someClusters,
    secret: place.optional().describe("Gets ca.crt, tls.crt and tls.key"),
    configMap: place.optional().describe("Gets ca.crt alone"),
  }),
  plan({ clusters, secret, configMap }, planner, at) {
    const targets: ObjectRef[] = [
      ...(secret ? [{ apiVersion: "v1", kind: "Secret", ...secret }] : []),
      ...(configMap ? [{ apiVersion: "v1", kind: "ConfigMap", ...configMap }] : []),
    ];
    if (targets.length === 0) planner.refuse(at, "a CA needs a `secret` or a `configMap` to go in");
    return { clusters: planner.writesTo(clusters, targets, at, at), targets };
  },
  writes: ({ clusters, targets }) => describeWrites("apply", targets, clusters),
  act: async ({ clusters, targets }, context) => context.apply(clusters, objectsOf(await context.makeCa(), targets)),
  claims: ({ clusters, targets }) => clusters.map((cluster) => storedClaim("A new CA is stored", targets, cluster)),
});

/** A Secret as cert-manager's CA issuer reads it, or a ConfigMap with the certificate alone. */
function objectsOf({ certificate, key }: KeyPair, targets: ObjectRef[]): KubeObject[] {
  const [encoded, encodedKey] = [certificate, key].map((text) => Buffer.from(text).toString("base64"));
  const secret = { type: "kubernetes.io/tls", data: { "ca.crt": encoded, "tls.crt": encoded, "tls.key": encodedKey } };
  return targets.map(({ apiVersion, kind, ...metadata }) => {
    const content = kind === "Secret" ? secret : { data: { "ca.crt": certificate } };
    return { apiVersion, kind, metadata, ...content } as KubeObject;
  });
}
