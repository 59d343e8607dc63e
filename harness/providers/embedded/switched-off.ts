import { type SwitchedOff, WEBHOOK_PLUGINS } from "../../kube/switched-off.ts";

/** Each name is known to every Kubernetes version that the provider runs. */
export const SWITCHED_OFF: SwitchedOff = {
  controllers: [
    // These need a cloud.
    "cloud-node-lifecycle-controller",
    "node-route-controller",
    "service-lb-controller",
    // It would take each node for dead, as no kubelet renews a lease.
    "node-lifecycle-controller",
    // These need a node's network, disks or SELinux.
    "node-ipam-controller",
    "persistentvolume-attach-detach-controller",
    "persistentvolume-expander-controller",
    "selinux-warning-controller",
  ],
  // No pod can answer them.
  admissionPlugins: Object.keys(WEBHOOK_PLUGINS),
};

/** For `--controllers`: the default ones, and the two that kubeadm adds. */
export const CONTROLLERS: string[] = [
  "*",
  "bootstrap-signer-controller",
  "token-cleaner-controller",
  ...SWITCHED_OFF.controllers.map((name) => `-${name}`),
];
