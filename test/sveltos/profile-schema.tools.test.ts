import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { controller } from "../../harness/providers/embedded/provision/controller.ts";
import { profileSpecSchema } from "../../harness/sveltos/profile-schema.ts";

/** One line for each field: its path, its type, whether it is required, and its choices. */
function outline(schema, path = "spec", required = true): string[] {
  // The CRD leaves a selector's operators to the controller.
  const choices = path.endsWith(".operator") ? [] : (schema.enum ?? []);
  const type = schema.type ?? schema.anyOf.map((branch) => branch.type).join("|");
  return [
    [path, type, required ? "required" : "optional", ...choices.toSorted()].join(" "),
    ...(schema.items ? outline(schema.items, `${path}[]`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([key, field]) =>
      outline(field, `${path}.${key}`, schema.required?.includes(key) ?? false),
    ),
  ].sort();
}

test.each(["ClusterProfile", "Profile"])(
  "the offline schema has the fields of the real %s CRD",
  async (kind) => {
    const { objects } = await controller({ progress: console.error, signal: new AbortController().signal });
    const crd = JSON.parse(readFileSync(objects.path, "utf8")).find((object) => object.spec?.names?.kind === kind);
    const served = crd.spec.versions.filter((version) => version.served);
    expect(served.map(({ name }) => name)).toEqual(["v1beta1"]);
    const real = outline(served[0].schema.openAPIV3Schema.properties.spec);
    expect(outline(z.toJSONSchema(profileSpecSchema, { io: "input" }))).toEqual(real);
  },
  // On a cold cache the controller is built first.
  30 * 60_000,
);
