import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readChart } from "../../harness/artifacts/read-chart.ts";
import { folderWith } from "../files/scratch.ts";
import { programPath } from "../support/programs.ts";

const CHART = {
  "Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.2.3\n",
  "values.yaml": "replicas: 1\n",
  "templates/a.yaml": "# a\n",
};

test("takes the files that the real Helm packages", async () => {
  const extras = "a.bak f/a.bak docs/a f/docs top f/top f/x1 f/x4 f/g/x1 templates/.swp README.md".split(" ");
  const folder = folderWith({
    ...CHART,
    ...Object.fromEntries(extras.map((path) => [path, "x"])),
    ".helmignore": "# comment\r\n*.bak\r\ndocs/\r\n/top\r\nf/x[1-3]\r\n",
  });
  const out = folderWith({});
  execFileSync(await programPath("helm"), ["package", folder, "--destination", out], { env: { HOME: out } });
  const packaged = execFileSync("tar", ["-tzf", join(out, "app-1.2.3.tgz")], { encoding: "utf8" });
  const ours = Object.keys(readChart(folder).files).map((path) => `app/${path}`);
  expect(ours.sort()).toEqual(packaged.trim().split("\n").sort());
});
