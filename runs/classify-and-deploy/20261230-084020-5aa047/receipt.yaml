# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "50 of 50 claims passed."
standIns: [node-agent, drift-agent, heartbeat, classification]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: classify-and-deploy
  description: With no Cluster API, profiles follow the labels that clusters get for their version and their resources.
  digest: sha256:38f2a88736d9ef75b8ba74a44a29dc5318f07ca61ee022c01c6469e38cbfb44b
  delivery: direct

run:
  id: "20261230-084020-5aa047"
  startedAt: "2026-12-30T08:40:20.156Z"
  durationMs: 139527
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: classify/applied/management
    verdict: pass
    says: The step's objects are applied on management, and that is seen to land.
    expected: Classifier recent, Classifier older, Classifier database
    observed: Classifier recent; Classifier older; Classifier database
    step: classify
    cluster: management
    standIns: []
    evidence: [64, 66, 70, 78]
  - id: classify/labelled/recent
    verdict: pass
    says: recent is seen with the labels that the profiles must follow.
    expected: no label database, kubernetes="recent"
    observed: no label database, kubernetes="recent"
    step: classify
    cluster: recent
    standIns: [classification]
    evidence: [75, 79]
  - id: classify/labelled/older
    verdict: pass
    says: older is seen with the labels that the profiles must follow.
    expected: no label database, kubernetes="older"
    observed: no label database, kubernetes="older"
    step: classify
    cluster: older
    standIns: [classification]
    evidence: [76, 80]
  - id: classify/untouched/recent
    verdict: pass
    says: Sveltos writes nothing to recent during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: classify
    cluster: recent
    standIns: [heartbeat]
    evidence: [79]
  - id: classify/untouched/older
    verdict: pass
    says: Sveltos writes nothing to older during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: classify
    cluster: older
    standIns: [heartbeat]
    evidence: [80]
  - id: by-version/checks
    verdict: pass
    says: recent-addon/r1-cbc230b3b94c passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: by-version
    standIns: []
    evidence: [85]
  - id: by-version/refused-before-approval
    verdict: pass
    says: "Publishing recent-addon/r1-cbc230b3b94c is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-cbc230b3b94c in the registry
    observed: refused (recent-addon/r1-cbc230b3b94c has no approval); the registry answered 404
    step: by-version
    standIns: []
    evidence: [86, 87]
  - id: by-version/approved
    verdict: pass
    says: Exactly recent-addon/r1-cbc230b3b94c is approved, by a declared approver, before it is published.
    expected: an approval of sha256:cbc230b3b94c87ba71ee7a4c5c430ab1bdd66bd43a770c6771340f122df4f595 by platform-team
    observed: platform-team approved sha256:cbc230b3b94c87ba71ee7a4c5c430ab1bdd66bd43a770c6771340f122df4f595
    step: by-version
    standIns: []
    evidence: [88]
  - id: by-version/published
    verdict: pass
    says: Once approved, recent-addon/r1-cbc230b3b94c is published as an OCI artifact.
    expected: the registry has sha256:5e8efe446cdda3a43a0117a94b4fa69a826d8b00522028f507c307eb658c8737
    observed: the registry has registry.fleetproof.svc:5000/revisions/recent-addon@sha256:5e8efe446cdda3a43a0117a94b4fa69a826d8b00522028f507c307eb658c8737
    step: by-version
    standIns: []
    evidence: [89, 90]
  - id: by-version/applied
    verdict: pass
    says: recent-addon/r1-cbc230b3b94c is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile recent-addon as in sha256:5e8efe446cdda3a43a0117a94b4fa69a826d8b00522028f507c307eb658c8737
    observed: pulled intact; ClusterProfile recent-addon is as planned
    step: by-version
    standIns: []
    evidence: [91, 93, 94]
  - id: by-version/selects
    verdict: pass
    says: Sveltos matches recent-addon/r1-cbc230b3b94c with the planned clusters, and with no other.
    expected: recent
    observed: recent
    step: by-version
    standIns: [classification, heartbeat]
    evidence: [106]
  - id: by-version/provisioned/recent
    verdict: pass
    says: Sveltos reports Helm Provisioned on recent, for recent-addon/r1-cbc230b3b94c.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4cf666db6cf76dd4
    step: by-version
    cluster: recent
    standIns: [heartbeat]
    evidence: [125]
  - id: by-version/release/recent
    verdict: pass
    says: recent has the Helm releases of recent-addon/r1-cbc230b3b94c, with the planned charts and values.
    expected: "release recent-addon/web: web 1.0.0, deployed, with values none"
    observed: "release recent-addon/web: web 1.0.0, deployed at Helm revision 1, values as planned"
    step: by-version
    cluster: recent
    standIns: []
    evidence: [84, 114, 129]
  - id: by-version/available/recent
    verdict: pass
    says: The workloads of recent-addon/r1-cbc230b3b94c are available on recent.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment recent-addon/web 1/1
    step: by-version
    cluster: recent
    standIns: [node-agent]
    evidence: [119]
  - id: by-version/settled/recent
    verdict: pass
    says: What Sveltos deploys to recent settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release recent-addon/web got 1 Helm revision; recent-addon has no drift detection
    step: by-version
    cluster: recent
    standIns: [drift-agent]
    evidence: [114]
  - id: by-version/untouched/older
    verdict: pass
    says: Sveltos writes nothing to older during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: by-version
    cluster: older
    standIns: [heartbeat]
    evidence: [127]
  - id: by-version/nothing-destroyed/recent
    verdict: pass
    says: Nothing on recent is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: by-version
    cluster: recent
    standIns: []
    evidence: [21]
  - id: by-resource/checks
    verdict: pass
    says: database-addon/r1-50ddf3f55cda passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: by-resource
    standIns: []
    evidence: [133]
  - id: by-resource/refused-before-approval
    verdict: pass
    says: "Publishing database-addon/r1-50ddf3f55cda is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-50ddf3f55cda in the registry
    observed: refused (database-addon/r1-50ddf3f55cda has no approval); the registry answered 404
    step: by-resource
    standIns: []
    evidence: [134, 135]
  - id: by-resource/approved
    verdict: pass
    says: Exactly database-addon/r1-50ddf3f55cda is approved, by a declared approver, before it is published.
    expected: an approval of sha256:50ddf3f55cdadce8b0f0403567a3190a776616d09d62c4d1a7565deddaaa0d7f by platform-team
    observed: platform-team approved sha256:50ddf3f55cdadce8b0f0403567a3190a776616d09d62c4d1a7565deddaaa0d7f
    step: by-resource
    standIns: []
    evidence: [136]
  - id: by-resource/published
    verdict: pass
    says: Once approved, database-addon/r1-50ddf3f55cda is published as an OCI artifact.
    expected: the registry has sha256:67fe892122111fddabf8be0252a5f5b7ead3790d868e9ab9c327ca813f873d79
    observed: the registry has registry.fleetproof.svc:5000/revisions/database-addon@sha256:67fe892122111fddabf8be0252a5f5b7ead3790d868e9ab9c327ca813f873d79
    step: by-resource
    standIns: []
    evidence: [137, 138]
  - id: by-resource/applied
    verdict: pass
    says: database-addon/r1-50ddf3f55cda is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile database-addon as in sha256:67fe892122111fddabf8be0252a5f5b7ead3790d868e9ab9c327ca813f873d79
    observed: pulled intact; ClusterProfile database-addon is as planned
    step: by-resource
    standIns: []
    evidence: [139, 140, 141]
  - id: by-resource/selects
    verdict: pass
    says: Sveltos matches database-addon/r1-50ddf3f55cda with the planned clusters, and with no other.
    expected: none
    observed: none
    step: by-resource
    standIns: [classification, heartbeat]
    evidence: [144]
  - id: by-resource/untouched/recent
    verdict: pass
    says: Sveltos writes nothing to recent during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: by-resource
    cluster: recent
    standIns: [heartbeat]
    evidence: [149]
  - id: by-resource/stays-healthy/recent
    verdict: pass
    says: recent stays healthy throughout.
    expected: the content of recent-addon/r1-cbc230b3b94c, with every workload available at every moment
    observed: Deployment recent-addon/web 1/1
    step: by-resource
    cluster: recent
    standIns: [node-agent]
    evidence: [119, 149]
  - id: by-resource/not-upgraded/recent
    verdict: pass
    says: No Helm release on recent is upgraded again.
    expected: release recent-addon/web at one Helm revision throughout
    observed: release recent-addon/web stayed at Helm revision 1
    step: by-resource
    cluster: recent
    standIns: []
    evidence: [114, 149]
  - id: by-resource/untouched/older
    verdict: pass
    says: Sveltos writes nothing to older during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: by-resource
    cluster: older
    standIns: [heartbeat]
    evidence: [148]
  - id: by-resource/nothing-destroyed/recent
    verdict: pass
    says: Nothing on recent is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: by-resource
    cluster: recent
    standIns: []
    evidence: [21]
  - id: add-database/applied/older
    verdict: pass
    says: The step's objects are applied on older, and that is seen to land.
    expected: Service shop/database
    observed: Service shop/database
    step: add-database
    cluster: older
    standIns: []
    evidence: [156, 189]
  - id: add-database/labelled/older
    verdict: pass
    says: older is seen with the labels that the profiles must follow.
    expected: database="present"
    observed: database="present"
    step: add-database
    cluster: older
    standIns: [classification]
    evidence: [159, 189]
  - id: add-database/selects-database-addon
    verdict: pass
    says: Sveltos matches database-addon/r1-50ddf3f55cda with the planned clusters, and with no other.
    expected: older
    observed: older
    step: add-database
    standIns: [classification, heartbeat]
    evidence: [166]
  - id: add-database/untouched/recent
    verdict: pass
    says: Sveltos writes nothing to recent during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: add-database
    cluster: recent
    standIns: [heartbeat]
    evidence: [188]
  - id: add-database/stays-healthy/recent
    verdict: pass
    says: recent stays healthy throughout.
    expected: the content of recent-addon/r1-cbc230b3b94c, with every workload available at every moment
    observed: Deployment recent-addon/web 1/1
    step: add-database
    cluster: recent
    standIns: [node-agent]
    evidence: [119, 188]
  - id: add-database/not-upgraded/recent
    verdict: pass
    says: No Helm release on recent is upgraded again.
    expected: release recent-addon/web at one Helm revision throughout
    observed: release recent-addon/web stayed at Helm revision 1
    step: add-database
    cluster: recent
    standIns: []
    evidence: [114, 188]
  - id: add-database/provisioned-database-addon/older
    verdict: pass
    says: Sveltos reports Helm Provisioned on older, for database-addon/r1-50ddf3f55cda.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 3b02b4ac359b5ac1
    step: add-database
    cluster: older
    standIns: [heartbeat]
    evidence: [186, 189]
  - id: add-database/release-database-addon/older
    verdict: pass
    says: older has the Helm releases of database-addon/r1-50ddf3f55cda, with the planned charts and values.
    expected: "release database-addon/web: web 1.0.0, deployed, with values none"
    observed: "release database-addon/web: web 1.0.0, deployed at Helm revision 1, values as planned"
    step: add-database
    cluster: older
    standIns: []
    evidence: [153, 178, 189, 190]
  - id: add-database/available-database-addon/older
    verdict: pass
    says: The workloads of database-addon/r1-50ddf3f55cda are available on older.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment database-addon/web 1/1
    step: add-database
    cluster: older
    standIns: [node-agent]
    evidence: [183, 189]
  - id: add-database/settled/older
    verdict: pass
    says: What Sveltos deploys to older settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release database-addon/web got 1 Helm revision; database-addon has no drift detection
    step: add-database
    cluster: older
    standIns: [drift-agent]
    evidence: [178, 189]
  - id: add-database/nothing-destroyed/recent
    verdict: pass
    says: Nothing on recent is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: add-database
    cluster: recent
    standIns: []
    evidence: [21, 188]
  - id: add-database/nothing-destroyed/older
    verdict: pass
    says: Nothing on older is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: add-database
    cluster: older
    standIns: []
    evidence: [35, 189]
  - id: remove-database/deleted/older
    verdict: pass
    says: Service shop/database is deleted on older, and that is seen to land.
    expected: it was there, and is gone
    observed: it is gone
    step: remove-database
    cluster: older
    standIns: []
    evidence: [194, 195, 219]
  - id: remove-database/labelled/older
    verdict: pass
    says: older is seen with the labels that the profiles must follow.
    expected: no label database
    observed: no label database
    step: remove-database
    cluster: older
    standIns: [classification]
    evidence: [198, 219]
  - id: remove-database/selects-database-addon
    verdict: pass
    says: Sveltos matches database-addon/r1-50ddf3f55cda with the planned clusters, and with no other.
    expected: none
    observed: none
    step: remove-database
    standIns: [classification, heartbeat]
    evidence: [203]
  - id: remove-database/untouched/recent
    verdict: pass
    says: Sveltos writes nothing to recent during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: remove-database
    cluster: recent
    standIns: [heartbeat]
    evidence: [220]
  - id: remove-database/stays-healthy/recent
    verdict: pass
    says: recent stays healthy throughout.
    expected: the content of recent-addon/r1-cbc230b3b94c, with every workload available at every moment
    observed: Deployment recent-addon/web 1/1
    step: remove-database
    cluster: recent
    standIns: [node-agent]
    evidence: [119, 220]
  - id: remove-database/not-upgraded/recent
    verdict: pass
    says: No Helm release on recent is upgraded again.
    expected: release recent-addon/web at one Helm revision throughout
    observed: release recent-addon/web stayed at Helm revision 1
    step: remove-database
    cluster: recent
    standIns: []
    evidence: [114, 220]
  - id: remove-database/withdrawn/older
    verdict: pass
    says: Sveltos removes database-addon from older.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no release database-addon/web
    observed: the ClusterSummary of database-addon was deleted; no release database-addon/web; no Deployment database-addon/web
    step: remove-database
    cluster: older
    standIns: [heartbeat]
    evidence: [35, 209, 216, 219]
  - id: remove-database/never-cluster-api/management
    verdict: pass
    says: From step classify to the end of this one, management has no CustomResourceDefinition clusters.cluster.x-k8s.io.
    expected: none
    observed: none at any moment
    step: remove-database
    cluster: management
    standIns: []
    evidence: [55, 218]
  - id: remove-database/nothing-destroyed/recent
    verdict: pass
    says: Nothing on recent is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-database
    cluster: recent
    standIns: []
    evidence: [21, 220]
  - id: remove-database/nothing-destroyed/older
    verdict: pass
    says: Nothing on older is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-database
    cluster: older
    standIns: []
    evidence: [35, 219]

matrix:
  - {checkpoint: classify, cluster: recent, environment: "", wave: by-version, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: classify, cluster: older, environment: "", wave: add-database, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: by-version, cluster: recent, environment: "", wave: by-version, expectedRevision: r1-cbc230b3b94c, expectedValue: deployed, observed: "r1-cbc230b3b94c, Provisioned", verdict: pass}
  - {checkpoint: by-version, cluster: older, environment: "", wave: add-database, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: by-resource, cluster: recent, environment: "", wave: by-version, expectedRevision: r1-cbc230b3b94c, expectedValue: same content, observed: "r1-cbc230b3b94c, Provisioned", verdict: pass}
  - {checkpoint: by-resource, cluster: older, environment: "", wave: add-database, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: add-database, cluster: recent, environment: "", wave: by-version, expectedRevision: r1-cbc230b3b94c, expectedValue: same content, observed: "r1-cbc230b3b94c, Provisioned", verdict: pass}
  - {checkpoint: add-database, cluster: older, environment: "", wave: add-database, expectedRevision: r1-50ddf3f55cda, expectedValue: deployed, observed: "r1-50ddf3f55cda, Provisioned", verdict: pass}
  - {checkpoint: remove-database, cluster: recent, environment: "", wave: by-version, expectedRevision: r1-cbc230b3b94c, expectedValue: same content, observed: "r1-cbc230b3b94c, Provisioned", verdict: pass}
  - {checkpoint: remove-database, cluster: older, environment: "", wave: remove-database, expectedRevision: none, expectedValue: withdrawn, observed: no revision, verdict: pass}

changes:
  - step: by-version
    clusters:
      - recent
    objects:
      - {object: Deployment recent-addon/web, change: created, by: [sveltos]}
  - step: add-database
    clusters:
      - older
    objects:
      - {object: Deployment database-addon/web, change: created, by: [sveltos]}
  - step: remove-database
    clusters:
      - older
    objects:
      - {object: Deployment database-addon/web, change: deleted, by: [sveltos]}

components:
  - name: addon-controller
    kind: real
    version: v1.12.0
    digest: sha256:2d241ec5c8e90a4fc2560720811658d91d1154944aa359e9acb503633f8a6f66
    note: built from upstream's Go module
  - name: kube-apiserver
    kind: real
    version: "1.34.3"
    digest: sha256:05062aeefc3ba1cd7cf8cbd5c8a69f03655f3b034c35a61f3e2fddc20993e5bb
  - name: kube-controller-manager
    kind: real
    version: "1.34.3"
    digest: sha256:ad5d27036dbfc02ba7b512ff7e3b924e38702a2366ca0dc2628de195ef8d77d9
  - name: kube-apiserver
    kind: real
    version: "1.33.4"
    digest: sha256:ff0a429383d27848e73f3dface3fe32c1dfa84c97145ce33e0b68d76778f466a
  - name: kube-controller-manager
    kind: real
    version: "1.33.4"
    digest: sha256:0e1a2f53cd0f5e893813aec2242a548e6b330f8e564e69bdbe63e2a565ea59f9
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
    note: for sveltos-agent and the classifier

accommodations:
  - Each API server started from an etcd snapshot, with the ClusterRoles, ClusterRoleBindings, APIServices, PriorityClasses and flow control objects of its first start, and on the management cluster with Sveltos's CRDs. Their creation is in no audit log.
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 2
  kubernetesVersion: "1.34.3, 1.33.4"
  clusters:
    - {name: recent, labels: {}, kubernetesVersion: "1.34", audited: true}
    - {name: older, labels: {}, kubernetesVersion: "1.33", audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: recent-addon
    revisions:
      - name: r1-cbc230b3b94c
        digest: sha256:cbc230b3b94c87ba71ee7a4c5c430ab1bdd66bd43a770c6771340f122df4f595
        ociDigest: sha256:5e8efe446cdda3a43a0117a94b4fa69a826d8b00522028f507c307eb658c8737
        file: "../manifests/classification/profiles.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: recent-addon/r1-cbc230b3b94c has no approval
            step: by-version
            atMs: 88075
            evidence: 86
        approvals:
          - digest: sha256:cbc230b3b94c87ba71ee7a4c5c430ab1bdd66bd43a770c6771340f122df4f595
            by: platform-team
            step: by-version
            atMs: 88137
            evidence: 88
        published:
          - ociDigest: sha256:5e8efe446cdda3a43a0117a94b4fa69a826d8b00522028f507c307eb658c8737
            reference: registry.fleetproof.svc:5000/revisions/recent-addon@sha256:5e8efe446cdda3a43a0117a94b4fa69a826d8b00522028f507c307eb658c8737
            step: by-version
            atMs: 88386
            evidence: 89
    promotions:
      - revision: r1-cbc230b3b94c
        file: "../manifests/classification/profiles.yaml"
        step: by-version
        atMs: 88589
        evidence: 94
  - name: database-addon
    revisions:
      - name: r1-50ddf3f55cda
        digest: sha256:50ddf3f55cdadce8b0f0403567a3190a776616d09d62c4d1a7565deddaaa0d7f
        ociDigest: sha256:67fe892122111fddabf8be0252a5f5b7ead3790d868e9ab9c327ca813f873d79
        file: "../manifests/classification/profiles.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: database-addon/r1-50ddf3f55cda has no approval
            step: by-resource
            atMs: 100879
            evidence: 134
        approvals:
          - digest: sha256:50ddf3f55cdadce8b0f0403567a3190a776616d09d62c4d1a7565deddaaa0d7f
            by: platform-team
            step: by-resource
            atMs: 100926
            evidence: 136
        published:
          - ociDigest: sha256:67fe892122111fddabf8be0252a5f5b7ead3790d868e9ab9c327ca813f873d79
            reference: registry.fleetproof.svc:5000/revisions/database-addon@sha256:67fe892122111fddabf8be0252a5f5b7ead3790d868e9ab9c327ca813f873d79
            step: by-resource
            atMs: 100982
            evidence: 137
    promotions:
      - revision: r1-50ddf3f55cda
        file: "../manifests/classification/profiles.yaml"
        step: by-resource
        atMs: 101035
        evidence: 141

phases:
  - {name: prepare, atMs: 0, durationMs: 1022}
  - {name: start, atMs: 1022, durationMs: 73856}
  - {name: step:classify, atMs: 74878, durationMs: 13123, waitedMs: 233, quietMs: 11763, outcome: settled}
  - {name: step:by-version, atMs: 88001, durationMs: 12840, waitedMs: 10686, quietMs: 1319, outcome: settled}
  - {name: step:by-resource, atMs: 100841, durationMs: 12715, waitedMs: 1, quietMs: 12003, outcome: settled}
  - {name: step:add-database, atMs: 113556, durationMs: 13425, waitedMs: 10281, quietMs: 1725, outcome: settled}
  - {name: step:remove-database, atMs: 126981, durationMs: 12347, waitedMs: 10250, quietMs: 1750, outcome: settled}
  - {name: teardown, atMs: 139328, durationMs: 199}

timeline:
  - {atMs: 88075, kind: refusal, cluster: management, step: by-version, text: publishing recent-addon/r1-cbc230b3b94c was refused, evidence: 86}
  - {atMs: 88137, kind: approval, cluster: management, step: by-version, text: platform-team approved recent-addon/r1-cbc230b3b94c, evidence: 88}
  - {atMs: 88386, kind: publication, cluster: management, step: by-version, text: recent-addon/r1-cbc230b3b94c was published, evidence: 89}
  - {atMs: 88589, kind: delivery, cluster: management, step: by-version, text: recent-addon/r1-cbc230b3b94c was delivered, evidence: 94}
  - {atMs: 91005, untilMs: 91433, kind: change, cluster: recent, step: by-version, text: "4 writes by Sveltos", evidence: 111}
  - {atMs: 100879, kind: refusal, cluster: management, step: by-resource, text: publishing database-addon/r1-50ddf3f55cda was refused, evidence: 134}
  - {atMs: 100926, kind: approval, cluster: management, step: by-resource, text: platform-team approved database-addon/r1-50ddf3f55cda, evidence: 136}
  - {atMs: 100982, kind: publication, cluster: management, step: by-resource, text: database-addon/r1-50ddf3f55cda was published, evidence: 137}
  - {atMs: 101035, kind: delivery, cluster: management, step: by-resource, text: database-addon/r1-50ddf3f55cda was delivered, evidence: 141}
  - {atMs: 114932, untilMs: 115098, kind: change, cluster: older, step: add-database, text: "4 writes by Sveltos", evidence: 172}
  - {atMs: 128104, untilMs: 128280, kind: change, cluster: older, step: remove-database, text: "3 writes by Sveltos", evidence: 208}

evidence:
  records: 224
  files:
    - {path: evidence/plan.json, digest: sha256:1b271af34ff53e51b6a649d3536a77a7a58ce2a57376b7c4a996a8ff1a38f138}
    - {path: evidence/records.jsonl, digest: sha256:2029bbccbf5a75be08ef8ed512a6214d4b5e1e0739921f0810f0df03b4da5368}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
