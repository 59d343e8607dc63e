import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDocuments } from "../../harness/files/documents.ts";
import { programPath } from "../support/programs.ts";
import { folderWith } from "./scratch.ts";

test("unquoted scalars are read as the real Helm reads them", async () => {
  const spelling = fc.string({ unit: fc.constantFrom(..."0011789_.-+exob"), minLength: 1, maxLength: 5 });
  const scalars = [...fc.sample(spelling, { seed: 3, numRuns: 1500 }), ..."y N yes oN Off ~ Null 0X1f 1:30".split(" ")];
  const usable = scalars.filter((scalar) => scalar !== "-");
  const values = usable.map((scalar, index) => `k${index}: ${scalar}`).join("\n");
  const chart = folderWith({
    "Chart.yaml": "{apiVersion: v2, name: probe, version: 1.0.0}",
    "values.yaml": values,
    "templates/out.yaml": "# {{ toJson .Values }}\n",
  });
  const output = execFileSync(await programPath("helm"), ["template", chart], {
    encoding: "utf8",
    env: { HOME: chart },
  });
  const helm = JSON.parse(/^# (\{.*)$/m.exec(output)[1]);
  const [{ value: ours }] = parseDocuments(values, "values.yaml", { lenient: true });
  // Helm drops a null.
  const differing = usable.filter((_, index) => (helm[`k${index}`] ?? null) !== ours[`k${index}`]);
  expect(differing).toEqual([]);
});
