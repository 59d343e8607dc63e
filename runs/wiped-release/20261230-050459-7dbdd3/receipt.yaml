# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "21 of 24 claims passed. Failed: upgrade/provisioned/staging, upgrade/release/staging, upgrade/available/staging. The run halted: step upgrade did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: wiped-release
  description: An upgrade that changes an immutable selector destroys nothing.
  digest: sha256:73f2776dd14d556894f92e729f179355e7463821de593a14839bc54fdd4024a8
  delivery: direct

run:
  id: "20261230-050459-7dbdd3"
  startedAt: "2026-12-30T05:04:59.970Z"
  durationMs: 339356
  outcome: halted
  reason: step upgrade did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "2afc8da39e1e0fbed4ad21120ac27e09cd112e13"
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
    evidence: [81]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing store/r1-660ce519249d is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-660ce519249d in the registry
    observed: refused (store/r1-660ce519249d has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [82, 83]
  - id: install/approved
    verdict: pass
    says: Exactly store/r1-660ce519249d is approved, by a declared approver, before it is published.
    expected: an approval of sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4 by platform-team
    observed: platform-team approved sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
    step: install
    standIns: []
    evidence: [84]
  - id: install/published
    verdict: pass
    says: Once approved, store/r1-660ce519249d is published as an OCI artifact.
    expected: the registry has sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: the registry has registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    step: install
    standIns: []
    evidence: [85, 86]
  - id: install/applied
    verdict: pass
    says: store/r1-660ce519249d is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile store as in sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: pulled intact; ClusterProfile store is as planned
    step: install
    standIns: []
    evidence: [87, 88, 89]
  - id: install/selects
    verdict: pass
    says: Sveltos matches store/r1-660ce519249d with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [101]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for store/r1-660ce519249d.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash fa1b675348eeed57
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [125]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of store/r1-660ce519249d, with the planned charts and values.
    expected: "release store/store: store 1.0.0, deployed, with values app=\"web\""
    observed: "release store/store: store 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [80, 116, 128]
  - id: install/available/staging
    verdict: pass
    says: The workloads of store/r1-660ce519249d are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment store/web 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [122]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release store/store got 1 Helm revision; store has no drift detection
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [116]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [16]
  - id: upgrade/checks
    verdict: pass
    says: store/r2-e7037f8a4933 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [132]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing store/r2-e7037f8a4933 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-e7037f8a4933 in the registry
    observed: refused (store/r2-e7037f8a4933 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [133, 134]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of store/r1-660ce519249d does not cover store/r2-e7037f8a4933.
    expected: a refusal while store/r1-660ce519249d stands approved
    observed: refused, although store/r1-660ce519249d was approved
    step: upgrade
    standIns: []
    evidence: [84, 133]
  - id: upgrade/approved
    verdict: pass
    says: Exactly store/r2-e7037f8a4933 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3 by platform-team
    observed: platform-team approved sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
    step: upgrade
    standIns: []
    evidence: [135]
  - id: upgrade/published
    verdict: pass
    says: Once approved, store/r2-e7037f8a4933 is published as an OCI artifact.
    expected: the registry has sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    observed: the registry has registry.fleetproof.svc:5000/revisions/store@sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    step: upgrade
    standIns: []
    evidence: [136, 137]
  - id: upgrade/new-digest
    verdict: pass
    says: store/r2-e7037f8a4933 is published at another digest than store/r1-660ce519249d.
    expected: not sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    step: upgrade
    standIns: []
    evidence: [85, 136]
  - id: upgrade/applied
    verdict: pass
    says: store/r2-e7037f8a4933 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile store as in sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
    observed: pulled intact; ClusterProfile store is as planned
    step: upgrade
    standIns: []
    evidence: [138, 139, 140]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches store/r2-e7037f8a4933 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [139]
  - id: upgrade/provisioned/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for store/r2-e7037f8a4933.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: "Helm is Failed; Sveltos says: chart=store, releaseNamespace=store, releaseName=store: server-side apply failed for object store/web apps/v1, Kind=Deployment: Deployment.apps \"web\" is invalid: spec.selector: Invalid value: {\"matchLabels\":{\"app\":\"storefront\"}}: field is immutable; server-side apply failed for object store/web apps/v1, Kind=Deployment: Deployment.apps \"web\" is invalid: spec.selector: Invalid value: {\"matchLabels\":{\"app\":\"storefront\"}}: field is immutable (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [247, 260]
  - id: upgrade/release/staging
    verdict: fail
    says: staging has the Helm releases of store/r2-e7037f8a4933, with the planned charts and values.
    expected: "release store/store: store 1.0.0, deployed, with values app=\"storefront\""
    observed: "release store/store: store 1.0.0, failed at Helm revision 12 (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [131, 255, 259, 260]
  - id: upgrade/available/staging
    verdict: fail
    says: The workloads of store/r2-e7037f8a4933 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release store/store: store 1.0.0, failed at Helm revision 12 (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [131, 255, 259, 260]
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
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [16]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-660ce519249d, expectedValue: deployed, observed: "r1-660ce519249d, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: staging, environment: staging, wave: upgrade, expectedRevision: r2-e7037f8a4933, expectedValue: deployed, observed: "r2-e7037f8a4933, Failed, but with other content", verdict: fail}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: Deployment store/web, change: created, by: [sveltos]}
      - {object: PersistentVolumeClaim store/data, change: created, by: [kubernetes, sveltos]}

components:
  - name: addon-controller
    kind: real
    version: v1.14.0
    digest: sha256:c2315915f754f80ef323ca3e659fb054632c85fefd22b709ef833c839f946843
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
    digest: sha256:666884a9870a7ef5ef4ba04c03eac9715b749f5de6c13deaa126f340e46110f3
    note: for the scheduler and kubelet; no image runs
  - name: drift-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:1dd220c8facf7d9ef706eebef243a478d49758d502cfad20f2ebd7eacad2dc46
    note: for drift-detection-manager; it reports drift and cannot repair it
  - name: heartbeat
    kind: stand-in
    version: "0.2.0"
    digest: sha256:2214abcaf36968f8cb77d690bb113dbf5dfb325aa4777440ea67d560b5e2f892
    note: for sveltoscluster-manager; it marks a cluster ready once it has reached it

accommodations:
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
            atMs: 25460
            evidence: 82
        approvals:
          - digest: sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
            by: platform-team
            step: install
            atMs: 25496
            evidence: 84
        published:
          - ociDigest: sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            step: install
            atMs: 25692
            evidence: 85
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
            atMs: 37014
            evidence: 133
        approvals:
          - digest: sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
            by: platform-team
            step: upgrade
            atMs: 37046
            evidence: 135
        published:
          - ociDigest: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            step: upgrade
            atMs: 37105
            evidence: 136
    promotions:
      - revision: r1-660ce519249d
        file: "../../manifests/known-faults/store.yaml"
        step: install
        atMs: 25788
        evidence: 88
      - revision: r2-e7037f8a4933
        step: upgrade
        atMs: 37148
        evidence: 140

phases:
  - {name: prepare, atMs: 0, durationMs: 215}
  - {name: start, atMs: 215, durationMs: 25238, stalled: {ms: 2121, parts: [fleetproof itself]}}
  - {name: step:install, atMs: 25453, durationMs: 11506, waitedMs: 10522, quietMs: 2, outcome: settled}
  - {name: step:upgrade, atMs: 36959, durationMs: 300140, waitedMs: 299812, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 337099, durationMs: 136}

timeline:
  - {atMs: 25460, kind: refusal, cluster: management, step: install, text: publishing store/r1-660ce519249d was refused, evidence: 82}
  - {atMs: 25496, kind: approval, cluster: management, step: install, text: platform-team approved store/r1-660ce519249d, evidence: 84}
  - {atMs: 25692, kind: publication, cluster: management, step: install, text: store/r1-660ce519249d was published, evidence: 85}
  - {atMs: 25788, kind: delivery, cluster: management, step: install, text: store/r1-660ce519249d was delivered, evidence: 88}
  - {atMs: 28151, untilMs: 28342, kind: change, cluster: staging, step: install, text: "5 writes by Sveltos", evidence: 107}
  - {atMs: 37014, kind: refusal, cluster: management, step: upgrade, text: publishing store/r2-e7037f8a4933 was refused, evidence: 133}
  - {atMs: 37046, kind: approval, cluster: management, step: upgrade, text: platform-team approved store/r2-e7037f8a4933, evidence: 135}
  - {atMs: 37105, kind: publication, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was published, evidence: 136}
  - {atMs: 37148, kind: delivery, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was delivered, evidence: 140}
  - {atMs: 37931, untilMs: 328030, kind: change, cluster: staging, step: upgrade, text: "65 writes by Sveltos", evidence: 149}

evidence:
  records: 271
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:6be7eb77464d07828647f35fa1a66e7ed48cfb1f85c1b2accfa8be284d6fbe3e}
    - {path: evidence/logs/etcd.log, digest: sha256:56e3c8d2ad35e113d6111bd7c5a992a37d3be3bb218aa2ca1e8764b00f5c735f}
    - {path: evidence/logs/events-management.log, digest: sha256:dddcd11cf33f8261a9efda4ad8d4982f840f1334e88e40ac90679709c9e7e5ce}
    - {path: evidence/logs/events-staging.log, digest: sha256:45b9654a267a526dbedafc4c553e6f37929aa0fcabce8a9d912f56068a3bc0bc}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:cd14c2c7f361b95f4928cec9c12bc9489ba781a20563d7877654c6d11ee85eb1}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:8026765f4e11618e9b285ef74f653150680588857fc5f531bcec0f6e998be5db}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:97c0d8da1992c5b07deb617150e4f00fa43ed301f82401fa7a04d7a9edf5a638}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:fbc62d1b59c26def95ba6e46cb133fe47da7aba7de51746455a97ff023e984a2}
    - {path: evidence/logs/registry.log, digest: sha256:0913b36ad57e483e6e064721f398208f9611004406ffaff2eed4cce0c58522ef}
    - {path: evidence/plan.json, digest: sha256:77d195f9bd3c234a2b0c15b2ed211ff74a10f0da28873525a0f5a871eabd6dca}
    - {path: evidence/records.jsonl, digest: sha256:76a7f098f6fae1d6f9010dd92134698eb6efec7fa63b11337acd887b78a71a6b}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
