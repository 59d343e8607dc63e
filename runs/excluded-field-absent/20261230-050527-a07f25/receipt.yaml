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
  id: "20261230-050527-a07f25"
  startedAt: "2026-12-30T05:05:27.430Z"
  durationMs: 82940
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
    evidence: [103]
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
    evidence: [82, 132, 151]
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
    evidence: [132]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [24]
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
    evidence: [161, 162, 164]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches web/r2-49f816400112 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [164]
  - id: upgrade/provisioned/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for web/r2-49f816400112.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: "Helm is Failed; Sveltos says: chart=web, releaseNamespace=web, releaseName=web: error while running post render on files: error in remove for path: '/spec/replicas': Unable to remove nonexistent key: replicas: missing value; error while running post render on files: error in remove for path: '/spec/replicas': Unable to remove nonexistent key: replicas: missing value (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [211, 214]
  - id: upgrade/release/staging
    verdict: fail
    says: staging has the Helm releases of web/r2-49f816400112, with the planned charts and values.
    expected: "release web/web: web 1.0.0, deployed, with values autoscaled=true, greeting=\"welcome\""
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, greeting is \"hello\" and not \"welcome\" (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [82, 132, 151, 214]
  - id: upgrade/available/staging
    verdict: fail
    says: The workloads of web/r2-49f816400112 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release web/web: web 1.0.0, deployed at Helm revision 1, greeting is \"hello\" and not \"welcome\" (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [82, 132, 151, 214]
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
    evidence: [24]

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
            atMs: 11533
            evidence: 84
        approvals:
          - digest: sha256:dfc924b7e2841515534e8c35fadb5e2a3ed6591a41786e7ec1c0a3fa4d9192ca
            by: platform-team
            step: install
            atMs: 11602
            evidence: 86
        published:
          - ociDigest: sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:501d9dba60c90632d94bfcd178f7d793b991f23848a5b6ac8c67e4500567364f
            step: install
            atMs: 11740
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
            atMs: 22380
            evidence: 156
        approvals:
          - digest: sha256:49f816400112c8233562d03eb6de9e9bc87433d2764e61cad905edd33f99892e
            by: platform-team
            step: upgrade
            atMs: 22386
            evidence: 158
        published:
          - ociDigest: sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:5bb76599cf4b2e1a9227bb3f6ef11ee0ed85b421cb94d5454b940342c7a43e49
            step: upgrade
            atMs: 22402
            evidence: 159
    promotions:
      - revision: r1-dfc924b7e284
        file: "../../manifests/known-faults/excluded-replicas.yaml"
        step: install
        atMs: 11786
        evidence: 90
      - revision: r2-49f816400112
        step: upgrade
        atMs: 22507
        evidence: 162

phases:
  - {name: prepare, atMs: 0, durationMs: 364}
  - {name: start, atMs: 364, durationMs: 8915}
  - {name: step:install, atMs: 9279, durationMs: 13080, waitedMs: 10325, quietMs: 2, outcome: settled}
  - {name: step:upgrade, atMs: 22359, durationMs: 60289, waitedMs: 59854, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 82648, durationMs: 292}

timeline:
  - {atMs: 11533, kind: refusal, cluster: management, step: install, text: publishing web/r1-dfc924b7e284 was refused, evidence: 84}
  - {atMs: 11602, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-dfc924b7e284, evidence: 86}
  - {atMs: 11740, kind: publication, cluster: management, step: install, text: web/r1-dfc924b7e284 was published, evidence: 87}
  - {atMs: 11786, kind: delivery, cluster: management, step: install, text: web/r1-dfc924b7e284 was delivered, evidence: 90}
  - {atMs: 12833, untilMs: 18877, kind: change, cluster: staging, step: install, text: "18 writes by Sveltos", evidence: 108}
  - {atMs: 22380, kind: refusal, cluster: management, step: upgrade, text: publishing web/r2-49f816400112 was refused, evidence: 156}
  - {atMs: 22386, kind: approval, cluster: management, step: upgrade, text: platform-team approved web/r2-49f816400112, evidence: 158}
  - {atMs: 22402, kind: publication, cluster: management, step: upgrade, text: web/r2-49f816400112 was published, evidence: 159}
  - {atMs: 22507, kind: delivery, cluster: management, step: upgrade, text: web/r2-49f816400112 was delivered, evidence: 162}
  - {atMs: 22810, untilMs: 62904, kind: change, cluster: staging, step: upgrade, text: "32 writes by Sveltos", evidence: 170}

evidence:
  records: 225
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:cdff3319fd71f9580bbc75c0f94b79e3bb70595e344848914dcff20bae789a9e}
    - {path: evidence/logs/etcd.log, digest: sha256:c757c07e19570f1b3179f3df62ca173c15567736a85ba111c3b013d1fc0340c1}
    - {path: evidence/logs/events-management.log, digest: sha256:204b63608edcacb612f0b6cf4f174a013e656da176d871301a83125f38207e67}
    - {path: evidence/logs/events-staging.log, digest: sha256:b31b28b01a8cc23f808085c3e5700b823660575147f0d20e16c1cf3b31d430dc}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:0c4e6041c4392d9f00e5f5a2f22bea3e552659b7694d2d9a2cea58cd3b281627}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:3c8c0f250f8a94f1fc3705e650ba23399a2c2a3858fa238882650311d2a90aaa}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:a7e2235698b3b79084ce70e0939d41c956a34f2acf5ec2d4f9e85bf0386ddf87}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:47200a1cfe32b5ad3f9e681620d2f91095617aa475b87e932cbe158b7570d3be}
    - {path: evidence/logs/registry.log, digest: sha256:9da4abc41fb00bff841fbbfc201cb08affa737a752540b3e5951d034b72736d0}
    - {path: evidence/plan.json, digest: sha256:244540fde3c294a057490796aaa9744b6a37b43d28f507c55dfcfde55650dd7b}
    - {path: evidence/records.jsonl, digest: sha256:cfff83c61a3f400e8e1275838d52fa3d0ef4deb9565723157c28e9e4475849b8}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
