# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "23 of 24 claims passed. Failed: upgrade/nothing-destroyed/staging. The run halted: step upgrade did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: wiped-release
  description: An upgrade that changes an immutable selector destroys nothing.
  digest: sha256:efa5d802bc43c52dd187e558b0f879e0466183ffb47913652ed66a3775acc789
  delivery: direct

run:
  id: "20261230-084525-81c583"
  startedAt: "2026-12-30T08:45:25.244Z"
  durationMs: 71701
  outcome: halted
  reason: step upgrade did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: install/checks
    verdict: pass
    says: store/r1-660ce519249d passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [37]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing store/r1-660ce519249d is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-660ce519249d in the registry
    observed: refused (store/r1-660ce519249d has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [38, 39]
  - id: install/approved
    verdict: pass
    says: Exactly store/r1-660ce519249d is approved, by a declared approver, before it is published.
    expected: an approval of sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4 by platform-team
    observed: platform-team approved sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
    step: install
    standIns: []
    evidence: [40]
  - id: install/published
    verdict: pass
    says: Once approved, store/r1-660ce519249d is published as an OCI artifact.
    expected: the registry has sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: the registry has registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    step: install
    standIns: []
    evidence: [41, 42]
  - id: install/applied
    verdict: pass
    says: store/r1-660ce519249d is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile store as in sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: pulled intact; ClusterProfile store is as planned
    step: install
    standIns: []
    evidence: [43, 44, 45]
  - id: install/selects
    verdict: pass
    says: Sveltos matches store/r1-660ce519249d with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [57]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for store/r1-660ce519249d.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash fa1b675348eeed57
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [82]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of store/r1-660ce519249d, with the planned charts and values.
    expected: "release store/store: store 1.0.0, deployed, with values app=\"web\""
    observed: "release store/store: store 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [36, 72, 85]
  - id: install/available/staging
    verdict: pass
    says: The workloads of store/r1-660ce519249d are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment store/web 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [79]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release store/store got 1 Helm revision; store has no drift detection
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [72]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [21]
  - id: upgrade/checks
    verdict: pass
    says: store/r2-e7037f8a4933 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [89]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing store/r2-e7037f8a4933 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-e7037f8a4933 in the registry
    observed: refused (store/r2-e7037f8a4933 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [90, 91]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of store/r1-660ce519249d does not cover store/r2-e7037f8a4933.
    expected: a refusal while store/r1-660ce519249d stands approved
    observed: refused, although store/r1-660ce519249d was approved
    step: upgrade
    standIns: []
    evidence: [40, 90]
  - id: upgrade/approved
    verdict: pass
    says: Exactly store/r2-e7037f8a4933 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3 by platform-team
    observed: platform-team approved sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
    step: upgrade
    standIns: []
    evidence: [92]
  - id: upgrade/published
    verdict: pass
    says: Once approved, store/r2-e7037f8a4933 is published as an OCI artifact.
    expected: the registry has sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    observed: the registry has registry.fleetproof.svc:5000/revisions/store@sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    step: upgrade
    standIns: []
    evidence: [93, 94]
  - id: upgrade/new-digest
    verdict: pass
    says: store/r2-e7037f8a4933 is published at another digest than store/r1-660ce519249d.
    expected: not sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    step: upgrade
    standIns: []
    evidence: [41, 93]
  - id: upgrade/applied
    verdict: pass
    says: store/r2-e7037f8a4933 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile store as in sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    observed: pulled intact; ClusterProfile store is as planned
    step: upgrade
    standIns: []
    evidence: [95, 96, 97]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches store/r2-e7037f8a4933 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [96]
  - id: upgrade/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for store/r2-e7037f8a4933.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 3759c1bd85fa79bc
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [155]
  - id: upgrade/release/staging
    verdict: pass
    says: staging has the Helm releases of store/r2-e7037f8a4933, with the planned charts and values.
    expected: "release store/store: store 1.0.0, deployed, with values app=\"storefront\""
    observed: "release store/store: store 1.0.0, deployed at Helm revision 1, values as planned"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [88, 144, 158]
  - id: upgrade/available/staging
    verdict: pass
    says: The workloads of store/r2-e7037f8a4933 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment store/web 1/1
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [151]
  - id: upgrade/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release store/store got 0 Helm revisions; store has no drift detection
    step: upgrade
    cluster: staging
    standIns: [drift-agent]
    evidence: []
  - id: upgrade/nothing-destroyed/staging
    verdict: fail
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: release store/store was uninstalled, at Helm revision 3; Deployment store/web was deleted and made again; PersistentVolumeClaim store/data was deleted and made again
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [72, 122, 124, 130, 140, 142]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-660ce519249d, expectedValue: deployed, observed: "r1-660ce519249d, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: staging, environment: staging, wave: upgrade, expectedRevision: r2-e7037f8a4933, expectedValue: deployed, observed: "r2-e7037f8a4933, Provisioned", verdict: fail}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: Deployment store/web, change: created, by: [sveltos]}
      - {object: PersistentVolumeClaim store/data, change: created, by: [kubernetes, sveltos]}
  - step: upgrade
    clusters:
      - staging
    objects:
      - {object: Deployment store/web, change: deleted and made again, by: [sveltos]}
      - {object: PersistentVolumeClaim store/data, change: deleted and made again, by: [kubernetes, sveltos]}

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

accommodations:
  - Each API server started from an etcd snapshot, with the ClusterRoles, ClusterRoleBindings, APIServices, PriorityClasses and flow control objects of its first start, and on the management cluster with Sveltos's CRDs. Their creation is in no audit log.
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 1
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: staging, labels: {environment: staging}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: store
    revisions:
      - name: r1-660ce519249d
        digest: sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
        ociDigest: sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
        file: "../../manifests/known-faults/store.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: store/r1-660ce519249d has no approval
            step: install
            atMs: 18669
            evidence: 38
        approvals:
          - digest: sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
            by: platform-team
            step: install
            atMs: 18738
            evidence: 40
        published:
          - ociDigest: sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            step: install
            atMs: 19048
            evidence: 41
      - name: r2-e7037f8a4933
        digest: sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
        ociDigest: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: store/r2-e7037f8a4933 has no approval
            step: upgrade
            atMs: 30902
            evidence: 90
        approvals:
          - digest: sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
            by: platform-team
            step: upgrade
            atMs: 30920
            evidence: 92
        published:
          - ociDigest: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            step: upgrade
            atMs: 30959
            evidence: 93
    promotions:
      - revision: r1-660ce519249d
        file: "../../manifests/known-faults/store.yaml"
        step: install
        atMs: 19310
        evidence: 45
      - revision: r2-e7037f8a4933
        step: upgrade
        atMs: 31036
        evidence: 97

phases:
  - {name: prepare, atMs: 0, durationMs: 151}
  - {name: start, atMs: 151, durationMs: 18223}
  - {name: step:install, atMs: 18374, durationMs: 12495, waitedMs: 11236, quietMs: 1, outcome: settled}
  - {name: step:upgrade, atMs: 30869, durationMs: 40444, waitedMs: 40115, quietMs: 1, outcome: settled}
  - {name: teardown, atMs: 71313, durationMs: 388}

timeline:
  - {atMs: 18669, kind: refusal, cluster: management, step: install, text: publishing store/r1-660ce519249d was refused, evidence: 38}
  - {atMs: 18738, kind: approval, cluster: management, step: install, text: platform-team approved store/r1-660ce519249d, evidence: 40}
  - {atMs: 19048, kind: publication, cluster: management, step: install, text: store/r1-660ce519249d was published, evidence: 41}
  - {atMs: 19310, kind: delivery, cluster: management, step: install, text: store/r1-660ce519249d was delivered, evidence: 45}
  - {atMs: 21376, untilMs: 21501, kind: change, cluster: staging, step: install, text: "5 writes by Sveltos", evidence: 63}
  - {atMs: 30902, kind: refusal, cluster: management, step: upgrade, text: publishing store/r2-e7037f8a4933 was refused, evidence: 90}
  - {atMs: 30920, kind: approval, cluster: management, step: upgrade, text: platform-team approved store/r2-e7037f8a4933, evidence: 92}
  - {atMs: 30959, kind: publication, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was published, evidence: 93}
  - {atMs: 31036, kind: delivery, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was delivered, evidence: 97}
  - {atMs: 32061, untilMs: 52648, kind: change, cluster: staging, step: upgrade, text: "21 writes by Sveltos", evidence: 104}

evidence:
  records: 170
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:75d06a07f70e2885d063fa6ef22dcb748e812bdac12888ecca9914c00ce669a8}
    - {path: evidence/logs/etcd.log, digest: sha256:976c733fe58c7dee3551363aa11c3274b6e8e9bdc984c485bc3fd539cf746d88}
    - {path: evidence/logs/events-management.log, digest: sha256:ad6ebfb81373dba568fd1abc70dcab48df67413785d95323a7d071d3888502ce}
    - {path: evidence/logs/events-staging.log, digest: sha256:b57148d8a5dfae2c374eebddfe98feaa147e5a1e82b27b361039f27c6949830e}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:45cffd319adfe48c9adfbc828e56ea2ab991f98d51c548fb873f782daa95915f}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:6e91ead8ad6f60c6085f24d2bdd6509f5fe4f5a721b952caafefdcc6cfffc89b}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:a66ce4cfacad3b37b56d05a454704e51c13929af0cafed074987e8917362d3af}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:3365dbb0075bd89833c44916bf93f1f0300e0c52441b6d36fd771f305950b14f}
    - {path: evidence/logs/registry.log, digest: sha256:52c64e7eb71aab18a401b26b4c76bc7ab0a71f8ad1b76c78829fcb16a1c29f84}
    - {path: evidence/plan.json, digest: sha256:ee0b11391d1a9bf4b40b3525d667e5c98bec236525446a07b18afeaf90868f73}
    - {path: evidence/records.jsonl, digest: sha256:e1f46a09df98b90b5f13b8087fd0e6f7113db9bae9012d970cb0c0c5c9883514}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
