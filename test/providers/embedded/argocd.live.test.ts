import { expect, onTestFinished, test } from "vitest";
import { canIsolate } from "../../../harness/host/isolate.ts";
import { startTestFleet } from "../../support/fleet.ts";
import { programPath } from "../../support/programs.ts";
import { listeningAddresses } from "./observe.ts";

test("Argo CD listens on loopback only, or the receipt is told", async () => {
  const { supervisor, accommodations, stop } = await startTestFleet({ capabilities: ["argocd"] });
  onTestFinished(stop);
  const isolated = await canIsolate(await programPath("bwrap"));
  expect(await listeningAddresses(supervisor)).toHaveLength(isolated ? 1 : 2);
  expect(accommodations).toHaveLength(isolated ? 0 : 1);
});
