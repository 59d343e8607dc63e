import { ownScript } from "../../host/own-script.ts";
import type { Supervisor } from "../../host/supervisor.ts";
import type { Engine } from "./engine.ts";

/** Call before anything asks the engine for these containers. `image` is any that the engine has. */
export function willMakeContainers(
  { engine, supervisor }: { engine: Engine; supervisor: Supervisor },
  what: string,
  names: string[],
  image: string,
): void {
  const { command, args } = ownScript(new URL("./remove-main.ts", import.meta.url));
  supervisor.willMake({ what, command, args: [...args, engine.docker, image, ...names], env: engine.env });
}
