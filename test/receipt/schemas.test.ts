import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonSchemas } from "../../harness/receipt/json-schemas.ts";
import { packagePath } from "../../harness/util/package-root.ts";

test.each(Object.entries(jsonSchemas()))("schemas/%s is what `npm run schemas` writes", (name, text) => {
  expect(JSON.parse(readFileSync(packagePath(`schemas/${name}`), "utf8"))).toEqual(JSON.parse(text));
});
