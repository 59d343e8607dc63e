import { join } from "node:path";
import { expect } from "vitest";
import { readDocument } from "../../harness/files/documents.ts";
import { initScenario } from "../../harness/init/init.ts";
import { makePlan } from "../../harness/scenario/make-plan.ts";
import { folderWith } from "../files/scratch.ts";
import { yamlOf } from "./profiles.ts";

export const fileOf = (objects) => join(folderWith({ "my profile.yaml": yamlOf(objects) }), "my profile.yaml");

/** Runs init, and plans the file that it wrote. */
export async function init(input, options = {}) {
  const file = Array.isArray(input) ? fileOf(input) : input;
  const how = { progress: () => undefined, signal: new AbortController().signal };
  const written = await initScenario(file, { out: folderWith({}), charts: [], overrides: {}, ...how, ...options });
  const { plan, warnings } = await makePlan(readDocument(written.file), written.file);
  expect(warnings).toEqual([]);
  const reach = plan.steps.map((step) => `${step.name}: ${step.reaches ?? step.clusters}`);
  return { ...written, plan, reach, drift: plan.steps.find(({ name }) => name === "drift") };
}

export const helmChart = (repositoryURL, more = {}) => ({
  helmCharts: [
    {
      repositoryURL,
      repositoryName: "ours",
      chartName: "ours/app",
      chartVersion: "1.0.0",
      releaseName: "shop",
      releaseNamespace: "sales",
      ...more,
    },
  ],
});
