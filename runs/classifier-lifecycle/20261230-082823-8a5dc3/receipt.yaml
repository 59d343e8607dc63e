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
  name: classifier-lifecycle
  description: The real classifier keeps one agent for each cluster in the management cluster, and removes it with its cluster.
  digest: sha256:7bd8c90402f7145b3e5c4c481b27f5ab5c1997d4914a7c184f2c7206f94da901
  delivery: direct

run:
  id: "20261230-082823-8a5dc3"
  startedAt: "2026-12-30T08:28:23.308Z"
  durationMs: 84939
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "24eba659ecceaa96fc19a3673f9d19e4006881c8"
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
    evidence: [62]
  - id: no-classifier/untouched/leaves
    verdict: pass
    says: Sveltos writes nothing to leaves during the whole step.
    expected: no write by Sveltos, for at least 20 s
    observed: no write by Sveltos in the audit log
    step: no-classifier
    cluster: leaves
    standIns: [heartbeat]
    evidence: [63]
  - id: no-classifier/never-classifier/management
    verdict: pass
    says: Throughout the step, management has no Classifier.
    expected: none
    observed: none at any moment
    step: no-classifier
    cluster: management
    standIns: [classification]
    evidence: [46, 61]
  - id: no-classifier/never-agent/management
    verdict: pass
    says: Throughout the step, management has no Deployment with feature=sveltos-agent.
    expected: none
    observed: none at any moment
    step: no-classifier
    cluster: management
    standIns: [node-agent]
    evidence: [25, 61]
  - id: classify/applied/management
    verdict: pass
    says: The step's objects are applied on management, and that is seen to land.
    expected: Classifier supported
    observed: Classifier supported
    step: classify
    cluster: management
    standIns: []
    evidence: [68, 109]
  - id: classify/labelled/stays
    verdict: pass
    says: stays is seen with the labels that the profiles must follow.
    expected: supported="true"
    observed: supported="true"
    step: classify
    cluster: stays
    standIns: [classification]
    evidence: [97, 110]
  - id: classify/labelled/leaves
    verdict: pass
    says: leaves is seen with the labels that the profiles must follow.
    expected: supported="true"
    observed: supported="true"
    step: classify
    cluster: leaves
    standIns: [classification]
    evidence: [102, 111]
  - id: classify/untouched/stays
    verdict: pass
    says: Sveltos writes nothing to stays during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: classify
    cluster: stays
    standIns: [heartbeat]
    evidence: [110]
  - id: classify/untouched/leaves
    verdict: pass
    says: Sveltos writes nothing to leaves during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: classify
    cluster: leaves
    standIns: [heartbeat]
    evidence: [111]
  - id: classify/eventually-two-agents/management
    verdict: pass
    says: When the step ends, management has Deployment in projectsveltos with feature=sveltos-agent (exactly 2).
    expected: exactly 2
    observed: "Deployment projectsveltos/sveltos-agent-msudhuvotn441d67nkxb: spec.template.spec.containers[0].image=\"docker.io/projectsveltos/sveltos-agent@sha256:b18a2406827cf94d23720ffb1f445bfb2a9b2e0ac920759be49926f71d10c18d\", spec.template.spec.serviceAccountName=\"sveltos-agent-manager\"; Deployment projectsveltos/sveltos-agent-h69u84wa0e8753qziv8q: spec.template.spec.containers[0].image=\"docker.io/projectsveltos/sveltos-agent@sha256:b18a2406827cf94d23720ffb1f445bfb2a9b2e0ac920759be49926f71d10c18d\", spec.template.spec.serviceAccountName=\"sveltos-agent-manager\""
    step: classify
    cluster: management
    standIns: [node-agent]
    evidence: [85, 93, 109]
  - id: classify/eventually-agent-of-stays/management
    verdict: pass
    says: When the step ends, management has Deployment with cluster-name=stays,feature=sveltos-agent (exactly 1).
    expected: exactly 1
    observed: Deployment projectsveltos/sveltos-agent-msudhuvotn441d67nkxb
    step: classify
    cluster: management
    standIns: [node-agent]
    evidence: [93, 109]
  - id: classify/eventually-agent-of-leaves/management
    verdict: pass
    says: When the step ends, management has Deployment with cluster-name=leaves,feature=sveltos-agent (exactly 1).
    expected: exactly 1
    observed: Deployment projectsveltos/sveltos-agent-h69u84wa0e8753qziv8q
    step: classify
    cluster: management
    standIns: [node-agent]
    evidence: [85, 109]
  - id: classify/eventually-reports-of-leaves/management
    verdict: pass
    says: When the step ends, management has ClassifierReport with classifier.projectsveltos.io/cluster-name=leaves (at least one).
    expected: at least one
    observed: ClassifierReport fleet/sveltos--supported--leaves
    step: classify
    cluster: management
    standIns: [classification]
    evidence: [101, 109]
  - id: remove/removed/leaves
    verdict: pass
    says: leaves is no longer registered, and Sveltos keeps no ClusterSummary for it.
    expected: its SveltosCluster deleted, and no ClusterSummary
    observed: it was deleted; no ClusterSummary
    step: remove
    cluster: leaves
    standIns: []
    evidence: [41, 114, 117, 130]
  - id: remove/untouched/stays
    verdict: pass
    says: Sveltos writes nothing to stays during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: remove
    cluster: stays
    standIns: [heartbeat]
    evidence: [129]
  - id: remove/eventually-no-agent/management
    verdict: pass
    says: When the step ends, management has no Deployment with cluster-name=leaves,feature=sveltos-agent.
    expected: none
    observed: none
    step: remove
    cluster: management
    standIns: [node-agent]
    evidence: [25, 128]
  - id: remove/eventually-no-reports/management
    verdict: pass
    says: When the step ends, management has no ClassifierReport with classifier.projectsveltos.io/cluster-name=leaves.
    expected: none
    observed: none
    step: remove
    cluster: management
    standIns: [classification]
    evidence: [39, 128]
  - id: remove/throughout-other-agent/management
    verdict: pass
    says: Throughout the step, management has Deployment with cluster-name=stays,feature=sveltos-agent (exactly 1; the same UIDs, and the same content).
    expected: exactly 1; the same UIDs, and the same content
    observed: "unchanged: Deployment projectsveltos/sveltos-agent-msudhuvotn441d67nkxb"
    step: remove
    cluster: management
    standIns: [node-agent]
    evidence: [93, 128]
  - id: remove/throughout-other-reports/management
    verdict: pass
    says: Throughout the step, management has ClassifierReport with classifier.projectsveltos.io/cluster-name=stays (at least one).
    expected: at least one
    observed: "throughout: ClassifierReport fleet/sveltos--supported--stays"
    step: remove
    cluster: management
    standIns: [classification]
    evidence: [96, 128]
  - id: all-along/untouched/stays
    verdict: pass
    says: Sveltos writes nothing to stays during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: all-along
    cluster: stays
    standIns: [heartbeat]
    evidence: [136]
  - id: all-along/never-agent-in-cluster/stays
    verdict: pass
    says: From step no-classifier to the end of this one, stays has no Deployment in projectsveltos.
    expected: none
    observed: none at any moment
    step: all-along
    cluster: stays
    standIns: [node-agent]
    evidence: [21, 136]
  - id: all-along/never-cluster-api/management
    verdict: pass
    says: From step no-classifier to the end of this one, management has no CustomResourceDefinition clusters.cluster.x-k8s.io.
    expected: none
    observed: none at any moment
    step: all-along
    cluster: management
    standIns: []
    evidence: [52, 135]

matrix:
  - {checkpoint: no-classifier, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: no-classifier, cluster: leaves, environment: "", wave: remove, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: classify, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: classify, cluster: leaves, environment: "", wave: remove, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: remove, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: remove, cluster: leaves, environment: "", wave: remove, expectedRevision: none, expectedValue: removed, observed: no revision, verdict: pass}
  - {checkpoint: all-along, cluster: stays, environment: "", wave: "", expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}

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
  - {name: prepare, atMs: 0, durationMs: 287}
  - {name: start, atMs: 287, durationMs: 22456}
  - {name: step:no-classifier, atMs: 22743, durationMs: 23374, waitedMs: 4, quietMs: 19995, outcome: settled}
  - {name: step:classify, atMs: 46117, durationMs: 12624, waitedMs: 1567, quietMs: 10438, outcome: settled}
  - {name: step:remove, atMs: 58741, durationMs: 12458, waitedMs: 221, quietMs: 11779, outcome: settled}
  - {name: step:all-along, atMs: 71199, durationMs: 13003, waitedMs: 2, quietMs: 12003, outcome: settled}
  - {name: teardown, atMs: 84202, durationMs: 737}

timeline: []

evidence:
  records: 140
  files:
    - {path: evidence/plan.json, digest: sha256:88a7589acbebcb13e9ff432fba4204c496176f379cdb4982c32b926485a34a1f}
    - {path: evidence/records.jsonl, digest: sha256:31b848e482df371c835475430b7bd8edd170d5ed24a2f8cd09dfa7aab601605d}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
