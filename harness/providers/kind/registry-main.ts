// Starts the registry's container, and writes down where it is. This is a program of its own because testcontainers takes
// its settings from the environment and the home directory, once for each process.
import { writeFileSync } from "node:fs";
import { GenericContainer, Wait } from "testcontainers";
import { RootlessUnixSocketStrategy } from "testcontainers/build/container-runtime/strategies/rootless-unix-socket-strategy.js";
import { UnixSocketStrategy } from "testcontainers/build/container-runtime/strategies/unix-socket-strategy.js";
import { messageOf } from "../../util/errors.ts";
import { REGISTRY_PORT as PORT } from "../shared/registry-service.ts";

class LoopbackContainer extends GenericContainer {
  protected override async beforeContainerCreated(): Promise<void> {
    // testcontainers names no host address, which opens the port on every interface.
    this.hostConfig.PortBindings = { [`${PORT}/tcp`]: [{ HostIp: "127.0.0.1", HostPort: "0" }] };
  }
}

// When DOCKER_HOST fails, testcontainers tries the machine's other sockets. The nodes are not on those engines.
for (const { prototype } of [UnixSocketStrategy, RootlessUnixSocketStrategy])
  prototype.getResult = async () => undefined;

const [image = "", name = "", network = "", resultFile = "", mounts = "{}"] = process.argv.slice(2);
try {
  const container = await new LoopbackContainer(image)
    .withName(name)
    .withNetworkMode(network)
    .withBindMounts(
      Object.entries(JSON.parse(mounts) as Record<string, string>).map(([target, source]) => ({
        source,
        target,
        mode: "ro,z" as "ro",
      })),
    )
    .withExposedPorts(PORT)
    // The run's ledger removes it, as it does the nodes, so Ryuk is never started.
    .withAutoCleanup(false)
    .withWaitStrategy(Wait.forHttp("/v2/", PORT))
    .start();
  const result = { port: container.getMappedPort(PORT), address: container.getIpAddress(network) };
  writeFileSync(resultFile, JSON.stringify(result));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
