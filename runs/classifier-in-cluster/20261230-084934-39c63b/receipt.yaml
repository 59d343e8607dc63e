# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "22 of 22 claims passed."
standIns: [node-agent, drift-agent, heartbeat, classification]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]
supplied:
  - classifier sha256:441214166c270514333b66c0a9088b990b04a4938395c3d22573bbc8ccdc5165

scenario:
  name: classifier-in-cluster
  description: By default the real classifier puts its agent in each managed cluster, and drops a removed cluster's reports.
  digest: sha256:4a973d09b270c2d79b4b0d696e00df9d58d367d52c99d19f80e67d6921cae6fb
  delivery: direct

run:
  id: "20261230-084934-39c63b"
  startedAt: "2026-12-30T08:49:34.562Z"
  durationMs: 76631
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "6ffdf1da827688b5d7f4aadfa5535e16195997e6"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: no-classifier/untouched/stays
    verdict: pass
    says: Sveltos writes nothing to stays during the whole step.
    expected: no write by Sveltos, for at least 20 s
    observed: no write by Sveltos in the audit log
    step: no-classifier
    cluster: stays
    standIns: [heartbeat]
    evidence: [93]
  - id: no-classifier/untouched/leaves
    verdict: pass
    says: Sveltos writes nothing to leaves during the whole step.
    expected: no write by Sveltos, for at least 20 s
    observed: no write by Sveltos in the audit log
    step: no-classifier
    cluster: leaves
    standIns: [heartbeat]
    evidence: [94]
  - id: no-classifier/never-classifier/management
    verdict: pass
    says: Throughout the step, management has no Classifier.
    expected: none
    observed: none at any moment
    step: no-classifier
    cluster: management
    standIns: [classification]
    evidence: [52, 92]
  - id: no-classifier/never-agent/stays
    verdict: pass
    says: Throughout the step, stays has no Deployment in projectsveltos.
    expected: none
    observed: none at any moment
    step: no-classifier
    cluster: stays
    standIns: [node-agent]
    evidence: [30, 93]
  - id: no-classifier/never-agent/leaves
    verdict: pass
    says: Throughout the step, leaves has no Deployment in projectsveltos.
    expected: none
    observed: none at any moment
    step: no-classifier
    cluster: leaves
    standIns: [node-agent]
    evidence: [34, 94]
  - id: classify/applied/management
    verdict: pass
    says: The step's objects are applied on management, and that is seen to land.
    expected: Classifier supported
    observed: Classifier supported
    step: classify
    cluster: management
    standIns: []
    evidence: [98, 169]
  - id: classify/labelled/stays
    verdict: pass
    says: stays is seen with the labels that the profiles must follow.
    expected: supported="true"
    observed: supported="true"
    step: classify
    cluster: stays
    standIns: [classification]
    evidence: [165, 170]
  - id: classify/labelled/leaves
    verdict: pass
    says: leaves is seen with the labels that the profiles must follow.
    expected: supported="true"
    observed: supported="true"
    step: classify
    cluster: leaves
    standIns: [classification]
    evidence: [162, 171]
  - id: classify/untouched/stays
    verdict: pass
    says: Sveltos writes nothing to stays during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: "no write by Sveltos but those for the classifier's own agent: patch customresourcedefinitions classifiers.lib.projectsveltos.io, patch customresourcedefinitions classifierreports.lib.projectsveltos.io, patch customresourcedefinitions healthchecks.lib.projectsveltos.io, patch customresourcedefinitions healthcheckreports.lib.projectsveltos.io, patch customresourcedefinitions eventsources.lib.projectsveltos.io, patch customresourcedefinitions eventreports.lib.projectsveltos.io, patch customresourcedefinitions debuggingconfigurations.lib.projectsveltos.io, patch customresourcedefinitions reloaders.lib.projectsveltos.io, patch customresourcedefinitions reloaderreports.lib.projectsveltos.io, create namespaces projectsveltos, patch namespaces projectsveltos/projectsveltos, patch serviceaccounts projectsveltos/sveltos-agent-manager, patch clusterroles sveltos-agent-manager-role, patch clusterrolebindings sveltos-agent-manager-rolebinding, patch deployments projectsveltos/sveltos-agent-manager, create classifiers supported"
    step: classify
    cluster: stays
    standIns: [heartbeat]
    evidence: [110, 114, 116, 118, 119, 121, 123, 127, 131, 136, 137, 138, 141, 145, 146, 150, 170]
  - id: classify/untouched/leaves
    verdict: pass
    says: Sveltos writes nothing to leaves during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: "no write by Sveltos but those for the classifier's own agent: patch customresourcedefinitions classifiers.lib.projectsveltos.io, patch customresourcedefinitions classifierreports.lib.projectsveltos.io, patch customresourcedefinitions healthchecks.lib.projectsveltos.io, patch customresourcedefinitions healthcheckreports.lib.projectsveltos.io, patch customresourcedefinitions eventsources.lib.projectsveltos.io, patch customresourcedefinitions eventreports.lib.projectsveltos.io, patch customresourcedefinitions debuggingconfigurations.lib.projectsveltos.io, patch customresourcedefinitions reloaders.lib.projectsveltos.io, patch customresourcedefinitions reloaderreports.lib.projectsveltos.io, create namespaces projectsveltos, patch namespaces projectsveltos/projectsveltos, patch serviceaccounts projectsveltos/sveltos-agent-manager, patch clusterroles sveltos-agent-manager-role, patch clusterrolebindings sveltos-agent-manager-rolebinding, patch deployments projectsveltos/sveltos-agent-manager, create classifiers supported"
    step: classify
    cluster: leaves
    standIns: [heartbeat]
    evidence: [109, 113, 115, 117, 120, 122, 124, 125, 126, 128, 129, 130, 133, 135, 140, 148, 171]
  - id: classify/eventually-agent/stays
    verdict: pass
    says: When the step ends, stays has Deployment projectsveltos/sveltos-agent-manager.
    expected: it exists
    observed: "Deployment projectsveltos/sveltos-agent-manager: spec.template.spec.containers[0].image=\"docker.io/projectsveltos/sveltos-agent@sha256:b18a2406827cf94d23720ffb1f445bfb2a9b2e0ac920759be49926f71d10c18d\", spec.template.spec.serviceAccountName=\"sveltos-agent-manager\""
    step: classify
    cluster: stays
    standIns: [node-agent]
    evidence: [155, 170]
  - id: classify/eventually-agent/leaves
    verdict: pass
    says: When the step ends, leaves has Deployment projectsveltos/sveltos-agent-manager.
    expected: it exists
    observed: "Deployment projectsveltos/sveltos-agent-manager: spec.template.spec.containers[0].image=\"docker.io/projectsveltos/sveltos-agent@sha256:b18a2406827cf94d23720ffb1f445bfb2a9b2e0ac920759be49926f71d10c18d\", spec.template.spec.serviceAccountName=\"sveltos-agent-manager\""
    step: classify
    cluster: leaves
    standIns: [node-agent]
    evidence: [156, 171]
  - id: classify/eventually-permissions/stays
    verdict: pass
    says: When the step ends, stays has ClusterRole sveltos-agent-manager-role.
    expected: it exists
    observed: "ClusterRole sveltos-agent-manager-role: rules=[{\"verbs\":[\"create\",\"get\",\"list\",\"update\",\"watch\"],\"apiGroups\":[\"\"],\"resources\":[\"configmaps\"]},{\"verbs\":[\"get\",\"impersonate\",\"list\",\"watch\"],\"apiGroups\":[\"*\"],\"resources\":[\"*\"]},{\"verbs\":[\"get\",\"list\",\"watch\"],\"apiGroups\":[\"apiextensions.k8s.io\"],\"resources\":[\"customresourcedefinitions\"]},{\"verbs\":[\"create\"],\"apiGroups\":[\"authentication.k8s.io\"],\"resources\":[\"tokenreviews\"]},{\"verbs\":[\"create\"],\"apiGroups\":[\"authorization.k8s.io\"],\"resources\":[\"subjectaccessreviews\"]},{\"verbs\":[\"create\",\"patch\",\"update\"],\"apiGroups\":[\"events.k8s.io\"],\"resources\":[\"events\"]},{\"verbs\":[\"create\",\"delete\",\"get\",\"list\",\"patch\",\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifierreports\"]},{\"verbs\":[\"get\",\"patch\",\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifierreports/status\",\"eventreports/status\",\"healthcheckreports/status\",\"reloaderreports/status\"]},{\"verbs\":[\"get\",\"list\",\"patch\",\"update\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifiers\",\"eventsources\",\"healthchecks\"]},{\"verbs\":[\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifiers/finalizers\",\"eventreports/finalizers\",\"eventsources/finalizers\",\"healthcheckreports/finalizers\",\"healthchecks/finalizers\"]},{\"verbs\":[\"get\",\"list\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"debuggingconfigurations\"]},{\"verbs\":[\"create\",\"delete\",\"get\",\"list\",\"patch\",\"update\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"eventreports\",\"healthcheckreports\",\"reloaderreports\"]},{\"verbs\":[\"get\",\"list\",\"patch\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"reloaders\"]},{\"verbs\":[\"patch\",\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"reloaders/finalizers\"]}]"
    step: classify
    cluster: stays
    standIns: []
    evidence: [142, 170]
  - id: classify/eventually-permissions/leaves
    verdict: pass
    says: When the step ends, leaves has ClusterRole sveltos-agent-manager-role.
    expected: it exists
    observed: "ClusterRole sveltos-agent-manager-role: rules=[{\"verbs\":[\"create\",\"get\",\"list\",\"update\",\"watch\"],\"apiGroups\":[\"\"],\"resources\":[\"configmaps\"]},{\"verbs\":[\"get\",\"impersonate\",\"list\",\"watch\"],\"apiGroups\":[\"*\"],\"resources\":[\"*\"]},{\"verbs\":[\"get\",\"list\",\"watch\"],\"apiGroups\":[\"apiextensions.k8s.io\"],\"resources\":[\"customresourcedefinitions\"]},{\"verbs\":[\"create\"],\"apiGroups\":[\"authentication.k8s.io\"],\"resources\":[\"tokenreviews\"]},{\"verbs\":[\"create\"],\"apiGroups\":[\"authorization.k8s.io\"],\"resources\":[\"subjectaccessreviews\"]},{\"verbs\":[\"create\",\"patch\",\"update\"],\"apiGroups\":[\"events.k8s.io\"],\"resources\":[\"events\"]},{\"verbs\":[\"create\",\"delete\",\"get\",\"list\",\"patch\",\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifierreports\"]},{\"verbs\":[\"get\",\"patch\",\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifierreports/status\",\"eventreports/status\",\"healthcheckreports/status\",\"reloaderreports/status\"]},{\"verbs\":[\"get\",\"list\",\"patch\",\"update\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifiers\",\"eventsources\",\"healthchecks\"]},{\"verbs\":[\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"classifiers/finalizers\",\"eventreports/finalizers\",\"eventsources/finalizers\",\"healthcheckreports/finalizers\",\"healthchecks/finalizers\"]},{\"verbs\":[\"get\",\"list\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"debuggingconfigurations\"]},{\"verbs\":[\"create\",\"delete\",\"get\",\"list\",\"patch\",\"update\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"eventreports\",\"healthcheckreports\",\"reloaderreports\"]},{\"verbs\":[\"get\",\"list\",\"patch\",\"watch\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"reloaders\"]},{\"verbs\":[\"patch\",\"update\"],\"apiGroups\":[\"lib.projectsveltos.io\"],\"resources\":[\"reloaders/finalizers\"]}]"
    step: classify
    cluster: leaves
    standIns: []
    evidence: [132, 171]
  - id: classify/eventually-binding/stays
    verdict: pass
    says: When the step ends, stays has ClusterRoleBinding sveltos-agent-manager-rolebinding (roleRef.name="sveltos-agent-manager-role", subjects[0].name="sveltos-agent-manager").
    expected: roleRef.name="sveltos-agent-manager-role", subjects[0].name="sveltos-agent-manager"
    observed: "ClusterRoleBinding sveltos-agent-manager-rolebinding: roleRef.name=\"sveltos-agent-manager-role\", subjects[0].name=\"sveltos-agent-manager\""
    step: classify
    cluster: stays
    standIns: []
    evidence: [144, 170]
  - id: classify/eventually-binding/leaves
    verdict: pass
    says: When the step ends, leaves has ClusterRoleBinding sveltos-agent-manager-rolebinding (roleRef.name="sveltos-agent-manager-role", subjects[0].name="sveltos-agent-manager").
    expected: roleRef.name="sveltos-agent-manager-role", subjects[0].name="sveltos-agent-manager"
    observed: "ClusterRoleBinding sveltos-agent-manager-rolebinding: roleRef.name=\"sveltos-agent-manager-role\", subjects[0].name=\"sveltos-agent-manager\""
    step: classify
    cluster: leaves
    standIns: []
    evidence: [134, 171]
  - id: classify/eventually-reports-of-leaves/management
    verdict: pass
    says: When the step ends, management has ClassifierReport with classifier.projectsveltos.io/cluster-name=leaves (at least one).
    expected: at least one
    observed: ClassifierReport fleet/sveltos--supported--leaves
    step: classify
    cluster: management
    standIns: [classification]
    evidence: [160, 169]
  - id: remove/removed/leaves
    verdict: pass
    says: leaves is no longer registered, and Sveltos keeps no ClusterSummary for it.
    expected: its SveltosCluster deleted, and no ClusterSummary
    observed: it was deleted; no ClusterSummary
    step: remove
    cluster: leaves
    standIns: []
    evidence: [21, 174, 175, 187]
  - id: remove/untouched/stays
    verdict: pass
    says: Sveltos writes nothing to stays during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: remove
    cluster: stays
    standIns: [heartbeat]
    evidence: [186]
  - id: remove/eventually-no-reports/management
    verdict: pass
    says: When the step ends, management has no ClassifierReport with classifier.projectsveltos.io/cluster-name=leaves.
    expected: none
    observed: none
    step: remove
    cluster: management
    standIns: [classification]
    evidence: [42, 185]
  - id: remove/never-agent-in-management/management
    verdict: pass
    says: From step no-classifier to the end of this one, management has no Deployment with feature=sveltos-agent.
    expected: none
    observed: none at any moment
    step: remove
    cluster: management
    standIns: [node-agent]
    evidence: [43, 185]
  - id: remove/never-cluster-api/management
    verdict: pass
    says: From step no-classifier to the end of this one, management has no CustomResourceDefinition clusters.cluster.x-k8s.io.
    expected: none
    observed: none at any moment
    step: remove
    cluster: management
    standIns: []
    evidence: [81, 185]

matrix:
  - {checkpoint: no-classifier, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: no-classifier, cluster: leaves, environment: "", wave: remove, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: classify, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: classify, cluster: leaves, environment: "", wave: remove, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: remove, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: remove, cluster: leaves, environment: "", wave: remove, expectedRevision: none, expectedValue: removed, observed: no revision, verdict: pass}

changes: []

components:
  - name: addon-controller
    kind: real
    version: v1.12.0
    digest: sha256:2d241ec5c8e90a4fc2560720811658d91d1154944aa359e9acb503633f8a6f66
    note: built from upstream's Go module
  - name: classifier
    kind: real
    version: unknown
    digest: sha256:441214166c270514333b66c0a9088b990b04a4938395c3d22573bbc8ccdc5165
    supplied: true
    note: given with --component
  - name: kube-apiserver
    kind: real
    version: "1.34.3"
    digest: sha256:05062aeefc3ba1cd7cf8cbd5c8a69f03655f3b034c35a61f3e2fddc20993e5bb
  - name: kube-controller-manager
    kind: real
    version: "1.34.3"
    digest: sha256:ad5d27036dbfc02ba7b512ff7e3b924e38702a2366ca0dc2628de195ef8d77d9
  - name: etcd
    kind: real
    version: "3.4.16"
    digest: sha256:2f41d4e180d766213eba231a2e86e3d9f6c04a37df7af0a3da6941fec8d09677
  - name: crane
    kind: real
    version: "0.21.6"
    digest: sha256:8c441674d1e22470395633bc2affa2622fc617b67a78999f3e294cdd6682568b
    note: the OCI registry
  - name: node-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:58293fd6873e60d09a654c5c911e6efb475a424b8fd4d86f2058241e91a69d8c
    note: for the scheduler and kubelet; no image runs
  - name: drift-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:6fedbacf93e5004cab4d004222b210e91a218619b1e76e78d02a110bfd72bc36
    note: for drift-detection-manager; it reports drift and cannot repair it
  - name: heartbeat
    kind: stand-in
    version: "0.2.0"
    digest: sha256:7445afcebe38cc084f8741e8c24872459e18dae4ccfe589513b0a6bee9157319
    note: for sveltoscluster-manager; it marks a cluster ready once it has reached it
  - name: classification
    kind: stand-in
    version: "0.2.0"
    digest: sha256:d9552ec0425b962f6d0529b56eb81f1fe0b47731415e92424813c0bba87b68fd
    note: for sveltos-agent

accommodations:
  - Each API server started from an etcd snapshot, with the ClusterRoles, ClusterRoleBindings, APIServices, PriorityClasses and flow control objects of its first start, and on the management cluster with Sveltos's CRDs. Their creation is in no audit log.
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 2
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: stays, labels: {}, audited: true}
    - {name: leaves, labels: {}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records: []

phases:
  - {name: prepare, atMs: 0, durationMs: 259}
  - {name: start, atMs: 259, durationMs: 27487, stalled: {ms: 946, parts: [fleetproof itself]}}
  - {name: step:no-classifier, atMs: 27746, durationMs: 21798, waitedMs: 5, quietMs: 19984, outcome: settled}
  - {name: step:classify, atMs: 49544, durationMs: 13635, waitedMs: 13122, quietMs: 0, outcome: settled}
  - {name: step:remove, atMs: 63179, durationMs: 12237, waitedMs: 15, quietMs: 11985, outcome: settled}
  - {name: teardown, atMs: 75416, durationMs: 269}

timeline:
  - {atMs: 50712, untilMs: 55535, kind: change, cluster: leaves, step: classify, text: "16 writes by Sveltos", evidence: 109}
  - {atMs: 50737, untilMs: 55553, kind: change, cluster: stays, step: classify, text: "16 writes by Sveltos", evidence: 110}

evidence:
  records: 190
  files:
    - {path: evidence/plan.json, digest: sha256:c522602b74a9b3f54775a39423726960192c3a0ae93b5aa70bee013083fa0312}
    - {path: evidence/records.jsonl, digest: sha256:74a46a56bf6ba679f8a19af2edbdbaede6605d1b00211776e9fe06329aa1a089}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
