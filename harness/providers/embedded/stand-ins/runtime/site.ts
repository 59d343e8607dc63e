import type { KubeClient } from "../../../../clients/kube/client.ts";
import { connectWithToken } from "../../../../clients/kube/connect.ts";
import type { ClusterSpec, StandInActor } from "../../../../plan/fleet.ts";
import { valueAt } from "../../../../util/field-path.ts";
import type { Faults } from "./faults.ts";
import type { Joining, Settings } from "./settings.ts";

/** One stand-in on one cluster. */
export interface Agent {
  /** Leads its log lines and faults. */
  label: string;
  client: KubeClient;
  faults: Faults;
}

/** A cluster, on which each stand-in acts under its own identity. */
export class Site {
  readonly spec: ClusterSpec;
  readonly #joining: Joining;
  readonly #faults: Faults;
  readonly #agents = new Map<StandInActor, Agent>();

  constructor(
    joining: Joining,
    faults: Faults,
    readonly settings: Pick<Settings, "sveltosVersion">,
  ) {
    this.spec = joining.spec;
    this.#joining = joining;
    this.#faults = faults;
  }

  as(actor: StandInActor): Agent {
    const { server, ca, identities } = this.#joining;
    const agent = this.#agents.get(actor) ?? {
      label: `${actor} on ${this.spec.name}`,
      client: connectWithToken(server, ca, identities[actor].token),
      faults: this.#faults,
    };
    this.#agents.set(actor, agent);
    return agent;
  }
}

export async function serverVersion({ client }: Pick<Agent, "client">): Promise<string> {
  const answer = await client.transport.json({ path: "/version", signal: AbortSignal.timeout(30_000) });
  return String(valueAt(answer, "gitVersion"));
}
