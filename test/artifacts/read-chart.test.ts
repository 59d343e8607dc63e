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

test("follows a link inside the chart, and refuses one that leaves it or loops", () => {
  const linked = (target) => {
    const folder = folderWith(CHART);
    symlinkSync(target, join(folder, "templates/link"));
    return readChart(folder);
  };
  expect(linked("a.yaml").files["templates/link"]).toBe("# a\n");
  expect(refusal(() => linked(fileWith("x")))).toContain("leaves the chart");
  expect(refusal(() => linked(".."))).toContain("a directory that holds it");
});

test("says what a chart lacks", () => {
  expect(refusal(() => readChart(folderWith({})))).toContain("no Chart.yaml");
  expect(refusal(() => chartWith({ "Chart.yaml": "name: app\nversion: 1.10" }))).toContain('write "1.10"');
  const needy = { "Chart.yaml": `${CHART["Chart.yaml"]}dependencies:\n- {name: db, version: 1.0.0}` };
  expect(refusal(() => chartWith(needy))).toMatch(/Chart\.yaml:5: the dependency db .*helm dependency build/);
  expect(chartWith({ ...needy, "charts/db/Chart.yaml": "name: db" }).name).toBe("app");
});
