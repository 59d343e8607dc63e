// Every kind of step, by its key in a scenario.
export { addCluster } from "./add-cluster.ts";
export { apply } from "./apply.ts";
export { checkpoint } from "./checkpoint.ts";
export { deleteStep as delete } from "./delete.ts";
export { drift } from "./drift.ts";
export { expect } from "./expect.ts";
export { hold, liftHold } from "./hold.ts";
export { label } from "./label.ts";
export { makeAuthority } from "./make-authority.ts";
export {
  breakCredentials,
  disconnectCluster,
  disconnectRegistry,
  pauseCluster,
  reconnectCluster,
  reconnectRegistry,
  resumeCluster,
  rotateCredentials,
} from "./outages.ts";
export { patch } from "./patch.ts";
export { removeCluster } from "./remove-cluster.ts";
export { restartSveltos, upgradeSveltos } from "./restart-sveltos.ts";
export { resume } from "./resume.ts";
export { rollout } from "./rollout/index.ts";
export { sync } from "./sync.ts";
