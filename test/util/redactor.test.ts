import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../harness/util/errors.ts";
import { Redactor } from "../../harness/util/redactor.ts";

const base64 = (text: string) => Buffer.from(text).toString("base64");

test.each([
  ["Go's JSON", 'a<b>&"c', String.raw`a\u003cb\u003e\u0026\"c`],
  ["Go's %q", "bell\x07\x01\u00a0é", String.raw`bell\a\x01\u00a0é`],
  ["JSON in a quoted error", 'a"b\\c<', String.raw`a\\\"b\\\\c\\u003c`],
  ["YAML's single quotes", "it's mine", "it''s mine"],
  ["Go's query", "a b!/é", "a+b%21%2F%C3%A9"],
  ["Go's login in a URL", "a$b@c!d", "a$b%40c%21d"],
  ["base64 for URLs", "???>>>", "Pz8_Pj4-"],
  ["Go's float", "830174926", "8.30174926e+08"],
])("a value is found in %s", (_, value, written) => {
  expect(new Redactor([value]).redact(`(${written})`)).toBe("([redacted])");
});

test("a value is found in the base64 of any text that holds it", () => {
  fc.assert(
    fc.property(fc.string(), fc.string({ minLength: 6, unit: "grapheme" }), fc.string(), (before, value, after) => {
      expect(new Redactor([value]).finds(base64(before + value + after))).toBe(true);
    }),
    { seed: 3, numRuns: 100 },
  );
});

test("values that overlap leave nothing of either", () => {
  expect(new Redactor(["ABCDEF", "DEFGHI", "BCDE"]).redact("<ABCDEFGHI>")).toBe("<[redacted]>");
});

test("a short word or number is found only where it stands alone", () => {
  const redactor = new Redactor(["test", "1234", "web"]);
  expect(redactor.redact("latest 812345 web")).toBe("latest 812345 web");
  expect(redactor.redact(String.raw`a\ntest pin1234`)).toBe(String.raw`a\n[redacted] pin[redacted]`);
});

test("an error keeps its class, and loses the value from its message, stack and cause", () => {
  const error = Object.assign(new InputError("bad hunter2"), { cause: new DOMException("hunter2") });
  const clean = new Redactor(["hunter2"]).redactError(error);
  expect(clean).toBeInstanceOf(InputError);
  expect([clean.message, clean.cause.message]).toEqual(["bad [redacted]", "[redacted]"]);
  expect(clean.stack).not.toContain("hunter2");
});
