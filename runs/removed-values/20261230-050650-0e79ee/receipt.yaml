# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "22 of 24 claims passed. Failed: remove-values/release/staging, remove-values/available/staging. The run halted: step remove-values did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: removed-values
  description: Removing a release's values brings back the chart's defaults.
  digest: sha256:0b1de60163365d20dca4fdf7ab1f28a9b1d402b1816fd4aa53c38df85e86b8e1
  delivery: direct

run:
  id: "20261230-050650-0e79ee"
  startedAt: "2026-12-30T05:06:50.452Z"
  durationMs: 77308
  outcome: halted
  reason: step remove-values did not pass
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
    says: web/r1-2e19476ba754 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [80]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing web/r1-2e19476ba754 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-2e19476ba754 in the registry
    observed: refused (web/r1-2e19476ba754 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [81, 82]
  - id: install/approved
    verdict: pass
    says: Exactly web/r1-2e19476ba754 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e by platform-team
    observed: platform-team approved sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e
    step: install
    standIns: []
    evidence: [83]
  - id: install/published
    verdict: pass
    says: Once approved, web/r1-2e19476ba754 is published as an OCI artifact.
    expected: the registry has sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    step: install
    standIns: []
    evidence: [84, 85]
  - id: install/applied
    verdict: pass
    says: web/r1-2e19476ba754 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    observed: pulled intact; ClusterProfile web is as planned
    step: install
    standIns: []
    evidence: [86, 87, 88]
  - id: install/selects
    verdict: pass
    says: Sveltos matches web/r1-2e19476ba754 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [100]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for web/r1-2e19476ba754.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 7ed85372f62dc10d
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [121]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of web/r1-2e19476ba754, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values replicas=3"
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [79, 112, 124]
  - id: install/available/staging
    verdict: pass
    says: The workloads of web/r1-2e19476ba754 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment web/web 3/3
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [119]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 1 Helm revision; web has no drift detection
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [112]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [17]
  - id: remove-values/checks
    verdict: pass
    says: web/r2-3a41d6947bca passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: remove-values
    standIns: []
    evidence: [128]
  - id: remove-values/refused-before-approval
    verdict: pass
    says: "Publishing web/r2-3a41d6947bca is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-3a41d6947bca in the registry
    observed: refused (web/r2-3a41d6947bca has no approval); the registry answered 404
    step: remove-values
    standIns: []
    evidence: [129, 130]
  - id: remove-values/needs-own-approval
    verdict: pass
    says: The approval of web/r1-2e19476ba754 does not cover web/r2-3a41d6947bca.
    expected: a refusal while web/r1-2e19476ba754 stands approved
    observed: refused, although web/r1-2e19476ba754 was approved
    step: remove-values
    standIns: []
    evidence: [83, 129]
  - id: remove-values/approved
    verdict: pass
    says: Exactly web/r2-3a41d6947bca is approved, by a declared approver, before it is published.
    expected: an approval of sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce by platform-team
    observed: platform-team approved sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce
    step: remove-values
    standIns: []
    evidence: [131]
  - id: remove-values/published
    verdict: pass
    says: Once approved, web/r2-3a41d6947bca is published as an OCI artifact.
    expected: the registry has sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    step: remove-values
    standIns: []
    evidence: [132, 133]
  - id: remove-values/new-digest
    verdict: pass
    says: web/r2-3a41d6947bca is published at another digest than web/r1-2e19476ba754.
    expected: not sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    observed: sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    step: remove-values
    standIns: []
    evidence: [84, 132]
  - id: remove-values/applied
    verdict: pass
    says: web/r2-3a41d6947bca is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    observed: pulled intact; ClusterProfile web is as planned
    step: remove-values
    standIns: []
    evidence: [134, 135, 136]
  - id: remove-values/selects
    verdict: pass
    says: Sveltos matches web/r2-3a41d6947bca with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: remove-values
    standIns: [heartbeat]
    evidence: [135]
  - id: remove-values/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for web/r2-3a41d6947bca.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4f5c8b6684b22cda
    step: remove-values
    cluster: staging
    standIns: [heartbeat]
    evidence: [153]
  - id: remove-values/release/staging
    verdict: fail
    says: staging has the Helm releases of web/r2-3a41d6947bca, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values none"
    observed: "release web/web: web 1.0.0, deployed at Helm revision 2, replicas is 3 and not unset (timed out; all components were healthy)"
    step: remove-values
    cluster: staging
    standIns: []
    evidence: [127, 150, 156, 157]
  - id: remove-values/available/staging
    verdict: fail
    says: The workloads of web/r2-3a41d6947bca are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release web/web: web 1.0.0, deployed at Helm revision 2, replicas is 3 and not unset (timed out; all components were healthy)"
    step: remove-values
    cluster: staging
    standIns: [node-agent]
    evidence: [127, 150, 156, 157]
  - id: remove-values/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 1 Helm revision; web has no drift detection
    step: remove-values
    cluster: staging
    standIns: [drift-agent]
    evidence: [150]
  - id: remove-values/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-values
    cluster: staging
    standIns: []
    evidence: [17]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-2e19476ba754, expectedValue: deployed, observed: "r1-2e19476ba754, Provisioned", verdict: pass}
  - {checkpoint: remove-values, cluster: staging, environment: staging, wave: remove-values, expectedRevision: r2-3a41d6947bca, expectedValue: deployed, observed: "r2-3a41d6947bca, Provisioned, but with other content", verdict: fail}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: Deployment web/web, change: created, by: [sveltos]}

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
  - name: web
    revisions:
      - name: r1-2e19476ba754
        digest: sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e
        ociDigest: sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
        file: "../../manifests/known-faults/three-replicas.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: web/r1-2e19476ba754 has no approval
            step: install
            atMs: 5727
            evidence: 81
        approvals:
          - digest: sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e
            by: platform-team
            step: install
            atMs: 5749
            evidence: 83
        published:
          - ociDigest: sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
            step: install
            atMs: 5794
            evidence: 84
      - name: r2-3a41d6947bca
        digest: sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce
        ociDigest: sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: web/r2-3a41d6947bca has no approval
            step: remove-values
            atMs: 17055
            evidence: 129
        approvals:
          - digest: sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce
            by: platform-team
            step: remove-values
            atMs: 17061
            evidence: 131
        published:
          - ociDigest: sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
            step: remove-values
            atMs: 17072
            evidence: 132
    promotions:
      - revision: r1-2e19476ba754
        file: "../../manifests/known-faults/three-replicas.yaml"
        step: install
        atMs: 5846
        evidence: 87
      - revision: r2-3a41d6947bca
        step: remove-values
        atMs: 17133
        evidence: 136

phases:
  - {name: prepare, atMs: 0, durationMs: 30}
  - {name: start, atMs: 30, durationMs: 5577}
  - {name: step:install, atMs: 5607, durationMs: 11433, waitedMs: 11069, quietMs: 1, outcome: settled}
  - {name: step:remove-values, atMs: 17040, durationMs: 60104, waitedMs: 59911, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 77144, durationMs: 164}

timeline:
  - {atMs: 5727, kind: refusal, cluster: management, step: install, text: publishing web/r1-2e19476ba754 was refused, evidence: 81}
  - {atMs: 5749, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-2e19476ba754, evidence: 83}
  - {atMs: 5794, kind: publication, cluster: management, step: install, text: web/r1-2e19476ba754 was published, evidence: 84}
  - {atMs: 5846, kind: delivery, cluster: management, step: install, text: web/r1-2e19476ba754 was delivered, evidence: 87}
  - {atMs: 7493, untilMs: 7545, kind: change, cluster: staging, step: install, text: "4 writes by Sveltos", evidence: 106}
  - {atMs: 17055, kind: refusal, cluster: management, step: remove-values, text: publishing web/r2-3a41d6947bca was refused, evidence: 129}
  - {atMs: 17061, kind: approval, cluster: management, step: remove-values, text: platform-team approved web/r2-3a41d6947bca, evidence: 131}
  - {atMs: 17072, kind: publication, cluster: management, step: remove-values, text: web/r2-3a41d6947bca was published, evidence: 132}
  - {atMs: 17133, kind: delivery, cluster: management, step: remove-values, text: web/r2-3a41d6947bca was delivered, evidence: 136}
  - {atMs: 17398, untilMs: 17414, kind: change, cluster: staging, step: remove-values, text: "4 writes by Sveltos", evidence: 145}

evidence:
  records: 168
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:ff0cfb64b80ff1496582f1a9b8ecd329f34c91f8c5e8cadb1c9c3193af6488c6}
    - {path: evidence/logs/etcd.log, digest: sha256:4c1459fef4fcbf5cfceb390f78698476e267fd680336616e9b430512f825aaac}
    - {path: evidence/logs/events-management.log, digest: sha256:fb7ae6a570ba0b807d30d0400a8691cdeb3d6edf44cb05b31fbdf8c6fa899df6}
    - {path: evidence/logs/events-staging.log, digest: sha256:fd9a22d75df33fa2e13c73756af360e7ce1ea2673f43fbe2d3c21951d4d223c8}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:3d6c06887d755711f0b64b73484fb42da3b5be3cef01fa8c6369f29696986921}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:7716a2e9eefcfe9a03adaaf8aaf74325160658088047fabf95beadc0650999e7}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:52e3c499b51ed0da352e95c66cc4b6e127ffe9153676ab4a3d2dea81580398ad}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:77be60ea2674189b968a20ab50f9bcc8697c525f92db2894cf3632f48c071da7}
    - {path: evidence/logs/registry.log, digest: sha256:38af0b083f29ba8eec6bf561a29446bf2f4b6e2697f1984da70848b8c0c8fdd6}
    - {path: evidence/plan.json, digest: sha256:71f144aebd5a4b2e2ac357dab7ce48ef0c7c26acd858312576fa8323f003fbe3}
    - {path: evidence/records.jsonl, digest: sha256:acbb2c5a47aa8900a0695312a1bb97bc000c5932b4832d962386c0286fe4ccc7}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
