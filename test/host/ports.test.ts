import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { freePorts } from "../../harness/host/ports.ts";

// Among 600 ports drawn at random from some 20,000, a repeat is all but certain.
test.runIf(process.platform === "linux")("callers at once never share a port, though none is bound yet", async () => {
  const ports = (await Promise.all([freePorts(200), freePorts(200), freePorts(200)])).flat();
  expect(new Set(ports).size).toBe(600);
  const server = createServer().listen(ports[0], "127.0.0.1");
  await once(server, "listening");
  server.close();
});
