import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sveltosPart } from "../../harness/providers/embedded/provision/controller.ts";
import { pushImage } from "../support/image.ts";
import { startOpenRegistry } from "../support/registry.ts";
import { expectPass, fleetproof, runScenario } from "../support/run.ts";

test.concurrent("the main proof passes on v1.14.0, with a controller that is taken from the user's image", async ({
  onTestFinished,
}) => {
  const built = await sveltosPart("manager", "v1.14.0", {
    progress: console.error,
    signal: new AbortController().signal,
  });
  const registry = await startOpenRegistry();
  onTestFinished(registry.stop);
  const digest = await pushImage(registry.url, "controller", [{ manager: readFileSync(built.path) }]);
  const component = `addon-controller=oci://${registry.host}/controller:mine`;
  const run = await runScenario("scenarios/pilot-then-widen.yaml", [
    "--sveltos-version",
    "v1.14.0",
    "--component",
    component,
  ]);

  expectPass(run);
  expect(run.receipt.supplied).toEqual([`addon-controller ${built.digest}`]);
  expect(run.receipt.components[0]).toMatchObject({ version: "unknown", note: expect.stringContaining(digest) });
  expect(await fleetproof(["reproduce", run.file])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("give it with --component"),
  });
});

test.concurrent("Sveltos is upgraded under a deployed fleet", async () => {
  const run = await runScenario("scenarios/sveltos-upgrade.yaml");
  expectPass(run);
  const controllers = run.receipt.components.filter(({ name }) => name === "addon-controller");
  expect(controllers.map(({ version }) => version)).toEqual(["v1.12.0", "v1.14.0"]);
});
