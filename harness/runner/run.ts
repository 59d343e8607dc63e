import { setMaxListeners } from "node:events";
import { join } from "node:path";
import type { EndEntry } from "../evidence/entries.ts";
import { openSupervisor } from "../host/open-supervisor.ts";
import { judge } from "../judge/judge.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import { PROVIDER_TRAITS } from "../plan/fleet.ts";
import { loadProvider } from "../providers/load.ts";
import type { Fleet, FleetNeeds, Provider } from "../providers/provider.ts";
import { EVIDENCE_DIRECTORY, RECEIPT_FILE, RECORDS_FILE } from "../receipt/layout.ts";
import { signReceipt } from "../receipt/sign.ts";
import { writePlan, writeReceipt } from "../receipt/write.ts";
import { Journal } from "../recorder/journal.ts";
import { type FetchedSource, fetchSources } from "../sources/fetch.ts";
import { isFluxOrigin } from "../sources/identity.ts";
import { findLockFile, pinnedUrls } from "../sources/lock-file.ts";
import { sourcesOf } from "../sources/requests.ts";
import { messageOf, RigError } from "../util/errors.ts";
import { packagePath } from "../util/package-root.ts";
import { saveFailureBundle } from "./failure-bundle.ts";
import { recordSteps, startFleet } from "./fleet.ts";
import { checkRegistry } from "./lasting.ts";
import { needsOf } from "./needs.ts";
import type { RunEvent, RunOptions, RunResult } from "./options.ts";
import { runEntry } from "./provenance.ts";
import { Redaction } from "./redaction.ts";
import { makeRunDirectory, writing } from "./run-directory.ts";
import { furnishingsOf } from "./stood-in.ts";
import type { Job, RunContext } from "./types.ts";

/** Runs a job that has been through `preflight`. Once anything has started, it writes a receipt whatever happens. */
export async function runJob(job: Job, options: RunOptions): Promise<RunResult> {
  const redaction = new Redaction(job.plan, job.secrets);
  const redactError = (error: unknown): unknown => redaction.redactor.redactError(error);
  // A crash is printed by whoever handles it. Runs side by side each add a listener.
  process.setMaxListeners(process.getMaxListeners() + 1).on("uncaughtExceptionMonitor", redactError);
  try {
    return await runRedacted(job, options, redaction);
  } catch (error) {
    throw redactError(error);
  } finally {
    process.off("uncaughtExceptionMonitor", redactError).setMaxListeners(process.getMaxListeners() - 1);
  }
}

async function runRedacted(job: Job, options: RunOptions, redaction: Redaction): Promise<RunResult> {
  const provider = await loadProvider(options.provider);
  const broke = new AbortController();
  const signal = AbortSignal.any([broke.signal, ...(options.signal ? [options.signal] : [])]);
  setMaxListeners(0, signal);
  const abort = (reason: unknown): void => broke.abort(reason);
  const tell = (event: RunEvent): void => options.onEvent?.(redaction.event(event));
  const progress = (message: string): void => tell({ type: "progress", message });

  const entry = await runEntry(job, provider.name);
  const journal = new Journal(abort, (made) => redaction.entry(made));
  journal.append(entry);
  journal.append({ type: "phase", name: "prepare" });
  const { sources, notes, needs } = await prepare(job, options, provider, signal, progress);
  for (const { request, path: _, ...used } of [...sources, ...(needs.images ?? [])])
    journal.append({
      type: "source",
      ...used,
      range: request.kind === "chart" && used.resolved ? request.version : undefined,
    });
  for (const said of furnishingsOf(job.plan, !PROVIDER_TRAITS[provider.name].usesExistingClusters))
    journal.append(said);
  for (const text of notes) journal.append({ type: "accommodation", text });

  const directory = makeRunDirectory(options.out ?? "runs", job.plan.name, entry.id);
  writing(directory, () => {
    writePlan(directory, job.plan);
    journal.writeTo(join(directory, EVIDENCE_DIRECTORY, RECORDS_FILE));
  });
  let kept: RunResult["kept"];
  try {
    const supervisor = await openSupervisor(entry.id, redaction.redactor);
    redaction.nameFolder(supervisor.workDir, "<work>");
    supervisor.onDeath((name, account) => abort(new RigError(`${name} died: ${account}`)));
    const redact = (text: string): string => redaction.text(text);
    const run = { id: entry.id, directory, job, options, provider, sources, needs, journal, supervisor };
    kept = await runFleet({ ...run, signal, abort, redact, tell });
  } finally {
    abort(new Error("the run is over"));
    journal.close();
  }
  const receipt = writing(directory, () => writeReceipt(directory));
  const file = join(directory, RECEIPT_FILE);
  const { sign } = options;
  if (sign !== undefined) writing(directory, () => signReceipt(file, sign));
  return { receipt, file, kept };
}

async function prepare(
  { plan, file, reproduces, downloads = new Map() }: Job,
  options: RunOptions,
  provider: Provider,
  signal: AbortSignal,
  progress: (message: string) => void,
): Promise<{ sources: FetchedSource[]; notes: string[]; needs: FleetNeeds }> {
  if (options.registry !== undefined) await checkRegistry(options.registry, plan, signal);
  const wanted = { ...needsOf(plan), sveltosVersion: plan.sveltosVersion ?? reproduces?.sveltosVersion };
  const common = { overrides: options.sources ?? {}, progress, signal };
  const lockFile = file === undefined ? packagePath("manifests/source-lock.yaml") : findLockFile(file);
  const own = await fetchSources(sourcesOf(plan, provider.name), {
    ...{ ...common, lockFile, pinned: reproduces?.sources },
    downloads: options.locked ? undefined : downloads,
  });
  const notes = await provider.admitCharts(
    own.filter(({ request }) => !isFluxOrigin(request)),
    signal,
  );
  const images = await fetchSources(provider.images?.(wanted, options, pinnedUrls(lockFile)) ?? [], {
    ...{ ...common, lockFile, overrides: {} },
    downloads: options.locked ? undefined : downloads,
  });
  const needs = { ...wanted, images };
  await provider.prepare(needs, options, progress, signal);
  return { sources: [...own, ...(await fetchSources(provider.sources(needs), { ...common, lockFile }))], notes, needs };
}

/** From the fleet's start to the `end` entry. */
async function runFleet(run: RunContext): Promise<RunResult["kept"]> {
  const { job, options, journal, supervisor, signal, redact, tell } = run;
  let fleet: Fleet | undefined;
  let end: EndEntry;
  try {
    fleet = await startFleet(run);
    const halted = await recordSteps(run, fleet);
    end = halted ? { type: "end", outcome: "halted", reason: halted } : { type: "end", outcome: "finished" };
  } catch (error) {
    const outcome = options.signal?.aborted ? "interrupted" : "error";
    end = { type: "end", outcome, reason: redact(messageOf(signal.aborted ? signal.reason : error)).slice(0, 2000) };
    tell({ type: "progress", message: `${outcome}: ${end.reason}` });
  }

  journal.append({ type: "phase", name: "teardown" });
  const clusters = journal.history.of("cluster").map(({ cluster }) => cluster);
  const passed = end.outcome === "finished";
  const warn = (error: unknown): void =>
    tell({ type: "progress", message: `while tearing down: ${redact(messageOf(error))}` });
  if (!passed) {
    const failing = judge(job.plan, journal.history).flatMap(({ verdict, cluster }) =>
      verdict === "fail" && cluster ? [cluster] : [],
    );
    await saveFailureBundle(run, fleet, [...new Set([MANAGEMENT, ...failing, ...clusters])]).catch(warn);
  }
  const keep = end.outcome !== "interrupted" && (options.keep === true || (options.keep === "on-failure" && !passed));
  const running = keep ? fleet : undefined;
  const kept = running && clusters.map((cluster) => ({ cluster, ...running.cluster(cluster).access }));
  const undoes = PROVIDER_TRAITS[run.provider.name].usesExistingClusters
    ? "putting the clusters back"
    : "removing the fleet";
  if (!kept) tell({ type: "progress", message: undoes });
  await running?.handOver?.().catch(warn);
  await fleet?.close().catch(warn);
  await (kept ? supervisor.keep() : supervisor.reap()).catch(warn);
  journal.append(end);
  return kept;
}
