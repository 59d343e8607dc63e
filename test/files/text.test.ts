import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readText } from "../../harness/files/text.ts";
import { fileWith, folderWith, refusal } from "./scratch.ts";

const TEXT = "name: café ☃ 🚢\nnext: line\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", TEXT],
  ["a BOM", `\uFEFF${TEXT}`],
  ["CRLF", TEXT.replaceAll("\n", "\r\n")],
  ["CR", TEXT.replaceAll("\n", "\r")],
  ["PowerShell's UTF-16", utf16(`\uFEFF${TEXT.replaceAll("\n", "\r\n")}`)],
  ["UTF-16 BE", utf16(`\uFEFF${TEXT}`).swap16()],
])("reads %s", (_, content) => {
  expect(readText(fileWith(content))).toBe(TEXT);
});

test("says why a path is no text file", () => {
  const folder = folderWith({ "chart.tgz": Buffer.from([0x1f, 0x8b, 8, 0, 0, 0]), big: "" });
  truncateSync(join(folder, "big"), 17 * 1024 * 1024);
  expect(refusal(() => readText(join(folder, "none")))).toBe(`${join(folder, "none")}: no such file or directory`);
  expect(refusal(() => readText(folder))).toContain("this is a directory");
  expect(refusal(() => readText(join(folder, "chart.tgz")))).toContain("binary");
  expect(refusal(() => readText(join(folder, "big")))).toContain("too large: 17 MiB");
  expect(refusal(() => readText(fileWith(Buffer.from("a\ncafé", "latin1"))))).toMatch(/:2: this line is not UTF-8/);
});

test.each([
  ["LE", utf16(TEXT)],
  ["BE", utf16(TEXT).swap16()],
])("refuses UTF-16 %s with no BOM", (_, content) => {
  expect(refusal(() => readText(fileWith(content)))).toContain("UTF-16 with no BOM; save it as UTF-8");
});

test("tells a replacement character that was written from UTF-16 that is cut short", () => {
  expect(readText(fileWith("a: \uFFFD"))).toBe("a: \uFFFD");
  expect(refusal(() => readText(fileWith(utf16("\uFEFFa\nb").subarray(0, -1))))).toContain(":2: this line");
});
