import type { Action } from "../../evidence/actions.ts";
import type { Window } from "../../evidence/window.ts";
import { MANAGEMENT } from "../../kube/objects.ts";
import type { Outage } from "../../plan/outages.ts";
import { PAUSED_FIELD } from "../../sveltos/cluster.ts";
import { broken, type Claim, type Finding, pending, satisfied } from "../claim.ts";

type Switch = "outage-began" | "outage-ended";

export function switchOf<Name extends Switch>(window: Window, name: Name, outage: Outage): Action<Name> | undefined {
  return window.actions(name, outage.cluster).find(({ data }) => data.of === outage.of);
}

export function outageBeganClaim(outage: Outage): Claim {
  const { cluster } = outage;
  const [name, says, expected] = {
    registry: ["registry-disconnected", "Sveltos is cut off from the registry.", "no connection"],
    network: ["disconnected", `Sveltos is cut off from ${cluster}.`, "no connection"],
    pause: ["cluster-paused", `${cluster} is paused in Sveltos.`, `${PAUSED_FIELD}=true`],
    credentials: ["credentials-broken", `Sveltos has no working credentials for ${cluster}.`, "none that it accepts"],
  }[outage.of] as [string, string, string];
  return {
    ...{ name, says, expected, ...(cluster !== undefined && { cluster }) },
    check(window) {
      const began = switchOf(window, "outage-began", outage);
      if (!began) return notSwitched(window, "it never began");
      if (outage.of === "pause") return pausedAs(window, outage.cluster, true);
      const { refusal } = began.data;
      if (refusal !== undefined) return satisfied(refusal, began);
      return { ...broken("it still worked", began), doubt: "fleetproof could not bring the outage about" };
    },
  };
}

export function outageEndedClaim(outage: Outage): Claim {
  const { cluster } = outage;
  const [name, says, expected] = {
    registry: ["registry-reconnected", "Sveltos can reach the registry again.", "a connection"],
    network: ["reconnected", `Sveltos can reach ${cluster} again.`, "a connection"],
    pause: ["cluster-resumed", `${cluster} is no longer paused in Sveltos.`, `no ${PAUSED_FIELD}`],
    credentials: [
      "credentials-rotated",
      `Sveltos is given new credentials for ${cluster}, and the old ones stop working.`,
      "it accepts the new token, and refuses the old",
    ],
  }[outage.of] as [string, string, string];
  return {
    ...{ name, says, expected, ...(cluster !== undefined && { cluster }) },
    check(window) {
      const ended = switchOf(window, "outage-ended", outage);
      if (!ended) return notSwitched(window, "it was not done");
      if (outage.of === "pause") return pausedAs(window, outage.cluster, false);
      const { refusal } = ended.data;
      if (refusal === undefined) return satisfied(expected, ended);
      return { ...broken(refusal, ended), doubt: "fleetproof could not end the outage" };
    },
  };
}

function notSwitched(window: Window, observed: string): Finding {
  const refused = window.action("write-refused", MANAGEMENT);
  return refused ? broken(`the server refused: ${refused.data.message}`, refused) : pending(observed);
}

/** A step may pause a cluster and resume it too, so a pause is any such version, and its end is the last. */
function pausedAs(window: Window, cluster: string, paused: boolean): Finding {
  const versions = window.changes(MANAGEMENT, window.registration(cluster));
  const version = (paused ? versions : versions.slice(-1)).find(
    ({ fields }) => (fields[PAUSED_FIELD] === true) === paused,
  );
  return version
    ? satisfied(paused ? "it is paused" : "it is not paused", version)
    : pending("no such change was seen");
}
