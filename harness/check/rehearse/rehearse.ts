import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { freeMemory } from "../../host/free-memory.ts";
import { readPlaceholders } from "../../init/placeholders.ts";
import { traitsOf } from "../../plan/fleet.ts";
import { loadProvider } from "../../providers/load.ts";
import { needsOf } from "../../runner/needs.ts";
import { writing } from "../../runner/run-directory.ts";
import { MEMORY_SHARE } from "../../runner/run-many.ts";
import { learnSecrets } from "../../scenario/secrets/learn.ts";
import type { Downloads } from "../../sources/fetch.ts";
import { findLockFile } from "../../sources/lock-file.ts";
import { answersTo } from "../../sources/overrides.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { Redactor } from "../../util/redactor.ts";
import { counted } from "../../util/words.ts";
import type { CheckOptions } from "../options.ts";
import { conclude, type Findings } from "../outcome/conclude.ts";
import type { CheckOutcome } from "../outcome/outcome.ts";
import { poolOf } from "../reach/nodes.ts";
import type { Change } from "../read/change.ts";
import type { Checkout } from "../read/checkout.ts";
import { type Found, foundOf } from "../read/objects.ts";
import { SIDES } from "../read/snapshot.ts";
import { Survey } from "../survey.ts";
import { type Batch, classesToRun, planBatches } from "./batches.ts";
import type { Removal } from "./removals.ts";
import { writeScenarios } from "./write-scenario.ts";

export interface Read {
  change: Change;
  checkout: Checkout;
  untouched: CheckOutcome;
  removals: Removal[];
  scratch: string;
}

export async function rehearse(read: Read, options: CheckOptions): Promise<CheckOutcome> {
  const written = SIDES.flatMap((side) => [...read.change[side].objects.values()]);
  const placeholders = readPlaceholders(
    options.placeholders,
    written.filter(({ problem }) => !problem),
    written.flatMap(({ files = [], remoteFiles = [] }) =>
      [...files, ...remoteFiles].flatMap(({ bytes }) => bytes ?? []),
    ),
  ).map(foundOf);
  const objects = [...written, ...placeholders];
  const downloads: Downloads = new Map();
  // What the runs give is redacted already. A cause may quote an object that none of them had.
  const redactor = new Redactor(
    learnSecrets(
      objects.map(({ object }) => object),
      new Map(),
    ).credentials,
  );
  try {
    const planned = await plan(read, placeholders, downloads, options);
    if (options.writeScenario !== undefined)
      for (const file of writeScenarios(planned.batches, options.writeScenario, read.scratch))
        options.progress(`Wrote ${file}`);
    const outcome = conclude(read.untouched, { ...planned, ...(await run(planned.batches, read, downloads, options)) });
    const notChecked = outcome.notChecked.map((one) => ({ ...one, cause: redactor.redact(one.cause) }));
    return { ...outcome, notChecked };
  } catch (error) {
    throw redactor.redactError(error);
  }
}

async function plan(
  read: Read,
  placeholders: Found[],
  downloads: Downloads,
  options: CheckOptions,
): Promise<Omit<Findings, "runs" | "errors">> {
  const { change, checkout, removals, scratch } = read;
  const survey = new Survey(change, placeholders, (options.nodeLabels ?? []).map(poolOf));
  if (!survey.hasSveltosObjects())
    throw new InputError(`there is no Sveltos profile in ${options.paths.join(", ")}, now or at the base`);
  if (traitsOf(options.run.provider)?.usesExistingClusters)
    throw new InputError(
      "check makes a cluster for each class, so it cannot use existing ones; choose another provider",
    );
  const fetching = {
    ...options,
    lockFile: relative(".", findLockFile(join(checkout.root, "check"))),
    overrides: options.run.sources ?? {},
    downloads: options.locked ? undefined : downloads,
  };
  for (;;) {
    const { estates, classes } = survey.reach();
    const changesProfile = SIDES.some((side) => estates[side].profiles.some(({ key }) => change.objects.has(key)));
    if (!changesProfile && !classes.some(({ isAffected }) => isAffected))
      return { survey, estates, classes, batches: [] };
    const provider = await loadProvider(options.run.provider);
    const chosen = classesToRun(classes);
    options.progress(
      `${counted(survey.fleet.members.length, "cluster")}; classes: ${classes.length}, of which ${chosen.length} to run`,
    );
    const batches = await planBatches(chosen, {
      ...{ change, estates, placeholders, removals, scratch, fetching },
      ...{
        commit: checkout.commit,
        timeout: options.timeout,
        sveltosVersion: options.sveltosVersion,
        exclusions: survey.exclusions,
      },
      nodePools: provider.capabilities(options.run).includes("node-pools") ? survey.nodePools : undefined,
      fitsInMemory: (made) => provider.memoryEstimate(needsOf(made)) <= freeMemory() * MEMORY_SHARE,
    });
    if (batches) return { survey, estates, classes, batches };
  }
}

async function run(
  batches: Batch[],
  { checkout }: Read,
  downloads: Downloads,
  options: CheckOptions,
): Promise<Pick<Findings, "runs" | "errors">> {
  if (batches.length === 0) return { runs: [], errors: [] };
  const out = join(options.run.out ?? "runs", "check");
  // So that the checkout stays as Git saw it.
  writing(out, () => mkdirSync(out, { recursive: true }) && writeFileSync(join(out, ".gitignore"), "*\n"));
  const file = relative(".", join(checkout.root, "check"));
  const jobs = batches.map(({ plan, secrets }) => ({ plan, secrets, file, downloads }));
  // One command line serves every change, and not every change needs each chart.
  const sources = Object.entries(options.run.sources ?? {}).filter(([name]) =>
    batches.some(({ sources }) => sources.some(({ request }) => answersTo(request, name))),
  );
  const ended = await options.runJobs(jobs, {
    ...options.run,
    sources: Object.fromEntries(sources),
    signal: options.signal,
  });
  const errors = ended.flatMap((one) => ("error" in one ? [one.error] : []));
  const mistake = errors.find((error) => error instanceof InputError);
  if (mistake) throw mistake;
  const runs = ended.flatMap((one) => {
    const batch = batches.find(({ plan }) => plan === one.job.plan) as Batch;
    return "result" in one ? { batch, receipt: one.result.receipt, file: one.result.file } : [];
  });
  return { runs, errors: errors.map(messageOf) };
}
