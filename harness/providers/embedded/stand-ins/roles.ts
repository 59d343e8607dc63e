import { groupOf, type KubeObject } from "../../../kube/objects.ts";
import type { StandInActor } from "../../../plan/fleet.ts";
import type { JsonObject } from "../../../util/json.ts";
import type { StandInCluster } from "./contract.ts";
import { SECRET_REQUESTS } from "./node-agent/makers.ts";
import { isReplaced, reportsInManagement, type Settings } from "./runtime/settings.ts";
import { versionName } from "./runtime/version.ts";

type Rules = Partial<Record<StandInActor, JsonObject[]>>;

const RBAC = "rbac.authorization.k8s.io";
const LIB = "lib.projectsveltos.io";
const READ = ["get", "list", "watch"];

const READ_ALL = may(READ, "*", "*");
const AWAIT_KINDS = may(READ, "apiextensions.k8s.io", "customresourcedefinitions");
const FOLLOW_DEPLOYMENTS = may(READ, "apps", "deployments");
const REPORT_DRIFT = may(["patch"], LIB, "resourcesummaries", "resourcesummaries/status");
const REPORT_CLASSES = [
  may([...READ, "create", "patch"], LIB, "classifierreports"),
  may(["patch"], LIB, "classifierreports/status"),
];
const WITHDRAW_REPORTS = may(["delete"], LIB, "classifierreports");
const ASK_VERSION = { verbs: ["get"], nonResourceURLs: ["/version"] };
const NODE_RULES = [
  ASK_VERSION,
  may([...READ, "create", "patch"], "", "nodes"),
  may([...READ, "delete"], "", "pods"),
  may(["create"], "", "pods/binding"),
  may(["patch"], "", "pods/status", "services/status"),
  may(READ, "", "services", "persistentvolumeclaims", "configmaps", "secrets"),
  may(["list", "watch", "create", "delete"], "", "persistentvolumes"),
  // To tell who would have made a missing Secret, and to say so.
  may(["create"], "authorization.k8s.io", "subjectaccessreviews"),
  AWAIT_KINDS,
  ...SECRET_REQUESTS.map(({ apiVersion, resource }) => may(["list", "watch"], groupOf(apiVersion), resource)),
  may(["create"], "", "events"),
  // To let a namespace go that waits for an APIService.
  may(["list", "watch"], "apiregistration.k8s.io", "apiservices"),
  may(["list", "watch"], "", "namespaces"),
  may(["update"], "", "namespaces/finalize"),
];

/** Makes a ClusterRole and a binding, `fleetproof:<stand-in>`, for each stand-in that has rules. */
export async function grant(
  cluster: StandInCluster,
  roles: Rules,
  signal: AbortSignal,
  suffix?: string,
): Promise<void> {
  const objects = Object.entries(roles).flatMap(([actor, rules]): KubeObject[] => {
    const name = ["fleetproof", actor, ...(suffix ? [suffix] : [])].join(":");
    const common = { apiVersion: `${RBAC}/v1`, metadata: { name } };
    const subjects = [{ apiGroup: RBAC, kind: "User", name: cluster.identities[actor as StandInActor].user }];
    return [
      { ...common, kind: "ClusterRole", rules },
      { ...common, kind: "ClusterRoleBinding", roleRef: { apiGroup: RBAC, kind: "ClusterRole", name }, subjects },
    ];
  });
  await Promise.all(objects.map((object) => cluster.admin.apply(object, { signal })));
}

export function workloadRules(settings: Settings): Rules {
  const reportClasses = [...REPORT_CLASSES, WITHDRAW_REPORTS, announce(versionName("classification"))];
  return withoutReplaced(settings, {
    "node-agent": [...NODE_RULES, ...(isReplaced("drift-agent", settings) ? [FOLLOW_DEPLOYMENTS] : [])],
    "drift-agent": [
      READ_ALL,
      ...(settings.agentsInManagement ? [] : [REPORT_DRIFT, announce(versionName("drift-agent"))]),
    ],
    ...(settings.classification === "none"
      ? {}
      : { classification: [READ_ALL, ASK_VERSION, ...(reportsInManagement(settings) ? [] : reportClasses)] }),
  });
}

export function managementRules(settings: Settings): Rules {
  const rules: Rules = {
    "node-agent": NODE_RULES,
    heartbeat: [
      AWAIT_KINDS,
      may([...READ, "patch"], LIB, "sveltosclusters"),
      may(["patch"], LIB, "sveltosclusters/status"),
      may(["get"], "", "secrets"),
    ],
  };
  if (settings.agentsInManagement)
    rules["drift-agent"] = [AWAIT_KINDS, may(READ, LIB, "resourcesummaries"), REPORT_DRIFT];
  if (reportsInManagement(settings))
    rules.classification = [
      AWAIT_KINDS,
      may(READ, LIB, "classifiers", "sveltosclusters"),
      ...REPORT_CLASSES,
      ...(settings.classification === "agent"
        ? [FOLLOW_DEPLOYMENTS]
        : [WITHDRAW_REPORTS, may(["patch"], LIB, "sveltosclusters")]),
    ];
  return withoutReplaced(settings, rules);
}

/** A later run knows a kept fleet's stand-ins by their bindings. */
function withoutReplaced(settings: Settings, rules: Rules): Rules {
  return Object.fromEntries(Object.entries(rules).filter(([actor]) => !isReplaced(actor as StandInActor, settings)));
}

/** In the management cluster, each agent's version ConfigMap is named after its cluster. */
export function versionRules({ classification }: Settings, cluster: string): Rules {
  return {
    "drift-agent": [announce(versionName("drift-agent", cluster))],
    ...(classification === "agent" ? { classification: [announce(versionName("classification", cluster))] } : {}),
  };
}

/** Server-side apply names what it creates, so even `create` can be limited to one name. */
function announce(name: string): JsonObject {
  return { ...may(["create", "patch"], "", "configmaps"), resourceNames: [name] };
}

function may(verbs: string[], group: string, ...resources: string[]): JsonObject {
  return { verbs, apiGroups: [group], resources };
}
