import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { fleetproof } from "./command.ts";
import { printTable, seconds, timed } from "./figures.ts";

/** What a scenario has beyond one cluster and one chart. */
interface Input {
  values?: string;
  policies?: object[];
  clusters?: number;
  /** Rollouts after the first. */
  edits?: object[];
}

const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i));
const keys = (count: number, value: number) => Object.fromEntries(times(count, (i) => [`k${i}`, value]));
const steps = (count: number, more = {}): object[] => times(count, (i) => ({ values: { n1: i }, ...more }));
const configMap = (name: string, data: object) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name }, data });

const GROWING: Record<string, [sizes: number[], make: (size: number) => Input]> = {
  "gated steps": [[100, 400], (size) => ({ edits: steps(size, { gate: { soak: "1s" } }) })],
  "policy objects": [[2000, 8000], (size) => ({ policies: times(size, (i) => configMap(`c${i}`, { a: "b" })) })],
  "changed values": [
    [5000, 20_000],
    (size) => ({ values: stringify(keys(size, 1)), edits: [{ values: keys(size, 2) }] }),
  ],
};

const REFUSED: Record<string, () => Input> = {
  "an alias bomb": () => ({
    values: `a0: &a0 x\n${times(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]\n`).join("")}`,
  }),
  "1 MB of text, aliased 10,000 times": () => ({ values: `a: &a ${"x".repeat(1e6)}\nb: [${"*a,".repeat(10_000)}]` }),
  "a million levels of nesting": () => ({ values: `a: ${"[".repeat(1e6)}${"]".repeat(1e6)}` }),
  "a list of 4 million items": () => ({ values: `a: [${"1,".repeat(4e6)}]` }),
  "70 clusters by 200 steps": () => ({ clusters: 70, edits: steps(200) }),
};

/** How `plan` grows with its input, and how soon it refuses too much. Each as a whole process, with a 512 MB heap. */
export async function measureGrowth(out: string): Promise<void> {
  const rows = [await planRow("one step", {}, 0, out)];
  for (const [what, [sizes, make]] of Object.entries(GROWING))
    for (const size of sizes) rows.push(await planRow(`${size} ${what}`, make(size), 0, out));
  for (const [what, make] of Object.entries(REFUSED)) rows.push(await planRow(`refuses ${what}`, make(), 2, out));
  printTable("plan", ["Input", "Time"], rows);
}

async function planRow(name: string, input: Input, status: number, out: string): Promise<string[]> {
  const file = writeScenario(input, mkdtempSync(join(out, "plan-")));
  const { ms, result } = await timed(() => fleetproof(["plan", file], { NODE_OPTIONS: "--max-old-space-size=512" }));
  if (result.exitCode !== status) throw new Error(`${name}: plan exited with ${result.exitCode}:\n${result.stderr}`);
  return [name, seconds(ms)];
}

function writeScenario({ values = "a: 1", policies, clusters = 1, edits = [] }: Input, folder: string): string {
  const chart = { repositoryURL: "https://charts.example", repositoryName: "a", chartName: "a", chartVersion: "1.0.0" };
  const spec = {
    clusterSelector: { matchLabels: { ring: "one" } },
    helmCharts: [{ ...chart, releaseName: "a", releaseNamespace: "a", values }],
    policyRefs: policies && [{ kind: "ConfigMap", namespace: "default", name: "policies" }],
  };
  const held = policies ? [configMap("policies", { all: policies.map((one) => stringify(one)).join("---\n") })] : [];
  const profile = {
    apiVersion: "config.projectsveltos.io/v1beta1",
    kind: "ClusterProfile",
    metadata: { name: "a" },
    spec,
  };
  writeFileSync(join(folder, "profile.json"), JSON.stringify([...held, profile]));
  const rollouts = [{ file: "profile.json" }, ...edits.map((edit) => ({ record: "a", ...edit }))];
  const scenario = {
    apiVersion: "fleetproof/v1",
    kind: "Scenario",
    name: "growth",
    clusters: [{ name: "edge", count: clusters, labels: { ring: "one" } }],
    steps: rollouts.map((rollout) => ({ rollout: { ...rollout, approval: { by: "ops" }, reaches: ["edge"] } })),
  };
  writeFileSync(join(folder, "scenario.yaml"), JSON.stringify(scenario));
  return join(folder, "scenario.yaml");
}
