import { expect, onTestFinished, test } from "vitest";
import { canIsolate } from "../../../harness/host/isolate.ts";
import { faultsOf } from "../../../harness/providers/shared/probes.ts";
import { PATIENTLY } from "../../host/sandbox.ts";
import { startTestFleet } from "../../support/fleet.ts";
import { programPath } from "../../support/programs.ts";
import { LOOPBACK, listeningAddresses } from "./observe.ts";

test("Argo CD listens on loopback only, or the receipt is told, and its parts are probed", async () => {
  const { fleet, supervisor, components, accommodations, stop } = await startTestFleet({ capabilities: ["argocd"] });
  onTestFinished(stop);
  const isolated = await canIsolate(await programPath("bwrap"));
  const everyInterface = expect.stringMatching(/^0+$/);
  expect((await listeningAddresses(supervisor)).sort()).toEqual(isolated ? [LOOPBACK] : [everyInterface, LOOPBACK]);
  expect(accommodations.filter((text) => !text.includes("etcd snapshot"))).toEqual(
    isolated ? [] : [expect.stringContaining("on every interface")],
  );
  expect(components).toContainEqual(expect.objectContaining({ name: "argocd", kind: "real" }));
  expect(await faultsOf(fleet.probes)).toEqual([]);

  process.kill(supervisor.children().find(({ name }) => name === "argocd-repo-server").pid, "SIGKILL");
  await expect.poll(async () => (await faultsOf(fleet.probes)).join(), PATIENTLY).toContain("argocd-repo-server");
});
