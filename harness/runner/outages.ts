import { MANAGEMENT } from "../kube/objects.ts";
import type { Outage } from "../plan/outages.ts";
import type { Link } from "../providers/provider.ts";
import type { ActResult, StepContext } from "../steps/model/context.ts";
import { PAUSED_FIELD } from "../sveltos/cluster.ts";
import { messageOf } from "../util/errors.ts";
import { breakCredentials, rotateCredentials } from "./credentials.ts";
import type { FleetContext } from "./fleet-context.ts";
import { writesOf } from "./writes.ts";

export function linkOf({ of, cluster }: Outage): Link | undefined {
  if (of === "registry") return of;
  return of === "network" ? { cluster } : undefined;
}

/** Each switch is followed by a test of it, whose outcome is what is recorded. */
export function outagesOf(context: FleetContext): Pick<StepContext, "beginOutage" | "endOutage"> {
  const { fleet, window, record, redact, signal } = context;
  const turn = async (outage: Outage, begins: boolean): Promise<ActResult> => {
    const link = linkOf(outage);
    let refusal: string | undefined;
    if (outage.of === "pause") {
      const fields = { [PAUSED_FIELD]: begins };
      const result = await writesOf(context).patch([MANAGEMENT], window.registration(outage.cluster), fields);
      if (result !== "acted") return result;
    } else if (outage.of === "credentials") {
      refusal = await (begins ? breakCredentials : rotateCredentials)(outage.cluster, outage.in, context);
    } else {
      if (!link || !fleet.links) return "halted";
      await fleet.links[begins ? "cut" : "restore"](link);
      refusal = await fleet.links.test(link).then(() => undefined, messageOf);
    }
    signal.throwIfAborted();
    const data = { of: outage.of, ...(refusal !== undefined && { refusal: redact(refusal) }) };
    record(begins ? "outage-began" : "outage-ended", data, outage.cluster);
    return "acted";
  };
  return { beginOutage: (outage) => turn(outage, true), endOutage: (outage) => turn(outage, false) };
}
