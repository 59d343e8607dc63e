import { chartArtifact, chartTag } from "../artifacts/artifact.ts";
import { openRegistry } from "../clients/oci/registry.ts";
import type { Supervisor } from "../host/supervisor.ts";
import { MANAGEMENT } from "../kube/objects.ts";
import type { Fleet, Provider } from "../providers/provider.ts";
import type { Journal } from "../recorder/journal.ts";
import { Recorder } from "../recorder/recorder.ts";
import type { FetchedSource } from "../sources/fetched.ts";
import { Approvals } from "./approvals.ts";
import { mentionsDependencies, needsOf } from "./needs.ts";
import { runSteps } from "./run-steps.ts";
import type { Job, RunEvent, RunOptions } from "./types.ts";

const MAX_MESSAGE_LENGTH = 800;

/** One run, once it has a folder and a supervisor. */
export interface Stage {
  id: string;
  job: Job;
  options: RunOptions;
  provider: Provider;
  sources: FetchedSource[];
  journal: Journal;
  supervisor: Supervisor;
  signal: AbortSignal;
  abort(reason: unknown): void;
  redact(text: string): string;
  tell(event: RunEvent): void;
}

export function startFleet({
  id,
  job,
  options,
  provider,
  sources,
  journal,
  supervisor,
  signal,
  tell,
}: Stage): Promise<Fleet> {
  journal.append({ type: "phase", name: "start" });
  return provider.start({
    runId: id,
    // On a kept fleet, the user may go on to apply any profile.
    needs: { ...needsOf(job.plan), withoutDependencies: !options.keep && !mentionsDependencies(job.plan) },
    options,
    sources,
    supervisor,
    signal,
    progress: (message) => tell({ type: "progress", message }),
    component: (component) => journal.append({ type: "component", ...component }),
    accommodation: (text) => journal.append({ type: "accommodation", text }),
  });
}

/** Records the fleet while the steps run on it. Gives the name of a step that did not pass. */
export async function perform(
  { job, options, journal, supervisor, signal, abort, redact, tell }: Stage,
  fleet: Fleet,
): Promise<string | undefined> {
  const { plan, secrets, sabotage } = job;
  const quote = (message: string): string => redact(message).slice(0, MAX_MESSAGE_LENGTH);
  const recorder = new Recorder({
    plan,
    append: (entry) => (sabotage?.loses?.(entry) ? undefined : journal.append(entry)),
    now: () => journal.now(),
    quote,
    signal,
    onCrash: abort,
  });
  try {
    const registry = openRegistry(fleet.registryUrl);
    const chartRegistry = fleet.fleetRegistryUrl ? openRegistry(fleet.fleetRegistryUrl) : registry;
    await Promise.all([
      recorder.start(fleet.cluster(MANAGEMENT)),
      ...plan.clusters.map(({ name, namespace }) => recorder.start(fleet.cluster(name), namespace)),
      ...plan.charts.map(async (chart) =>
        chartRegistry.push(`charts/${chart.name}`, chartTag(chart.version), await chartArtifact(chart), signal),
      ),
    ]);
    tell({ type: "started" });
    const externalRegistry =
      options.registry === undefined ? undefined : openRegistry(options.registry, { dockerCredentials: true });
    const shared = {
      plan,
      secrets,
      fleet,
      registry,
      externalRegistry,
      approvals: new Approvals(),
      signal,
      redact: quote,
    };
    return await runSteps({ shared, journal, recorder, supervisor, sabotage, tell });
  } finally {
    recorder.stop();
  }
}
