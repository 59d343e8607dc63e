import { RigError } from "../../util/errors.ts";
import { counted } from "../../util/words.ts";
import { willMakeContainers } from "./containers.ts";
import type { KindContext } from "./context.ts";
import { runDocker } from "./engine.ts";
import { kindName } from "./names.ts";

/** kind's advice. All nodes share the kernel's limits, and running out shows as "too many open files". */
export const INOTIFY_LIMITS = { max_user_instances: 512, max_user_watches: 524_288 };

/** Three clusters of one node were measured to use 169. */
const INSTANCES_PER_NODE = 60;

/** Reads the limit in a container, since the engine's kernel need not be this machine's. */
export async function checkInotify(context: KindContext, image: string, nodes: number): Promise<void> {
  const name = kindName(context.runId, "inotify");
  willMakeContainers(context, `container ${name}`, [name], image);
  const read = ["run", "--rm", "--name", name, "--network=none", "--entrypoint=cat", image];
  const limit = Number(
    await runDocker(context.engine, [...read, "/proc/sys/fs/inotify/max_user_instances"], context.signal),
  );
  const needed = nodes * INSTANCES_PER_NODE;
  if (limit < needed)
    throw new RigError(
      `This fleet's ${counted(nodes, "node")} need about ${needed} inotify instances, and the engine's kernel allows ${limit}. ` +
        `There, run \`sudo sysctl fs.inotify.max_user_instances=${Math.max(2 * needed, INOTIFY_LIMITS.max_user_instances)}\`.`,
    );
}
