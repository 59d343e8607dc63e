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
  digest: sha256:4ae4854158247e3b50ca8065601707260fa84142882d58516d790416446d6921
  delivery: direct

run:
  id: "20261230-044457-cb3371"
  startedAt: "2026-12-30T04:44:57.510Z"
  durationMs: 97093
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
    says: web/r1-dfc924b7e284 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [83]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing web/r1-dfc924b7e284 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-dfc924b7e284 in the registry
    observed: refused (web/r1-dfc924b7e284 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [84, 85]
  - id: install/approved
    verdict: pass
    says: Exactly web/r1-dfc924b7e284 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca by platform-team
    observed: platform-team approved sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca
    step: install
    standIns: []
    evidence: [86]
  - id: install/published
    verdict: pass
    says: Once approved, web/r1-dfc924b7e284 is published as an OCI artifact.
    expected: the registry has sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    step: install
    standIns: []
    evidence: [87, 88]
  - id: install/applied
    verdict: pass
    says: web/r1-dfc924b7e284 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    observed: pulled intact; ClusterProfile web is as planned
    step: install
    standIns: []
    evidence: [89, 90, 91]
  - id: install/selects
    verdict: pass
    says: Sveltos matches web/r1-dfc924b7e284 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [102]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for web/r1-dfc924b7e284.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a64e21d0d6aa0427
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [148]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of web/r1-dfc924b7e284, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values autoscaled=true, greeting=\"hello\""
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [82, 129, 151]
  - id: install/available/staging
    verdict: pass
    says: The workloads of web/r1-dfc924b7e284 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment web/web 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [137]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release web/web got 1 Helm revision; 0 repairs of drift
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [129]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [29]
  - id: upgrade/checks
    verdict: pass
    says: web/r2-49f816400112 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [155]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing web/r2-49f816400112 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-49f816400112 in the registry
    observed: refused (web/r2-49f816400112 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [156, 157]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of web/r1-dfc924b7e284 does not cover web/r2-49f816400112.
    expected: a refusal while web/r1-dfc924b7e284 stands approved
    observed: refused, although web/r1-dfc924b7e284 was approved
    step: upgrade
    standIns: []
    evidence: [86, 156]
  - id: upgrade/approved
    verdict: pass
    says: Exactly web/r2-49f816400112 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e by platform-team
    observed: platform-team approved sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e
    step: upgrade
    standIns: []
    evidence: [158]
  - id: upgrade/published
    verdict: pass
    says: Once approved, web/r2-49f816400112 is published as an OCI artifact.
    expected: the registry has sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    step: upgrade
    standIns: []
    evidence: [159, 160]
  - id: upgrade/new-digest
    verdict: pass
    says: web/r2-49f816400112 is published at another digest than web/r1-dfc924b7e284.
    expected: not sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
    observed: sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    step: upgrade
    standIns: []
    evidence: [87, 159]
  - id: upgrade/applied
    verdict: pass
    says: web/r2-49f816400112 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
    observed: pulled intact; ClusterProfile web is as planned
    step: upgrade
    standIns: []
    evidence: [161, 162, 163]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches web/r2-49f816400112 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [162]
  - id: upgrade/provisioned/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for web/r2-49f816400112.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: "Helm is Failed; Sveltos says: chart=web, releaseNamespace=web, releaseName=web: error while running post render on files: error in remove for path: '/spec/replicas': Unable to remove nonexistent key: replicas: missing value; error while running post render on files: error in remove for path: '/spec/replicas': Unable to remove nonexistent key: replicas: missing value (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [201, 213]
  - id: upgrade/release/staging
    verdict: fail
    says: staging has the Helm releases of web/r2-49f816400112, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values autoscaled=true, greeting=\"welcome\""
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, greeting is \"hello\" and not \"welcome\" (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [82, 129, 151, 213]
  - id: upgrade/available/staging
    verdict: fail
    says: The workloads of web/r2-49f816400112 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, greeting is \"hello\" and not \"welcome\" (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [82, 129, 151, 213]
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
    evidence: [29]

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
            atMs: 23031
            evidence: 84
        approvals:
          - digest: sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca
            by: platform-team
            step: install
            atMs: 23173
            evidence: 86
        published:
          - ociDigest: sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
            step: install
            atMs: 23313
            evidence: 87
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
            atMs: 36628
            evidence: 156
        approvals:
          - digest: sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e
            by: platform-team
            step: upgrade
            atMs: 36722
            evidence: 158
        published:
          - ociDigest: sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
            step: upgrade
            atMs: 37107
            evidence: 159
    promotions:
      - revision: r1-dfc924b7e284
        file: "../../manifests/known-faults/excluded-replicas.yaml"
        step: install
        atMs: 23381
        evidence: 90
      - revision: r2-49f816400112
        step: upgrade
        atMs: 37380
        evidence: 163

phases:
  - {name: prepare, atMs: 0, durationMs: 843}
  - {name: start, atMs: 843, durationMs: 21617, stalled: {ms: 24, parts: [kube-apiserver-management]}}
  - {name: step:install, atMs: 22460, durationMs: 14053, waitedMs: 11200, quietMs: 1, outcome: settled}
  - {name: step:upgrade, atMs: 36513, durationMs: 60278, waitedMs: 59135, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 96791, durationMs: 278}

timeline:
  - {atMs: 23031, kind: refusal, cluster: management, step: install, text: publishing web/r1-dfc924b7e284 was refused, evidence: 84}
  - {atMs: 23173, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-dfc924b7e284, evidence: 86}
  - {atMs: 23313, kind: publication, cluster: management, step: install, text: web/r1-dfc924b7e284 was published, evidence: 87}
  - {atMs: 23381, kind: delivery, cluster: management, step: install, text: web/r1-dfc924b7e284 was delivered, evidence: 90}
  - {atMs: 24933, untilMs: 29869, kind: change, cluster: staging, step: install, text: "18 writes by Sveltos", evidence: 108}
  - {atMs: 36628, kind: refusal, cluster: management, step: upgrade, text: publishing web/r2-49f816400112 was refused, evidence: 156}
  - {atMs: 36722, kind: approval, cluster: management, step: upgrade, text: platform-team approved web/r2-49f816400112, evidence: 158}
  - {atMs: 37107, kind: publication, cluster: management, step: upgrade, text: web/r2-49f816400112 was published, evidence: 159}
  - {atMs: 37380, kind: delivery, cluster: management, step: upgrade, text: web/r2-49f816400112 was delivered, evidence: 163}
  - {atMs: 37752, untilMs: 77683, kind: change, cluster: staging, step: upgrade, text: "32 writes by Sveltos", evidence: 170}

evidence:
  records: 224
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:37f499bc38133e87583b33ab7c48473c7aedb55fb591a4f3e785151c4569aa1d}
    - {path: evidence/logs/etcd.log, digest: sha256:08199fc57952ddb1f242ebcc5ff54f1b5448cb0f63914ea4d15e9cb778fd7d05}
    - {path: evidence/logs/events-management.log, digest: sha256:216a638832fffc6d8d512b2283035cd5611972a7c96655b5d64af68531d5f01f}
    - {path: evidence/logs/events-staging.log, digest: sha256:c6896ba6848605efae1eeab8983961056d972d351879873a2b63a74045c7fe91}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:2d60dda3629e65b5b3cc145563cbe15b439d81333cbc5ab25941108a41ce3754}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:736c5dd3eafd0c6a37ed14ff526fd5454d083e189908e77263c14ebc7687e8e3}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:b33ecbc7a8427554802e2eb348f273b89babe7c7d8e7deeff58e327762349d35}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:c3481ad0bfa628a9ff38a6375ddb56107b301f0120b4815c8ba7def8d69ecd8e}
    - {path: evidence/logs/registry.log, digest: sha256:83dcb51cc919795e10713f265d47faa9ac4d60f2f26ee45aa33369e4770b5ac4}
    - {path: evidence/plan.json, digest: sha256:244540fde3c294a057490796aaa9744b6a37b43d28f507c55dfcfde55650dd7b}
    - {path: evidence/records.jsonl, digest: sha256:14b941d09f6511faa16f18e9678c38d39981d1607d96d189bd6468ed10687398}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
