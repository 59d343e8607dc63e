import { once } from "node:events";
import { createMirror, type MirrorConfig } from "./mirror-server.ts";
import { announcePort, ownSettings } from "./own-server-process.ts";

// A process of its own, so that a kept fleet can still pull charts.
const config = ownSettings<MirrorConfig>();
const { proxy, newOrigin } = createMirror(config, (line) => console.log(`${new Date().toISOString()} ${line}`));
await once(proxy.listen(0, "127.0.0.1"), "listening");
for (const address of config.takeOver) await once(newOrigin().listen(address), "listening");
announcePort(proxy);
