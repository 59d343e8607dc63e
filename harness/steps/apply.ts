import { z } from "zod";
import { storedClaim } from "../claims/objects/written.ts";
import { describeRef, MANAGEMENT, refOf } from "../kube/objects.ts";
import { hashSecrets } from "../kube/secrets.ts";
import { isProfile } from "../sveltos/names.ts";
import { json, someClusters, text } from "./fields/common.ts";
import { changeFields } from "./fields/step.ts";
import { defineStep, describeWrites } from "./model/step-kind.ts";

export const apply = defineStep({
  fields: changeFields.extend({
    clusters: someClusters,
    file: text.optional(),
    objects: z.array(json).min(1).optional().describe("Kubernetes objects, in place of a file"),
  }),
  plan(input, planner, at) {
    const objects = planner.objectsOf(input, at);
    const place = [...at, input.file === undefined ? "objects" : "file"];
    const clusters = planner.writesTo(input.clusters, objects.map(refOf), at, place);
    const profile = clusters.includes(MANAGEMENT) && objects.find(isProfile);
    if (profile) planner.refuse(place, `${describeRef(refOf(profile))} needs an approval; use a \`rollout\` step`);
    return { clusters, objects: objects.map((object) => hashSecrets(object, object.kind, [], planner.secrets)) };
  },
  writes: ({ clusters, objects }) => describeWrites("apply", objects.map(refOf), clusters),
  act: ({ clusters, objects }, context) => context.apply(clusters, objects),
  claims: ({ clusters, objects }) =>
    clusters.map((cluster) => storedClaim("The step's objects are applied", objects.map(refOf), cluster)),
});
