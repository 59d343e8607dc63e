import { expect, test } from "vitest";
import { z } from "zod";
import { shippedObjects, sveltosPart } from "../../harness/providers/embedded/provision/controller.ts";
import { profileSpecSchema } from "../../harness/sveltos/profile-schema.ts";
import { SVELTOS_VERSIONS, VERSION_NAMES } from "../../harness/sveltos/versions.ts";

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

async function specOf(version, kind = "ClusterProfile") {
  const how = { progress: console.error, signal: new AbortController().signal };
  const objects = await shippedObjects(await sveltosPart("objects", version, how));
  const served = objects.find(({ spec }) => spec?.names?.kind === kind).spec.versions.filter(({ served }) => served);
  expect(served.map(({ name }) => name)).toEqual(["v1beta1"]);
  return served[0].schema.openAPIV3Schema.properties.spec;
}

const fieldsOf = (schema) => new Map(outline(schema).map((line) => [line.split(" ")[0].slice("spec.".length), line]));

// The controller's build may hold the cache's lock.
const MINUTES_30 = 30 * 60_000;

test.for(["ClusterProfile", "Profile"])(
  "the offline schema has the fields of the latest %s CRD",
  { timeout: MINUTES_30 },
  async (kind) => {
    const real = outline(await specOf(VERSION_NAMES.at(-1), kind));
    expect(outline(z.toJSONSchema(profileSpecSchema, { io: "input" }))).toEqual(real);
  },
);

test.for(VERSION_NAMES)(
  "the record of %s says how its CRD differs from the one before",
  { timeout: MINUTES_30 },
  async (version) => {
    const index = VERSION_NAMES.indexOf(version);
    const spec = await specOf(version);
    const [now, was] = [fieldsOf(spec), fieldsOf(await specOf(VERSION_NAMES[Math.max(index - 1, 0)]))];
    const added = [...now.keys()].filter((path) => !was.has(path));
    const { adds, relaxes } = SVELTOS_VERSIONS[version];
    expect(adds.toSorted()).toEqual(
      added.filter((path) => !added.some((outer) => path.startsWith(`${outer}.`))).sort(),
    );
    expect([...was].filter(([path, line]) => now.get(path) !== line).map(([path]) => path)).toEqual(relaxes);

    const defaults = Object.entries(spec.properties.helmCharts.items.properties.options.properties).flatMap(
      ([parent, one]) =>
        [
          [`options.${parent}`, one],
          ...Object.entries(one.properties ?? {}).map(([key, field]) => [`${parent}.${key}`, field]),
        ].flatMap(([path, field]) => (field.default ? [[path, field.default]] : [])),
    );
    const recorded = VERSION_NAMES.slice(0, index + 1).map((name) => SVELTOS_VERSIONS[name].defaults);
    expect(Object.assign({}, ...recorded)).toEqual(Object.fromEntries(defaults));
  },
);
