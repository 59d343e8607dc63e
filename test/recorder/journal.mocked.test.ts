import { readFileSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Journal } from "../../harness/recorder/journal.ts";
import { RigError } from "../../harness/util/errors.ts";
import { tempFolder } from "../support/temp.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  return { ...fs, writeSync: vi.fn(fs.writeSync) };
});

const { signal } = new AbortController();
const phase = (name: string) => ({ type: "phase", name }) as const;

function open() {
  const onFailure = vi.fn();
  const journal = new Journal(onFailure);
  onTestFinished(() => journal.close());
  const file = join(tempFolder(), "records.jsonl");
  const written = () =>
    readFileSync(file, "utf8")
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { journal, onFailure, file, written };
}

test("entries are numbered and written as they come, with those from before there was a file", async () => {
  const { journal, file, written } = open();
  journal.append(phase("early"));
  await setImmediate();
  journal.writeTo(file);
  journal.append(phase("läte"));
  await setImmediate();
  journal.append(phase("last"));
  expect(written()).toMatchObject([
    { seq: 1, name: "early" },
    { seq: 2, name: "läte" },
  ]);
  journal.close();
  expect(written().map(({ name }) => name)).toEqual(["early", "läte", "last"]);
});

test("waits see just what a reader of the file will", () => {
  const { journal, file, written } = open();
  journal.writeTo(file);
  const data = { absent: undefined, list: [1] };
  journal.append({ type: "action", step: "a", action: "began", data });
  data.list.push(2);
  journal.close();
  expect(journal.history.of("action")).toStrictEqual(written());
  expect(written()[0].data).toStrictEqual({ list: [1] });
});

test("nothing follows the end", () => {
  const { journal, file, written } = open();
  journal.writeTo(file);
  journal.append({ type: "end", outcome: "finished" });
  journal.append(phase("straggler"));
  journal.close();
  expect(written().map(({ type }) => type)).toEqual(["end"]);
  expect(journal.history.of("phase")).toEqual([]);
});

test("existing evidence is never overwritten", () => {
  const { journal, file } = open();
  writeFileSync(file, "earlier");
  expect(() => journal.writeTo(file)).toThrow("EEXIST");
});

test("a write that fails half way is reported, and the next one mends the file", async () => {
  const { journal, onFailure, file, written } = open();
  const real = vi.mocked(writeSync).getMockImplementation();
  vi.mocked(writeSync)
    .mockImplementationOnce((descriptor, bytes, offset, _, position) => real(descriptor, bytes, offset, 5, position))
    .mockImplementationOnce(() => {
      throw new Error("ENOSPC");
    });
  journal.writeTo(file);
  journal.append(phase("a"));
  await setImmediate();
  expect(onFailure).toHaveBeenCalledExactlyOnceWith(expect.any(RigError));
  journal.append(phase("b"));
  journal.close();
  expect(written().map(({ name }) => name)).toEqual(["a", "b"]);
});

test("a wait asks once for each batch of entries", async () => {
  const { journal } = open();
  const condition = vi.fn(() => journal.history.of("phase").length === 3);
  const waiting = journal.until(condition, () => 600_000, signal);
  for (const name of "abc") journal.append(phase(name));
  expect(await waiting).toBe(true);
  expect(condition).toHaveBeenCalledTimes(2);
});

test("a wait ends at its deadline, which may move, or when it is aborted", async () => {
  const { journal } = open();
  const never = () => false;
  let deadline = 600_000;
  const waiting = journal.until(never, () => deadline, signal);
  deadline = 20;
  journal.append(phase("a"));
  expect(await waiting).toBe(false);
  expect(journal.now()).toBeGreaterThanOrEqual(20);

  const interrupt = new AbortController();
  const interrupted = journal.until(never, () => 600_000, interrupt.signal);
  interrupt.abort(new Error("Ctrl-C"));
  await expect(interrupted).rejects.toThrow("Ctrl-C");
});
