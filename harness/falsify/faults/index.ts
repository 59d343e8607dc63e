import type { Fault } from "../fault.ts";
import { appliedEarly, approvalBypassed, approvalForged, editedAfterReview } from "./approval.ts";
import { podsNeverStart, profileEditUndone } from "./delivery.ts";
import { recreatedByHand, upgradedAgainAndAgain } from "./destruction.ts";
import { driftAgentSilent, driftNeverLands, repairedByHand } from "./drift.ts";
import { chartReplaced, registryKeepsOldRevision, registryServesOtherBytes } from "./registry.ts";
import { selectorLeaks, selectorMisses } from "./selection.ts";
import { clusterPaused, controllerStopped, recorderLosesEvent } from "./stalls.ts";
import { upgradedByHand, writeUndone } from "./unselected.ts";

/** Where two faults would both do for a later step's claim, the earlier in this list is used. */
export const FAULTS: Fault[] = [
  editedAfterReview,
  approvalBypassed,
  approvalForged,
  registryKeepsOldRevision,
  registryServesOtherBytes,
  appliedEarly,
  profileEditUndone,
  selectorMisses,
  selectorLeaks,
  chartReplaced,
  podsNeverStart,
  writeUndone,
  upgradedByHand,
  recreatedByHand,
  upgradedAgainAndAgain,
  driftNeverLands,
  driftAgentSilent,
  repairedByHand,
  clusterPaused,
  controllerStopped,
  recorderLosesEvent,
];
