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
  id: "20261230-044520-789279"
  startedAt: "2026-12-30T04:45:20.780Z"
  durationMs: 331812
  outcome: halted
  reason: step upgrade did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "30107489ec385f19c7a60322891db1318233877c"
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
    evidence: [80]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing store/r1-660ce519249d is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-660ce519249d in the registry
    observed: refused (store/r1-660ce519249d has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [81, 82]
  - id: install/approved
    verdict: pass
    says: Exactly store/r1-660ce519249d is approved, by a declared approver, before it is published.
    expected: an approval of sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4 by platform-team
    observed: platform-team approved sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
    step: install
    standIns: []
    evidence: [83]
  - id: install/published
    verdict: pass
    says: Once approved, store/r1-660ce519249d is published as an OCI artifact.
    expected: the registry has sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: the registry has registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    step: install
    standIns: []
    evidence: [84, 85]
  - id: install/applied
    verdict: pass
    says: store/r1-660ce519249d is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile store as in sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
    observed: pulled intact; ClusterProfile store is as planned
    step: install
    standIns: []
    evidence: [86, 87, 89]
  - id: install/selects
    verdict: pass
    says: Sveltos matches store/r1-660ce519249d with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [100]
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
    evidence: [79, 116, 128]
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
    evidence: [22]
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
    evidence: [83, 133]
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
    evidence: [84, 136]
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
    evidence: [140]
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
    evidence: [22]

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
            atMs: 20128
            evidence: 81
        approvals:
          - digest: sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
            by: platform-team
            step: install
            atMs: 20173
            evidence: 83
        published:
          - ociDigest: sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            step: install
            atMs: 20231
            evidence: 84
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
            atMs: 31531
            evidence: 133
        approvals:
          - digest: sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
            by: platform-team
            step: upgrade
            atMs: 31537
            evidence: 135
        published:
          - ociDigest: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            step: upgrade
            atMs: 31558
            evidence: 136
    promotions:
      - revision: r1-660ce519249d
        file: "../../manifests/known-faults/store.yaml"
        step: install
        atMs: 20251
        evidence: 87
      - revision: r2-e7037f8a4933
        step: upgrade
        atMs: 31576
        evidence: 139

phases:
  - {name: prepare, atMs: 0, durationMs: 168}
  - {name: start, atMs: 168, durationMs: 19896}
  - {name: step:install, atMs: 20064, durationMs: 11456, waitedMs: 11142, quietMs: 1, outcome: settled}
  - {name: step:upgrade, atMs: 31520, durationMs: 300118, waitedMs: 299944, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 331638, durationMs: 174}

timeline:
  - {atMs: 20128, kind: refusal, cluster: management, step: install, text: publishing store/r1-660ce519249d was refused, evidence: 81}
  - {atMs: 20173, kind: approval, cluster: management, step: install, text: platform-team approved store/r1-660ce519249d, evidence: 83}
  - {atMs: 20231, kind: publication, cluster: management, step: install, text: store/r1-660ce519249d was published, evidence: 84}
  - {atMs: 20251, kind: delivery, cluster: management, step: install, text: store/r1-660ce519249d was delivered, evidence: 87}
  - {atMs: 22274, untilMs: 22329, kind: change, cluster: staging, step: install, text: "5 writes by Sveltos", evidence: 106}
  - {atMs: 31531, kind: refusal, cluster: management, step: upgrade, text: publishing store/r2-e7037f8a4933 was refused, evidence: 133}
  - {atMs: 31537, kind: approval, cluster: management, step: upgrade, text: platform-team approved store/r2-e7037f8a4933, evidence: 135}
  - {atMs: 31558, kind: publication, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was published, evidence: 136}
  - {atMs: 31576, kind: delivery, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was delivered, evidence: 139}
  - {atMs: 32315, untilMs: 322416, kind: change, cluster: staging, step: upgrade, text: "65 writes by Sveltos", evidence: 149}

evidence:
  records: 271
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:d8da6596efc1b242c6d875cb001b6a38bd1a2d7bf291eb3bbed22d3f87c99320}
    - {path: evidence/logs/etcd.log, digest: sha256:c66b92a153dee0e2eed46e3a72507061f7e02580db38dc527774c3e03bbbf129}
    - {path: evidence/logs/events-management.log, digest: sha256:051ab2448a36859670a572fd1be68a2cd08789632388f492d402a0c4fc9a41fa}
    - {path: evidence/logs/events-staging.log, digest: sha256:6274275a45fe47d89ee98322a42acab55556e13242882ddc108582ab7e665e4b}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:c3f6dd8b3e5dfa85a45c0b41284ae32145a2c3cd736b0449cda25386da301dac}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:45593b5e3e5577d7e130fc6ec6640effb044e930180b7d15346262cf1a709c84}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:d89b3f77340c51da0b30f093b6d8d3d11f4180dcd673a864dd4fcec7a0711bd9}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:e67ee08189777fe126a3d47190963893fa4583045bc4acb13e32b9af4e95f758}
    - {path: evidence/logs/registry.log, digest: sha256:db545eb65f42a774c7dacf6f20fe032e6fae81e035b5b43dc8ef67caea7b0820}
    - {path: evidence/plan.json, digest: sha256:77d195f9bd3c234a2b0c15b2ed211ff74a10f0da28873525a0f5a871eabd6dca}
    - {path: evidence/records.jsonl, digest: sha256:898ef8b4f657f5c614f4f581d7145a160ee375a246f54458d34443dd47f3cd2b}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
