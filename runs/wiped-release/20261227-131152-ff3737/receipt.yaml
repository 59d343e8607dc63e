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
  id: "20261227-131152-ff3737"
  startedAt: "2026-12-27T13:11:52.385Z"
  durationMs: 82604
  outcome: halted
  reason: step upgrade did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: b88e6d2160bdf8fdb98b82aac33853ec05eea90d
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
    evidence: [86, 87, 88]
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
    evidence: [79, 113, 128]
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
    evidence: [113]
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
    evidence: [139]
  - id: upgrade/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for store/r2-e7037f8a4933.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 3759c1bd85fa79bc
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [197]
  - id: upgrade/release/staging
    verdict: pass
    says: staging has the Helm releases of store/r2-e7037f8a4933, with the planned charts and values.
    expected: "release store/store: store 1.0.0, deployed, with values app=\"storefront\""
    observed: "release store/store: store 1.0.0, deployed at Helm revision 1, values as planned"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [131, 188, 200]
  - id: upgrade/available/staging
    verdict: pass
    says: The workloads of store/r2-e7037f8a4933 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment store/web 1/1
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [192]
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
    evidence: [113, 165, 167, 174, 181, 182]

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
    digest: sha256:5e1240c66bf055052f0496ad0aadb0d85f1a5069982d2aa304858c5047088dd2
    note: for the scheduler and kubelet; no image runs
  - name: drift-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:e3248a20a7b87bc8ab0abbdf67551576d7f5c197cb3b569eb7a5391ff9c4ae64
    note: for drift-detection-manager; it reports drift and cannot repair it
  - name: heartbeat
    kind: stand-in
    version: "0.2.0"
    digest: sha256:1bc158714ac6869c3a643c25cfdadd6de85412ec91033f96f758cb963bbf4303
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
            atMs: 27461
            evidence: 81
        approvals:
          - digest: sha256:660ce519249d3f2f2a1bce7470b37e6d3f02fa3a27174f5b54a60935845921f4
            by: platform-team
            step: install
            atMs: 27590
            evidence: 83
        published:
          - ociDigest: sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:a2a421d4a2084a1e58d10d1b09e1ad75a950c062c4b45ba1dbd87200534ecf83
            step: install
            atMs: 28034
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
            atMs: 40488
            evidence: 133
        approvals:
          - digest: sha256:e7037f8a4933dd49e419aafbf1fb258afae4902376125a341899c82bdabefed3
            by: platform-team
            step: upgrade
            atMs: 40894
            evidence: 135
        published:
          - ociDigest: sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            reference: registry.fleetproof.svc:5000/revisions/store@sha256:abe1171e4de59bb1aa7016c816188caa2a4ce32efb74b4a99c227f19ac250ad4
            step: upgrade
            atMs: 41285
            evidence: 136
    promotions:
      - revision: r1-660ce519249d
        file: "../../manifests/known-faults/store.yaml"
        step: install
        atMs: 28480
        evidence: 88
      - revision: r2-e7037f8a4933
        step: upgrade
        atMs: 41454
        evidence: 140

phases:
  - {name: prepare, atMs: 0, durationMs: 158}
  - {name: start, atMs: 158, durationMs: 26929}
  - {name: step:install, atMs: 27087, durationMs: 13090, waitedMs: 10365, quietMs: 2, outcome: settled}
  - {name: step:upgrade, atMs: 40177, durationMs: 42004, waitedMs: 40243, quietMs: 4, outcome: settled}
  - {name: teardown, atMs: 82181, durationMs: 423}

timeline:
  - {atMs: 27461, kind: refusal, cluster: management, step: install, text: publishing store/r1-660ce519249d was refused, evidence: 81}
  - {atMs: 27590, kind: approval, cluster: management, step: install, text: platform-team approved store/r1-660ce519249d, evidence: 83}
  - {atMs: 28034, kind: publication, cluster: management, step: install, text: store/r1-660ce519249d was published, evidence: 84}
  - {atMs: 28480, kind: delivery, cluster: management, step: install, text: store/r1-660ce519249d was delivered, evidence: 88}
  - {atMs: 30266, untilMs: 30448, kind: change, cluster: staging, step: install, text: "5 writes by Sveltos", evidence: 106}
  - {atMs: 40488, kind: refusal, cluster: management, step: upgrade, text: publishing store/r2-e7037f8a4933 was refused, evidence: 133}
  - {atMs: 40894, kind: approval, cluster: management, step: upgrade, text: platform-team approved store/r2-e7037f8a4933, evidence: 135}
  - {atMs: 41285, kind: publication, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was published, evidence: 136}
  - {atMs: 41454, kind: delivery, cluster: management, step: upgrade, text: store/r2-e7037f8a4933 was delivered, evidence: 140}
  - {atMs: 42355, untilMs: 63852, kind: change, cluster: staging, step: upgrade, text: "21 writes by Sveltos", evidence: 148}

evidence:
  records: 212
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:581bc8a44626fbfef0be14fb201724c8f3df4aaf8462a0119ff2e5a3942ca613}
    - {path: evidence/logs/etcd.log, digest: sha256:6fd5cc72abe0af3fdd8d3d14595cbe1738d98dcbe71b04b17a08519f61ede1cd}
    - {path: evidence/logs/events-management.log, digest: sha256:ced5c5958ed9ecd45209d7e1464ad5c028d1693043ec900d26652bede9364b71}
    - {path: evidence/logs/events-staging.log, digest: sha256:7609cce03a19f2d495f4dd76c39d1c6e3073ae5bb542f54b9099f4762c2456c4}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:bc0374c58d74904a0fa0570bac68dbee0ebf2050a7226767ee176e31f498537b}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:ce018da05ff99e7e5b0fb980564368f03b7646ef39dc8d35632245ce75d42cd6}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:029a438d3c3505ab2f541f3f72a61a71642dbf9810cc645a93ddbcc5fe02d795}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:f519e624396c1a87468d55dac67561e97dcaf378535efeac75a74127b059abac}
    - {path: evidence/logs/registry.log, digest: sha256:adcd80f56f9b6ba865adbc0c66dfbea2c94d97c2c3568406d92255d498842add}
    - {path: evidence/plan.json, digest: sha256:1e65f25f15ae6257e32a8ad4a2381c09f6bd6bdabbe89624890633cba4e1e988}
    - {path: evidence/records.jsonl, digest: sha256:b895697f12f545e68aefb952f4f038dbae6cc8db1ddea23f14e5e442b7cfb8de}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
