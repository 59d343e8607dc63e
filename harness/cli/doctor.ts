import { PROVIDER_NAMES } from "../plan/fleet.ts";
import { loadProvider } from "../providers/load.ts";
import type { ProviderOptions } from "../providers/options.ts";
import type { Diagnosis } from "../providers/provider.ts";
import { messageOf } from "../util/errors.ts";
import { printableLines } from "../util/words.ts";
import { type RunFlags, runOptionsOf } from "./flags.ts";
import { print } from "./print.ts";
import { STATUS } from "./status.ts";

type Readiness = { provider: string; selected: boolean; ready: boolean; findings: Diagnosis[] };

/** Checks every provider, or the one named. The status is that of the one that `run` would use. */
export async function doctorCommand(flags: RunFlags): Promise<number> {
  const options = runOptionsOf(flags);
  const { name: selected } = await loadProvider(options.provider);
  const others = options.provider === undefined ? PROVIDER_NAMES.filter((name) => name !== selected) : [];
  const diagnoses = await Promise.all(
    [selected, ...others].map(async (provider): Promise<Readiness> => {
      const findings = await findingsOf(provider, options);
      return { provider, selected: provider === selected, ready: findings.every(({ met }) => met), findings };
    }),
  );
  print(flags, diagnoses, (all) => all.map(textOf).join("\n"));
  return diagnoses[0]?.ready ? STATUS.pass : STATUS.inconclusive;
}

/** One provider's trouble must not hide the state of the others. */
async function findingsOf(provider: string, options: ProviderOptions): Promise<Diagnosis[]> {
  try {
    return await (await loadProvider(provider)).diagnose(options);
  } catch (error) {
    return [{ need: "Its checks", met: false, detail: messageOf(error) }];
  }
}

function textOf({ provider, selected, ready, findings }: Readiness): string {
  const use = selected ? "which `run` uses" : `for --provider ${provider} only`;
  const lines = findings.flatMap(({ need, met, detail, remedy }) => {
    const [first, ...rest] = [`${need}: ${detail}`, ...(remedy ? [`Remedy: ${remedy}`] : [])].join("\n").split("\n");
    return [`  ${met ? "ok     " : "MISSING"} ${first}`, ...rest.map((line) => `          ${line}`)];
  });
  return printableLines([`${provider} (${use}): ${ready ? "ready" : "not ready"}`, ...lines]);
}
