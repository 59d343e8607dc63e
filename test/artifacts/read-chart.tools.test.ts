import { execFileSync } from "node:child_process";
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { archiveOfChart } from "../../harness/artifacts/chart.ts";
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

async function render(chart: string): Promise<string> {
  const env = { HOME: folderWith({}) };
  return execFileSync(await programPath("helm"), ["template", "a", chart], { encoding: "utf8", env, stdio: "pipe" });
}

test.each(["1.0", '"1.0"', "1.10", "7", "2024.01.15", "v1.2-rc.1+b"])(
  "our package of a chart at version %s renders as its directory does",
  async (version) => {
    const folder = folderWith({
      "Chart.yaml": `apiVersion: v2\r\nname: app\r\nversion: ${version}\r\ndeprecated: no\r\nkeywords: [\r\na]#b\r\n`,
      "values.yaml": 'a:\r\n  b: [\r\n"c\r\nd"]\r\n  e: |\r\n    f\r\n',
      "files/run.bat": "\uFEFFa\r\nb\rc\n",
      "files/wide.txt": Buffer.from("\uFEFFa\r\n", "utf16le"),
      "templates/a.yaml": `# version {{ .Chart.Version }} {{ toJson .Values }}
{{ range $path, $_ := .Files }}# {{ $path }} {{ $.Files.Get $path | b64enc }}
{{ end }}`,
    });
    symlinkSync(folderWith({ "shared.conf": "x\r\n" }), join(folder, "common"));
    const chart = readChart(folder);
    const archive = join(folderWith({}), "app.tgz");
    writeFileSync(archive, await archiveOfChart(chart));
    const rendered = await render(folder);
    expect(rendered).toContain(`# version ${chart.version} {"a":{"b":["c d"],"e":"f\\n"}}\n# common/shared.conf eA0K`);
    expect(chart.defaults).toEqual({ a: { b: ["c d"], e: "f\n" } });
    expect(await render(archive)).toBe(rendered);
  },
);
