import { counted, listed, printable } from "../util/words.ts";
import type { Assessment } from "./assess.ts";
import type { Falsification } from "./falsify.ts";
import type { Trial } from "./trials.ts";

export function trialsText(trials: Trial[], unnamed: string[]): string {
  return asText([
    ...trials.flatMap(({ name, fault, verdict, names }) => [
      name,
      `  ${fault.does}`,
      `  ${verdict === "fail" ? "must fail" : "must be inconclusive"}: ${names.join(", ")}`,
    ]),
    "",
    unnamed.length === 0
      ? `${counted(trials.length, "sabotage")}; every claim is named by one.`
      : `${counted(trials.length, "sabotage")}; none of them names these claims:`,
    ...unnamed.map((id) => `  ${id}`),
  ]);
}

export function falsificationText({ scenario, control, sabotages, claims, notFalsified }: Falsification): string {
  if (control.verdict !== "pass")
    return asText([
      `${scenario} does not pass even with no fault, so no sabotage shows anything.`,
      control.summary,
      control.receipt,
    ]);
  const width = Math.max(...sabotages.map(({ sabotage }) => sabotage.length));
  const caught = sabotages.filter(({ outcome }) => outcome === "caught").length;
  return asText([
    ...sabotages.flatMap((one) => linesOf(one, width)),
    "",
    `${scenario} passes with no fault. Caught: ${caught} of ${counted(sabotages.length, "sabotage")}.`,
    `Made to fail by a sabotage that named them: ${claims - notFalsified.length} of ${counted(claims, "claim")}.`,
    ...(notFalsified.length > 0 ? ["Nothing made these fail:", ...notFalsified.map((id) => `  ${id}`)] : []),
  ]);
}

function linesOf({ sabotage, outcome, reason, mustBe, named, receipt }: Assessment, width: number): string[] {
  const lead = `${(outcome === "caught" ? outcome : outcome.toUpperCase()).padEnd(9)}  ${sabotage.padEnd(width)}`;
  if (outcome !== "caught") return [`${lead}  ${reason}`, ...(receipt ? [`           ${receipt}`] : [])];
  return [`${lead}  ${mustBe}: ${listed(named.map(({ id }) => id.slice(id.indexOf("/") + 1)))}`];
}

function asText(lines: string[]): string {
  return `${lines.map(printable).join("\n")}\n`;
}
