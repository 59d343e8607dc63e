import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { httpProbe } from "../../../harness/clients/http/probe.ts";
import { openSupervisor } from "../../../harness/host/open-supervisor.ts";
import { freePort } from "../../../harness/host/ports.ts";
import { startOwnServer } from "../../../harness/providers/embedded/own-server.ts";
import { startServer } from "../../../harness/providers/shared/server.ts";
import { PATIENTLY } from "../../host/sandbox.ts";

async function setUp() {
  const supervisor = await openSupervisor("server");
  onTestFinished(() => supervisor.reap());
  const [notes, deaths] = [[], []];
  supervisor.onDeath((name) => deaths.push(name));
  const { signal } = new AbortController();
  return { context: { supervisor, signal, probes: [], accommodation: (text) => notes.push(text) }, notes, deaths };
}

const running = (script: string) => ({ name: "web", command: process.execPath, args: ["-e", script], env: {} });

test("a server that loses its port is started again on another, and only a later end is a death", async () => {
  const { context, notes, deaths } = await setUp();
  const squatter = createServer((socket) => socket.unref().on("error", () => undefined));
  await once(squatter.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void squatter.close());
  const ports = [(squatter.address() as AddressInfo).port, await freePort()];
  await startServer(context, async () => {
    const port = ports.shift();
    const spec = running(`http.createServer((_, answer) => answer.end()).listen(${port}, "127.0.0.1")`);
    return { spec, isReady: httpProbe(`http://127.0.0.1:${port}/`) };
  });
  expect(notes).toEqual(["web was started twice, as it ended while starting (exit status 1)."]);
  expect([deaths, context.probes.length]).toEqual([[], 1]);
  await context.probes[0].check(context.signal);

  process.kill(context.supervisor.children()[0].pid, "SIGKILL");
  await expect.poll(() => deaths, PATIENTLY).toEqual(["web"]);
});

test("a server that fails twice is not tried again, and both logs are quoted", async () => {
  const { context, notes } = await setUp();
  let tries = 0;
  const starting = startServer(context, async () => ({
    spec: running(`console.error("panic ${++tries}"); process.exit(2)`),
    isReady: () => Promise.reject(new Error("socket hang up")),
  }));
  await expect(starting).rejects.toThrow(
    "web ended while starting, twice: exit status 2\npanic 2\nThe first time: exit status 2\npanic 1",
  );
  expect([tries, notes]).toEqual([2, []]);
});

test("one of the harness's own servers is started again too", async () => {
  const { context, notes, deaths } = await setUp();
  const file = join(context.supervisor.workDir, "flaky.ts");
  writeFileSync(
    file,
    `const fs = process.getBuiltinModule("node:fs");
     if (!fs.existsSync("tried")) { fs.writeFileSync("tried", ""); process.exit(1); }
     fs.writeFileSync("port", "4321");
     fs.renameSync("port", process.argv[3]);
     setInterval(() => {}, 1000);`,
  );
  const server = { name: "flaky", script: pathToFileURL(file), settings: {}, env: {} };
  const port = await startOwnServer(context, server);
  expect([await port(), notes.length, deaths]).toEqual([4321, 1, []]);
});
