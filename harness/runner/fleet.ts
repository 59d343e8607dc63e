import { chartArtifact, chartTag } from "../artifacts/artifact.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import { restoreSecrets } from "../kube/secrets.ts";
import { PROVIDER_TRAITS } from "../plan/fleet.ts";
import type { Fleet } from "../providers/provider.ts";
import { followControllerLog } from "../providers/shared/controller-log.ts";
import { Health } from "../recorder/health.ts";
import { Recorder } from "../recorder/recorder.ts";
import { loggedError } from "../sveltos/errors.ts";
import { Approvals } from "./approvals.ts";
import { furnishAsManagement } from "./management-plane.ts";
import { mentionsDependencies, needsOf } from "./needs.ts";
import { runSteps } from "./run-steps.ts";
import type { RunContext } from "./types.ts";

const MAX_MESSAGE_LENGTH = 800;

export function startFleet({
  id,
  job,
  options,
  provider,
  sources,
  needs,
  journal,
  supervisor,
  signal,
  abort,
  tell,
}: RunContext): Promise<Fleet> {
  journal.append({ type: "phase", name: "start" });
  return provider.start({
    runId: id,
    // On a kept fleet, the user may go on to apply any profile.
    needs: {
      ...needsOf({ ...job.plan, clusters: restoreSecrets(job.plan.clusters, job.secrets) }),
      ...{ sveltosVersion: needs.sveltosVersion, images: needs.images },
      withoutDependencies: !options.keep && !mentionsDependencies(job.plan, job.secrets),
    },
    options,
    sources,
    supervisor,
    signal,
    progress: (message) => tell({ type: "progress", message }),
    component: (component) => journal.append({ type: "component", ...component }),
    accommodation: (text) => journal.append({ type: "accommodation", text }),
    fail: abort,
  });
}

/** Records the fleet while the steps run on it. Gives why it stopped, if a step did not pass. */
export async function recordSteps(run: RunContext, fleet: Fleet): Promise<string | undefined> {
  const { job, options, journal, supervisor, signal, abort, redact, tell } = run;
  const { plan, secrets, sabotage } = job;
  const quote = (message: string): string => redact(message).slice(0, MAX_MESSAGE_LENGTH);
  const recorder = new Recorder({
    plan,
    append: (entry) => (sabotage?.loses?.(entry) ? undefined : journal.append(entry)),
    now: () => journal.clock.renewedAt,
    quote,
    secrets,
    usesExistingClusters: PROVIDER_TRAITS[run.provider.name].usesExistingClusters,
    signal,
    onCrash: abort,
  });
  const health = new Health({
    probes: fleet.probes,
    clock: journal.clock,
    append: (entry) => journal.append(entry),
    progress: (message) => tell({ type: "progress", message }),
    fail: abort,
    signal,
  });
  try {
    const registry = openRegistry(fleet.registryUrl);
    const chartRegistry = fleet.fleetRegistryUrl ? openRegistry(fleet.fleetRegistryUrl) : registry;
    await Promise.all(plan.clusters.map((spec) => furnishAsManagement(fleet, spec, signal)));
    await Promise.all([
      recorder.start(fleet.cluster(MANAGEMENT)),
      ...plan.clusters.map((spec) => recorder.start(fleet.cluster(spec.name), spec)),
      ...plan.charts.map(async (chart) =>
        chartRegistry.push(`charts/${chart.name}`, chartTag(chart.version), await chartArtifact(chart), signal),
      ),
    ]);
    const onLine = (line: string): void => {
      const error = loggedError(line);
      const isOurs = plan.revisions.some(({ profile }) => error?.summary.includes(profile.name));
      if (error && isOurs)
        journal.append({ type: "controller-error", summary: error.summary, message: quote(error.message) });
    };
    // Without the log, such an error is only not quoted, and waits for the timeout.
    const followSveltos = (): void =>
      void followControllerLog(fleet.cluster(MANAGEMENT).client, supervisor, onLine, signal).catch(() => undefined);
    followSveltos();
    tell({ type: "started" });
    const externalRegistry =
      options.registry === undefined ? undefined : openRegistry(options.registry, { dockerCredentials: true });
    const keepSecret = (value: string): void => supervisor.keepSecret(value);
    const lasting = {
      plan,
      secrets,
      fleet,
      sources: run.sources,
      registry,
      externalRegistry,
      signal,
      keepSecret,
      followSveltos,
      lastAccess: new Map(),
    };
    return await runSteps(
      run,
      { recorder, health },
      { ...lasting, approvals: new Approvals(plan, run.job.approvals), redact: quote },
    );
  } finally {
    health.stop();
    recorder.stop();
  }
}
