import { type Claim, isMade } from "../claims/claim.ts";
import { Window } from "../evidence/window.ts";
import { claimId, judgeStep } from "../judge/judge.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import { type PlannedStep, watchMs } from "../plan/step.ts";
import { type Health, UnhealthyError } from "../recorder/health.ts";
import type { Recorder } from "../recorder/recorder.ts";
import { claimsOf } from "../steps/model/claims-of.ts";
import type { StepContext } from "../steps/model/context.ts";
import { kindOf } from "../steps/model/kinds.ts";
import { listed } from "../util/words.ts";
import { inspectAfter, inspectBefore } from "./ca/inspect.ts";
import { caNamed, makeCa } from "./ca/make-ca.ts";
import type { FleetContext } from "./fleet-context.ts";
import { furnishAsManagement } from "./management-plane.ts";
import { outagesOf } from "./outages.ts";
import { publishRevisions } from "./publish.ts";
import { SchemaReader } from "./read-schemas.ts";
import { recordServedCharts } from "./served-charts.ts";
import { settle } from "./settle.ts";
import type { RunContext } from "./types.ts";
import { writesOf } from "./writes.ts";

/** For acting before a `for` begins, and for a look at the nodes when it ends. */
const LAST_LOOK_MS = 5000;
/** How often a step's own wait, as at a gate, says what is missing. */
const REMIND_MS = 10_000;

/** The parts of a fleet's context that last for the whole run. */
type Lasting = Omit<FleetContext, "window" | "now" | "record" | "until" | "catchUp">;
type Watchers = { recorder: Recorder; health: Health };

/** Gives why it stopped, if a step did not pass. A rollout is not widened past a failure. */
export async function runSteps(run: RunContext, watchers: Watchers, lasting: Lasting): Promise<string | undefined> {
  const { plan } = run.job;
  for (const step of plan.steps) {
    await runStep(step, run, watchers, lasting).catch((error: unknown) => {
      const { reason } = run.signal;
      if (reason instanceof UnhealthyError) {
        const faults = reason.faults.map(lasting.redact);
        run.journal.append({ type: "step-end", step: step.name, outcome: "halted", faults, waitedMs: 0, quietMs: 0 });
      }
      throw error;
    });
    const claims = judgeStep(plan, step, run.journal.history);
    run.tell({ type: "judged", step: step.name, claims });
    if (claims.every(({ verdict }) => verdict === "pass")) continue;
    const faults = Window.of(run.journal.history, step.name)?.end?.faults ?? [];
    return `step ${step.name} did not pass${faults.length > 0 ? `: ${listed(faults, "; ", 3)}` : ""}`;
  }
  return undefined;
}

async function runStep(
  step: PlannedStep,
  { job, journal, supervisor, tell }: RunContext,
  { recorder, health }: Watchers,
  lasting: Lasting,
): Promise<void> {
  const { plan, fleet, signal, redact } = lasting;
  tell({ type: "progress", message: `step ${step.name}` });
  journal.append({ type: "phase", name: `step:${step.name}` });
  const window = Window.of(journal.history, step.name) as Window;
  const claims = claimsOf(plan, step).filter((claim) => isMade(claim, journal.history));
  // A `for` that outlasts the timeout must still be sat out.
  const deadline = journal.now() + Math.max(step.timeoutMs, watchMs(step) > 0 ? watchMs(step) + LAST_LOOK_MS : 0);
  let [waitedMs, waitedUntil] = [0, 0];
  const onWaiting = (claim: Claim, observed: string): void =>
    tell({ type: "waiting", claim: claimId(step, claim), observed });
  const tellFirstPending = (): void => {
    const pending = claims.find((claim) => claim.check(window).state === "pending");
    if (pending) onWaiting(pending, pending.check(window).observed);
  };
  const real: FleetContext = {
    ...lasting,
    window,
    now: () => journal.now(),
    record: (action, data, cluster) => journal.append({ type: "action", step: step.name, action, cluster, data }),
    async until(condition, withinMs = Number.POSITIVE_INFINITY) {
      const began = journal.now();
      const reminder = setInterval(tellFirstPending, REMIND_MS);
      const met = await journal
        .until(condition, () => Math.min(deadline, began + withinMs), signal)
        .finally(() => clearInterval(reminder));
      // Waits may overlap.
      waitedMs += journal.now() - Math.max(began, waitedUntil);
      waitedUntil = journal.now();
      return met;
    },
    async catchUp() {
      await health.confirm();
      await recorder.catchUp();
    },
  };

  const kind = kindOf(step);
  const context = stepContext(step, (await job.sabotage?.beforeStep?.(step, real, supervisor)) ?? real, recorder);
  const schemas = new SchemaReader(step, real, journal);
  const [unpulled] = await Promise.all([recordServedCharts(real), schemas.start()]);
  await inspectBefore(step, real);
  let result = (await kind.act?.(step, context)) ?? "acted";
  if (result === "acted") real.record("began", {});
  await job.sabotage?.afterAct?.(step, real, supervisor);
  if (result === "acted") result = (await kind.wait?.(step, context)) ?? result;
  if (result === "acted") await inspectAfter(step, claims, deadline, real);

  await settle({
    claims,
    window,
    journal,
    deadline,
    waitedMs,
    halted: result === "halted",
    signal,
    async close(outcome) {
      await health.confirm();
      const [unrecorded, unhealthy = [], unread] = await Promise.all([
        recorder.catchUp(),
        fleet.faultsAtStepEnd?.(outcome),
        schemas.read(),
      ]);
      // What is unhealthy explains the rest.
      const faults = unhealthy.length > 0 ? unhealthy : [...unrecorded, ...unread];
      if (faults.length === 0) faults.push(...unpulled, ...(await recordServedCharts(real)));
      signal.throwIfAborted();
      return faults.map(redact);
    },
    onQuiet: (ms) => tell({ type: "quiet", ms }),
    onWaiting,
  });
  schemas.stop();
}

function stepContext(step: PlannedStep, context: FleetContext, recorder: Recorder): StepContext {
  const { plan, window, now, record, until, catchUp, fleet } = context;
  return {
    ...{ plan, window, now, record, until, catchUp },
    ...writesOf(context),
    ...outagesOf(context),
    publish: (...publications) => publishRevisions(publications, context),
    async addCluster(spec) {
      const cluster = await fleet.addCluster(spec);
      await furnishAsManagement(fleet, spec, context.signal);
      // Recording starts before Sveltos knows the cluster, so that no write is missed.
      await recorder.start(cluster, spec);
      await fleet.register(restoreSecrets(spec, context.secrets));
    },
    async restartSveltos(version) {
      if (!fleet.sveltos) return "halted";
      record("sveltos-stopped", { digest: await fleet.sveltos.stop() });
      record("sveltos-started", { digest: await fleet.sveltos.start(version) });
      context.followSveltos();
      return "acted";
    },
    async makeCa() {
      await makeCa(step.name, context);
      await inspectBefore(step, context, step.name);
      return caNamed(step.name, context);
    },
  };
}
