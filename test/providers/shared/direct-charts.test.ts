import { expect, onTestFinished, test } from "vitest";
import { archiveOfChart } from "../../../harness/artifacts/chart.ts";
import { loadProvider } from "../../../harness/providers/load.ts";
import { digestOf } from "../../../harness/util/digest.ts";
import { startChartRepository, tinyChart } from "../../support/chart-repository.ts";

test.each(["kind", "kubeconfig"])("on %s, a chart's repository itself must hold the locked bytes", async (name) => {
  const origin = await startChartRepository([tinyChart("app", "1.0.0")]);
  onTestFinished(origin.stop);
  const request = { kind: "chart", name: "app", repository: origin.repository, chart: "app", version: "1.0.0" };
  const chart = { request, name: "app", digest: digestOf(await archiveOfChart(tinyChart("app", "1.0.0"))) };
  const admit = async (locked = true) =>
    (await loadProvider(name)).admitCharts([{ ...chart, locked }], new AbortController().signal);

  expect(await admit()).toEqual([expect.stringContaining("checked at the start of the run only")]);
  await expect(admit(false)).rejects.toThrow("--source app cannot be used here");
  await origin.publish([tinyChart("app", "1.0.0", "changed")]);
  await expect(admit()).rejects.toMatchObject({ name: "InputError", message: expect.stringContaining("mismatch") });
  await origin.stop();
  expect(await admit()).toEqual([expect.stringContaining("could not reach it")]);
});
