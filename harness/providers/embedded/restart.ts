import type { VersionName } from "../../sveltos/versions.ts";
import type { SveltosControl } from "../provider.ts";
import { installObjects } from "../shared/install-objects.ts";
import { stopServer } from "../shared/server.ts";
import type { EmbeddedContext } from "./context.ts";
import type { ControlPlane } from "./control-plane.ts";
import { objectsOf } from "./management.ts";
import type { StandIns } from "./stand-ins/contract.ts";
import { CONTROLLER } from "./supplied.ts";
import type { Controller } from "./toolset.ts";

/** `start` starts a controller with the run's settings. */
export function sveltosControl(
  context: EmbeddedContext,
  management: ControlPlane,
  standIns: StandIns,
  start: (controller: Controller) => Promise<void>,
): SveltosControl {
  const { tools, signal, guarded } = context;
  let [current] = tools.controllers;
  return {
    async stop() {
      await stopServer(context, CONTROLLER);
      return current.component.digest;
    },
    start: (version: VersionName | undefined) =>
      guarded("Starting Sveltos again", async () => {
        const next = tools.controllers.find((one) => one.version === version);
        if (next) {
          current = next;
          await installObjects(management.client, await objectsOf(next), signal, { verb: "apply" });
          await standIns.announce(next.version);
          context.component(next.component);
        }
        await start(current);
        return current.component.digest;
      }),
  };
}
