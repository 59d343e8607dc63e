import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { identify } from "../../harness/host/identity.ts";
import { cleanLeftovers } from "../../harness/host/leftovers.ts";
import { openSupervisor } from "../../harness/host/open-supervisor.ts";
import { PATIENTLY, sandbox } from "./sandbox.ts";

const shell = (name: string, script: string, env = {}) => ({ name, command: "/bin/sh", args: ["-c", script], env });
const undo = (what: string, script: string, file: string) => ({
  what,
  command: "/bin/sh",
  args: ["-c", script, file],
  env: {},
});

async function open() {
  const supervisor = await openSupervisor("test");
  onTestFinished(() => supervisor.reap().catch(() => undefined));
  return supervisor;
}

test("a child inherits nothing, and its log and last words hold no secret", async () => {
  await sandbox();
  const supervisor = await open();
  supervisor.keepSecret("hunter2");
  const script = 'echo "[$FLEETPROOF_STATE] $TOKEN"; echo aHVudGVyMg== >&2; exit 7';
  const child = await supervisor.start(shell("talker", script, { TOKEN: "hunter2" }));
  expect(await child.ended).toBe("exit status 7\n[] [redacted]\n[redacted]");
  expect(await supervisor.logs()).toEqual([{ name: "talker", text: "[] [redacted]\n[redacted]\n" }]);
  expect(statSync(dirname(supervisor.workDir)).mode & 0o777).toBe(0o700);
});

test.runIf(existsSync("/proc/self/timerslack_ns"))("a child's timers get the slack that it asks for", async () => {
  await sandbox();
  const child = await (await open()).start({ ...shell("slack", "/bin/cat /proc/self/timerslack_ns"), timerSlackMs: 5 });
  expect(await child.ended).toBe("exit status 0\n5000000");
});

test("only a death that nobody asked for is reported", async () => {
  await sandbox();
  const supervisor = await open();
  const deaths: string[] = [];
  supervisor.onDeath((name, account) => deaths.push(`${name}: ${account}`));
  const [stopped, killed, reaped] = await Promise.all(
    ["stopped", "killed", "reaped"].map((name) => supervisor.start(shell(name, "exec sleep 600"))),
  );
  await stopped.stop();
  process.kill(killed.pid, "SIGKILL");
  await killed.ended;
  expect(supervisor.children()).toEqual([reaped]);
  await supervisor.reap();
  expect(deaths).toEqual(["killed: killed by SIGKILL"]);
  await expect(supervisor.start(shell("late", "exit"))).rejects.toThrow("The run is over");
});

test("a program that does not exist ends with the reason", async () => {
  const folder = await sandbox();
  const child = await (await open()).start({ name: "absent", command: join(folder, "absent"), args: [], env: {} });
  expect(await child.ended).toMatch(/^exit status 127\n.*absent/);
});

test("two supervisors at once leave each other alone", async () => {
  await sandbox();
  const [first, second] = await Promise.all([open(), open()]);
  const [one, two] = await Promise.all([first, second].map((it) => it.start(shell("same", "exec sleep 600"))));
  await first.reap();
  expect([identify(one.pid), existsSync(first.workDir)]).toEqual([undefined, false]);
  expect([identify(two.pid)?.pid, existsSync(second.workDir)]).toEqual([two.pid, true]);
});

test("undos run last first, past failures, and clean tries only the failed ones again", async () => {
  const file = join(await sandbox(), "order");
  const supervisor = await open();
  supervisor.keepSecret("hunter2");
  supervisor.willMake(undo("the first", 'echo 1 >> "$0"', file));
  supervisor.willMake(undo("the second", 'echo 2 >> "$0"; echo hunter2 is busy >&2; test -e "$0.free"', file));
  supervisor.willMake(undo("the third", 'echo 3 >> "$0"', file));
  await expect(supervisor.reap()).rejects.toThrow("Could not remove the second (exit status 1). [redacted] is busy");
  await expect(cleanLeftovers()).rejects.toThrow("Could not remove the second");
  writeFileSync(`${file}.free`, "");
  expect(await cleanLeftovers()).toHaveLength(1);
  expect(readFileSync(file, "utf8")).toBe("3\n2\n1\n2\n2\n");
  await expect.poll(() => existsSync(supervisor.workDir), PATIENTLY).toBe(false);
});
