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
  digest: sha256:a884d6333f5927af81fd6d770f8cd91bd6a33a102f99e873918cb8703f782619
  delivery: direct

run:
  id: "20261230-084414-ea0461"
  startedAt: "2026-12-30T08:44:14.366Z"
  durationMs: 91416
  outcome: halted
  reason: step remove-values did not pass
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
    says: web/r1-2e19476ba754 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [37]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing web/r1-2e19476ba754 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-2e19476ba754 in the registry
    observed: refused (web/r1-2e19476ba754 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [38, 39]
  - id: install/approved
    verdict: pass
    says: Exactly web/r1-2e19476ba754 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e by platform-team
    observed: platform-team approved sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e
    step: install
    standIns: []
    evidence: [40]
  - id: install/published
    verdict: pass
    says: Once approved, web/r1-2e19476ba754 is published as an OCI artifact.
    expected: the registry has sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    step: install
    standIns: []
    evidence: [41, 42]
  - id: install/applied
    verdict: pass
    says: web/r1-2e19476ba754 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    observed: pulled intact; ClusterProfile web is as planned
    step: install
    standIns: []
    evidence: [43, 44, 45]
  - id: install/selects
    verdict: pass
    says: Sveltos matches web/r1-2e19476ba754 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [56]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for web/r1-2e19476ba754.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 7ed85372f62dc10d
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [79]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of web/r1-2e19476ba754, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values replicas=3"
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [36, 69, 82]
  - id: install/available/staging
    verdict: pass
    says: The workloads of web/r1-2e19476ba754 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment web/web 3/3
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [77]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 1 Helm revision; web has no drift detection
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [69]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [22]
  - id: remove-values/checks
    verdict: pass
    says: web/r2-3a41d6947bca passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: remove-values
    standIns: []
    evidence: [86]
  - id: remove-values/refused-before-approval
    verdict: pass
    says: "Publishing web/r2-3a41d6947bca is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-3a41d6947bca in the registry
    observed: refused (web/r2-3a41d6947bca has no approval); the registry answered 404
    step: remove-values
    standIns: []
    evidence: [87, 88]
  - id: remove-values/needs-own-approval
    verdict: pass
    says: The approval of web/r1-2e19476ba754 does not cover web/r2-3a41d6947bca.
    expected: a refusal while web/r1-2e19476ba754 stands approved
    observed: refused, although web/r1-2e19476ba754 was approved
    step: remove-values
    standIns: []
    evidence: [40, 87]
  - id: remove-values/approved
    verdict: pass
    says: Exactly web/r2-3a41d6947bca is approved, by a declared approver, before it is published.
    expected: an approval of sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce by platform-team
    observed: platform-team approved sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce
    step: remove-values
    standIns: []
    evidence: [89]
  - id: remove-values/published
    verdict: pass
    says: Once approved, web/r2-3a41d6947bca is published as an OCI artifact.
    expected: the registry has sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    step: remove-values
    standIns: []
    evidence: [90, 91]
  - id: remove-values/new-digest
    verdict: pass
    says: web/r2-3a41d6947bca is published at another digest than web/r1-2e19476ba754.
    expected: not sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
    observed: sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    step: remove-values
    standIns: []
    evidence: [41, 90]
  - id: remove-values/applied
    verdict: pass
    says: web/r2-3a41d6947bca is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
    observed: pulled intact; ClusterProfile web is as planned
    step: remove-values
    standIns: []
    evidence: [92, 93, 94]
  - id: remove-values/selects
    verdict: pass
    says: Sveltos matches web/r2-3a41d6947bca with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: remove-values
    standIns: [heartbeat]
    evidence: [93]
  - id: remove-values/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for web/r2-3a41d6947bca.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4f5c8b6684b22cda
    step: remove-values
    cluster: staging
    standIns: [heartbeat]
    evidence: [110]
  - id: remove-values/release/staging
    verdict: fail
    says: staging has the Helm releases of web/r2-3a41d6947bca, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values none"
    observed: "release web/web: web 1.0.0, deployed at Helm revision 2, replicas is 3 and not unset (timed out; all components were healthy)"
    step: remove-values
    cluster: staging
    standIns: []
    evidence: [85, 103, 113, 114]
  - id: remove-values/available/staging
    verdict: fail
    says: The workloads of web/r2-3a41d6947bca are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release web/web: web 1.0.0, deployed at Helm revision 2, replicas is 3 and not unset (timed out; all components were healthy)"
    step: remove-values
    cluster: staging
    standIns: [node-agent]
    evidence: [85, 103, 113, 114]
  - id: remove-values/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 1 Helm revision; web has no drift detection
    step: remove-values
    cluster: staging
    standIns: [drift-agent]
    evidence: [103]
  - id: remove-values/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-values
    cluster: staging
    standIns: []
    evidence: [22]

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
            atMs: 17605
            evidence: 38
        approvals:
          - digest: sha256:2e19476ba75449c38e4229fc7dd61bef3e1f28575e51622daece0d15cfa4291e
            by: platform-team
            step: install
            atMs: 17631
            evidence: 40
        published:
          - ociDigest: sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:317742f746eadfd77bbbc8af91a486783ba789e0def63869ac0f806bb1364449
            step: install
            atMs: 18050
            evidence: 41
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
            atMs: 31362
            evidence: 87
        approvals:
          - digest: sha256:3a41d6947bca1dc338f371bfbb6a857bcad98e1468c1703c945c016ef75831ce
            by: platform-team
            step: remove-values
            atMs: 31389
            evidence: 89
        published:
          - ociDigest: sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:d3f0c76b93b5fd130d47530a4ab26a5abaa1ec985deb29e973149f32bd17b502
            step: remove-values
            atMs: 31469
            evidence: 90
    promotions:
      - revision: r1-2e19476ba754
        file: "../../manifests/known-faults/three-replicas.yaml"
        step: install
        atMs: 18195
        evidence: 45
      - revision: r2-3a41d6947bca
        step: remove-values
        atMs: 31792
        evidence: 94

phases:
  - {name: prepare, atMs: 0, durationMs: 4689}
  - {name: start, atMs: 4689, durationMs: 12792}
  - {name: step:install, atMs: 17481, durationMs: 12840, waitedMs: 11226, quietMs: 0, outcome: settled}
  - {name: step:remove-values, atMs: 30321, durationMs: 60546, waitedMs: 58533, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 90867, durationMs: 549}

timeline:
  - {atMs: 17605, kind: refusal, cluster: management, step: install, text: publishing web/r1-2e19476ba754 was refused, evidence: 38}
  - {atMs: 17631, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-2e19476ba754, evidence: 40}
  - {atMs: 18050, kind: publication, cluster: management, step: install, text: web/r1-2e19476ba754 was published, evidence: 41}
  - {atMs: 18195, kind: delivery, cluster: management, step: install, text: web/r1-2e19476ba754 was delivered, evidence: 45}
  - {atMs: 20128, untilMs: 20664, kind: change, cluster: staging, step: install, text: "4 writes by Sveltos", evidence: 63}
  - {atMs: 31362, kind: refusal, cluster: management, step: remove-values, text: publishing web/r2-3a41d6947bca was refused, evidence: 87}
  - {atMs: 31389, kind: approval, cluster: management, step: remove-values, text: platform-team approved web/r2-3a41d6947bca, evidence: 89}
  - {atMs: 31469, kind: publication, cluster: management, step: remove-values, text: web/r2-3a41d6947bca was published, evidence: 90}
  - {atMs: 31792, kind: delivery, cluster: management, step: remove-values, text: web/r2-3a41d6947bca was delivered, evidence: 94}
  - {atMs: 32824, untilMs: 32825, kind: change, cluster: staging, step: remove-values, text: "4 writes by Sveltos", evidence: 104}

evidence:
  records: 125
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:2da1e7be9d9e7708933564cec6c4760165d412db7a533e8b56964164c9e7d157}
    - {path: evidence/logs/etcd.log, digest: sha256:fca45f4517a8f449c77a6a196c8676b523b6629346312bfe25489afcbda8b362}
    - {path: evidence/logs/events-management.log, digest: sha256:e2f2ad2627c017713903fa81f499c73eeb2c4228193396923bc83dd4c8332797}
    - {path: evidence/logs/events-staging.log, digest: sha256:699479ff51ea053cdc49c324043e341245475b8701dd1d759bef5b2dd3e2c742}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:c192b53f1e106246b7ef66da87bc7c82f233110952608ddd2e92a94726c62cc7}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:700683e5b04c87382106c8ca9e0d0e8e9cf7db93e1064469fc6f9e8d3a86c6ac}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:58f28777bc5dc299caa3c23b8d96f976a6cc2b21a071fef04c217294cdd78b6d}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:311e334bae130cca81ea75e49032277e285c5d1a987acc6060102bdf47674d10}
    - {path: evidence/logs/registry.log, digest: sha256:a08c27393b8ad5ef634eba755ea50638bbef8bedf584febcd5e8ec91467fec07}
    - {path: evidence/plan.json, digest: sha256:e56421ace1ae6c9a568762a12ac013596751cca4588ea57942b64bf6a2ed392b}
    - {path: evidence/records.jsonl, digest: sha256:b4b093a20a669e4c9e22769653607c7db8879fbd72be8eb749370d819cc474b8}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
