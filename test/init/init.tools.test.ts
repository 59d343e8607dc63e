import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { z } from "zod";
import { cacheDir } from "../../harness/host/cache.ts";
import { folderWith } from "../files/scratch.ts";
import { startChartRepository, tinyChart } from "../support/chart-repository.ts";
import { programPath } from "../support/programs.ts";
import { helmChart, init } from "./planned.ts";
import { DETECTS, PROD, profile } from "./profiles.ts";

test("the shipped profile gets a pilot, a widening and a drift, and its chart is found", async () => {
  const { plan, reach, drift, text } = await init("manifests/addon/staging.yaml");
  expect(plan.clusters.map(({ name, labels }) => [name, labels])).toEqual([
    ["pilot", { environment: "staging", rollout: "pilot" }],
    ["second", { environment: "staging" }],
    ["bystander", { environment: "other" }],
  ]);
  expect(reach).toEqual(["pilot: pilot", "widen: second", "drift: pilot,second"]);
  expect(plan.revisions[1].changed).toEqual(plan.steps[1].changesOnly);
  expect(drift).toMatchObject({ target: { namespace: "addon", name: "admission" }, set: { "spec.replicas": 1 } });
  const schema = /^# yaml-language-server: \$schema=(\S+)\n/.exec(text)[1];
  const editorSchema = z.fromJSONSchema(JSON.parse(readFileSync(fileURLToPath(schema), "utf8")));
  expect(editorSchema.safeParse(parse(text)).error).toBeUndefined();
  expect(editorSchema.safeParse(parse(text.replace("reaches: [", "reachs: ["))).success).toBe(false);
});

test("the pilot's label is never one that the selector uses", async () => {
  const { plan } = await init("manifests/addon/pilot.yaml");
  expect(plan.steps[1].changesOnly).toEqual(["spec.clusterSelector.matchLabels.fleetproof-rollout"]);
});

describe("charts", () => {
  test("an outside chart is pinned, and rendered for the drift", async () => {
    await programPath("helm");
    const cache = folderWith({});
    symlinkSync(join(cacheDir(), "programs"), join(cache, "programs"));
    vi.stubEnv("FLEETPROOF_CACHE", cache);
    const server = await startChartRepository([tinyChart("app", "1.0.0")]);
    onTestFinished(async () => {
      vi.unstubAllEnvs();
      await server.stop();
    });
    const { lockFile, drift } = await init([profile({ ...PROD, ...DETECTS, ...helmChart(server.repository) })]);
    expect(readFileSync(lockFile, "utf8")).toContain(`${server.repository}/files/app-1.0.0.tgz`);
    expect(drift.target).toEqual({ apiVersion: "v1", kind: "ConfigMap", namespace: "sales", name: "shop" });
  });

  test("--source and --chart need no repository, and pin nothing", async () => {
    const chart = folderWith(tinyChart("app", "1.0.0").files);
    const objects = [profile({ ...PROD, ...DETECTS, ...helmChart("https://127.0.0.1:1/charts") })];
    const copied = await init(objects, { overrides: { app: chart } });
    expect([copied.drift.target.name, copied.plan.sources.length]).toEqual(["shop", 1]);
    expect(readdirSync(dirname(copied.file))).toEqual(["web.yaml"]);
    const local = await init(objects, { charts: [chart] });
    expect([local.drift.target.name, local.plan.sources.length, local.plan.charts.length]).toEqual(["shop", 0, 1]);
  });
});
