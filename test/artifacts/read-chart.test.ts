import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readChart } from "../../harness/artifacts/read-chart.ts";
import { fileWith, folderWith, refusal } from "../files/scratch.ts";

const CHART = {
  "Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.2.3\n",
  "values.yaml": "replicas: 1\n",
  "templates/a.yaml": "# a\n",
};
const chartWith = (files) => readChart(folderWith({ ...CHART, ...files }));

test("the digest follows the content, not how it was saved", () => {
  const { digest, ...chart } = chartWith({});
  expect(chart).toEqual({ name: "app", version: "1.2.3", files: CHART, defaults: { replicas: 1 } });
  expect(chartWith({ "templates/a.yaml": "\uFEFF# a\r\n", ".git/HEAD": "x" }).digest).toBe(digest);
  expect(chartWith({ "values.yaml": Buffer.from("\uFEFFreplicas: 1\r\n", "utf16le") }).digest).toBe(digest);
  expect(chartWith({ "templates/a.yaml": "# b\n" }).digest).not.toBe(digest);
});

test("keeps binary files whole, and gives no defaults that are in doubt", () => {
  const chart = chartWith({ "icon.png": Buffer.from([0x89, 13, 10, 0]), "values.yaml": "enabled: yes" });
  expect(chart.files["icon.png"]).toEqual({ base64: "iQ0KAA==" });
  expect(chart.defaults).toBeUndefined();
});

test("follows links, warns of one that leaves the chart, and refuses a loop", () => {
  const warnings: string[] = [];
  const linked = (target) => {
    const folder = folderWith(CHART);
    symlinkSync(target, join(folder, "templates/link"));
    return readChart(folder, (warning) => warnings.push(warning));
  };
  expect(linked("a.yaml").files["templates/link"]).toBe("# a\n");
  expect(linked(fileWith("x")).files["templates/link"]).toBe("x");
  expect(warnings).toEqual([expect.stringContaining("the link templates/link leaves the chart")]);
  expect(refusal(() => linked(".."))).toContain("a directory that holds it");
});

test("line ends count only in data for .Files", () => {
  const digestWith = (path, text) => chartWith({ [path]: text }).digest;
  const counts = (path) => digestWith(path, "a: 1\r\n") !== digestWith(path, "a: 1\n");
  const paths = ["README.md", "crds/a.yaml", "charts/db/values.yaml", "charts/db/run.bat", "files/values.yaml"];
  expect(paths.filter(counts)).toEqual(["charts/db/run.bat", "files/values.yaml"]);
});

test("refuses a chart that is too large", () => {
  const part = Buffer.alloc(11 * 2 ** 20);
  expect(refusal(() => chartWith({ a: part, b: part, c: part }))).toContain("past the limit of 10000 files and 32");
});

test("says what a chart lacks", () => {
  expect(refusal(() => readChart(folderWith({})))).toContain("no Chart.yaml");
  expect(refusal(() => chartWith({ "Chart.yaml": "name: app\nversion: 1.2345670" }))).toContain('write "1.2345670"');
  const needy = { "Chart.yaml": `${CHART["Chart.yaml"]}dependencies:\n- {name: db, version: 1.0.0}` };
  expect(refusal(() => chartWith(needy))).toMatch(/Chart\.yaml:5: the dependency db .*helm dependency build/);
  expect(chartWith({ ...needy, "charts/db/Chart.yaml": "name: db" }).name).toBe("app");
});
