import { expect, test } from "vitest";
import { poolOf } from "../../harness/check/reach/nodes.ts";
import { buildProgram } from "../../harness/cli/program.ts";
import { captured } from "../support/receipts.ts";

const SAMPLES = {
  "--sveltos-version": ["v1.12.0", "v1.14.0"],
  "--kubernetes-version": ["1.33", "1.34"],
  "--timeout": ["1m", "2m"],
};

const samplesOf = (option): string[] => option.argChoices?.slice(0, 2) ?? SAMPLES[option.long] ?? ["1", "2"];

/** Parses a command line with these values of one option, and gives what the command would get. */
async function parsed(name: string, flag: string, values: string[]) {
  const program = buildProgram(() => undefined);
  const command = program.commands.find((one) => one.name() === name);
  const option = command.options.find(({ long }) => long === flag);
  let got: unknown;
  command.action(() => {
    got = command.getOptionValue(option.attributeName());
  });
  const args = [
    ...command.registeredArguments.map(() => "argument"),
    ...command.options.flatMap((other) => (other.mandatory && other !== option ? [other.long, "x"] : [])),
    ...values.flatMap((value) => [flag, value]),
  ];
  const { status, stderr } = await captured(() =>
    program.parseAsync([name, ...args], { from: "user" }).then(
      () => 0,
      () => 2,
    ),
  );
  return { status, stderr, got: [got ?? []].flat().map(String) };
}

const OPTIONS = buildProgram(() => undefined).commands.flatMap((command) =>
  command.options
    .filter((option) => !option.isBoolean())
    .map((option) => [command.name(), option.long, option] as const),
);

test.each(OPTIONS)("%s %s drops no value in silence", async (name, flag, option) => {
  const [first, last] = samplesOf(option);
  const result = await parsed(name, flag, [first, last]);
  if (option.description.includes("(repeatable)"))
    return expect(result).toEqual({ status: 0, stderr: "", got: [first, last] });
  // A command line that worked goes on working.
  expect(result).toMatchObject(name === "approve" ? { status: 2, got: [] } : { status: 0, got: [last] });
  expect(result.stderr).toContain(`${flag} takes one value, and was given 2`);
  expect(await parsed(name, flag, [last, last])).toEqual({ status: 0, stderr: "", got: [last] });
});

test.each([
  ["verify", "--key"],
  ["verify", "--policy"],
  ["sign", "--key"],
  ["run", "--sign"],
])("%s keeps every %s", async (name, flag) => {
  expect((await parsed(name, flag, ["a", "b"])).got).toEqual(["a", "b"]);
});

test("a node has one value of a label", () => {
  expect(() => poolOf("pool=a,pool=b")).toThrow("two values of pool");
  expect(poolOf("pool=a,zone=b,pool=a")).toEqual({ pool: "a", zone: "b" });
});
