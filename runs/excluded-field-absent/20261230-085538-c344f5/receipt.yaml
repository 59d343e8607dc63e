# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "21 of 24 claims passed. Failed: upgrade/provisioned/staging, upgrade/release/staging, upgrade/available/staging. The run halted: step upgrade did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: excluded-field-absent
  description: A drift exclusion for a field that the chart leaves out does not stop an upgrade.
  digest: sha256:52f6078b43599a51160e6b5bb68f78e920ccd689c152dd5fb13e156e63de9168
  delivery: direct

run:
  id: "20261230-085538-c344f5"
  startedAt: "2026-12-30T08:55:38.947Z"
  durationMs: 75481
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
    says: web/r1-dfc924b7e284 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [39]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing web/r1-dfc924b7e284 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-dfc924b7e284 in the registry
    observed: refused (web/r1-dfc924b7e284 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [40, 41]
  - id: install/approved
    verdict: pass
    says: Exactly web/r1-dfc924b7e284 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca by platform-team
    observed: platform-team approved sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca
    step: install
    standIns: []
    evidence: [42]
  - id: install/published
    verdict: pass
    says: Once approved, web/r1-dfc924b7e284 is published as an OCI artifact.
    expected: the registry has sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    step: install
    standIns: []
    evidence: [43, 44]
  - id: install/applied
    verdict: pass
    says: web/r1-dfc924b7e284 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    observed: pulled intact; ClusterProfile web is as planned
    step: install
    standIns: []
    evidence: [45, 46, 47]
  - id: install/selects
    verdict: pass
    says: Sveltos matches web/r1-dfc924b7e284 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [59]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for web/r1-dfc924b7e284.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a64e21d0d6aa0427
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [106]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of web/r1-dfc924b7e284, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values autoscaled=true, greeting=\"hello\""
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [38, 88, 109]
  - id: install/available/staging
    verdict: pass
    says: The workloads of web/r1-dfc924b7e284 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment web/web 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [93]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 1 Helm revision; 0 repairs of drift
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [88]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [28]
  - id: upgrade/checks
    verdict: pass
    says: web/r2-49f816400112 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [113]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing web/r2-49f816400112 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-49f816400112 in the registry
    observed: refused (web/r2-49f816400112 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [114, 115]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of web/r1-dfc924b7e284 does not cover web/r2-49f816400112.
    expected: a refusal while web/r1-dfc924b7e284 stands approved
    observed: refused, although web/r1-dfc924b7e284 was approved
    step: upgrade
    standIns: []
    evidence: [42, 114]
  - id: upgrade/approved
    verdict: pass
    says: Exactly web/r2-49f816400112 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e by platform-team
    observed: platform-team approved sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e
    step: upgrade
    standIns: []
    evidence: [116]
  - id: upgrade/published
    verdict: pass
    says: Once approved, web/r2-49f816400112 is published as an OCI artifact.
    expected: the registry has sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    step: upgrade
    standIns: []
    evidence: [117, 118]
  - id: upgrade/new-digest
    verdict: pass
    says: web/r2-49f816400112 is published at another digest than web/r1-dfc924b7e284.
    expected: not sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    observed: sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    step: upgrade
    standIns: []
    evidence: [43, 117]
  - id: upgrade/applied
    verdict: pass
    says: web/r2-49f816400112 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    observed: pulled intact; ClusterProfile web is as planned
    step: upgrade
    standIns: []
    evidence: [119, 120, 121]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches web/r2-49f816400112 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [120]
  - id: upgrade/provisioned/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for web/r2-49f816400112.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: "Helm is Failed; Sveltos says: chart=web, releaseNamespace=web, releaseName=web: error while running post render on files: error in remove for path: '/spec/replicas': Unable to remove nonexistent key: replicas: missing value; error while running post render on files: error in remove for path: '/spec/replicas': Unable to remove nonexistent key: replicas: missing value (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [158, 170]
  - id: upgrade/release/staging
    verdict: fail
    says: staging has the Helm releases of web/r2-49f816400112, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values autoscaled=true, greeting=\"welcome\""
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, greeting is \"hello\" and not \"welcome\" (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [38, 88, 109, 170]
  - id: upgrade/available/staging
    verdict: fail
    says: The workloads of web/r2-49f816400112 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, greeting is \"hello\" and not \"welcome\" (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [38, 88, 109, 170]
  - id: upgrade/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 0 Helm revisions; 0 repairs of drift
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
    evidence: [28]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-dfc924b7e284, expectedValue: deployed, observed: "r1-dfc924b7e284, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: staging, environment: staging, wave: upgrade, expectedRevision: r2-49f816400112, expectedValue: deployed, observed: "r2-49f816400112, Failed, but with other content", verdict: fail}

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
      - name: r1-dfc924b7e284
        digest: sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca
        ociDigest: sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
        file: "../../manifests/known-faults/excluded-replicas.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: web/r1-dfc924b7e284 has no approval
            step: install
            atMs: 4104
            evidence: 40
        approvals:
          - digest: sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca
            by: platform-team
            step: install
            atMs: 4121
            evidence: 42
        published:
          - ociDigest: sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
            step: install
            atMs: 4178
            evidence: 43
      - name: r2-49f816400112
        digest: sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e
        ociDigest: sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: web/r2-49f816400112 has no approval
            step: upgrade
            atMs: 15049
            evidence: 114
        approvals:
          - digest: sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e
            by: platform-team
            step: upgrade
            atMs: 15055
            evidence: 116
        published:
          - ociDigest: sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
            step: upgrade
            atMs: 15066
            evidence: 117
    promotions:
      - revision: r1-dfc924b7e284
        file: "../../manifests/known-faults/excluded-replicas.yaml"
        step: install
        atMs: 4207
        evidence: 46
      - revision: r2-49f816400112
        step: upgrade
        atMs: 15082
        evidence: 121

phases:
  - {name: prepare, atMs: 0, durationMs: 48}
  - {name: start, atMs: 48, durationMs: 3994}
  - {name: step:install, atMs: 4042, durationMs: 10996, waitedMs: 10727, quietMs: 0, outcome: settled}
  - {name: step:upgrade, atMs: 15038, durationMs: 60157, waitedMs: 59958, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 75195, durationMs: 286}

timeline:
  - {atMs: 4104, kind: refusal, cluster: management, step: install, text: publishing web/r1-dfc924b7e284 was refused, evidence: 40}
  - {atMs: 4121, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-dfc924b7e284, evidence: 42}
  - {atMs: 4178, kind: publication, cluster: management, step: install, text: web/r1-dfc924b7e284 was published, evidence: 43}
  - {atMs: 4207, kind: delivery, cluster: management, step: install, text: web/r1-dfc924b7e284 was delivered, evidence: 46}
  - {atMs: 5367, untilMs: 13405, kind: change, cluster: staging, step: install, text: "18 writes by Sveltos", evidence: 64}
  - {atMs: 15049, kind: refusal, cluster: management, step: upgrade, text: publishing web/r2-49f816400112 was refused, evidence: 114}
  - {atMs: 15055, kind: approval, cluster: management, step: upgrade, text: platform-team approved web/r2-49f816400112, evidence: 116}
  - {atMs: 15066, kind: publication, cluster: management, step: upgrade, text: web/r2-49f816400112 was published, evidence: 117}
  - {atMs: 15082, kind: delivery, cluster: management, step: upgrade, text: web/r2-49f816400112 was delivered, evidence: 121}
  - {atMs: 15375, untilMs: 55495, kind: change, cluster: staging, step: upgrade, text: "32 writes by Sveltos", evidence: 128}

evidence:
  records: 181
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:92f258f7153892ba9838bcdf613630de7e4e168041bb272a39aeb50f4f6f5b94}
    - {path: evidence/logs/etcd.log, digest: sha256:ffa11976ea70e19ecde720aecd2ff727e923a8fa64b06534c4dbc1aaf003ac94}
    - {path: evidence/logs/events-management.log, digest: sha256:892ec0392fd48580ca9df010b110713bc242798da0413ba777831c7ebfc3ceed}
    - {path: evidence/logs/events-staging.log, digest: sha256:9e866a20807f4c4f6488890f356732694507bbd933d58e1fa5fb4f560aec5ae4}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:bf83bf8c4e45302580c28deb9d2ca1a99944c3509473942798d3e03f9c39c59b}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:dadcf834e8c3c805ff838f95f8300c35516cc3714f94e2ddf90d17178a2b24ae}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:2fdcb5c0b51104800b6cc67dbbe0720b8c3447ad16a2adccf4bdeca852873a02}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:ab67cd1ed9ef765758351662f6eaaf0e55ee7f9f6395ad2367c9585fe05ba9b6}
    - {path: evidence/logs/registry.log, digest: sha256:69dc047e6a4db208e0628dafead46d5f8668d15de2f8b85eb0729aaac685cdab}
    - {path: evidence/plan.json, digest: sha256:1d378f069ae2a4c225225b9269557b918fff5c14d6bbcbbb893e786a3069a9e0}
    - {path: evidence/records.jsonl, digest: sha256:bc0c56ce8fcfb967124f6221d34fe96c7860af2f38db15b5e05b802ca4e7cf32}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
