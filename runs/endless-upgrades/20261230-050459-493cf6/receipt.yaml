# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "13 of 13 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: endless-upgrades
  description: A chart that cannot render leaves the release before it alone.
  digest: sha256:d916f5ab1894855ae6fe5477c1a83daa1c5ec8fccd096d477aedf6cd7900e8de
  delivery: direct

run:
  id: "20261230-050459-493cf6"
  startedAt: "2026-12-30T05:04:59.992Z"
  durationMs: 118510
  outcome: finished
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
    says: web/r1-3a410dcc8fff passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [83]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing web/r1-3a410dcc8fff is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-3a410dcc8fff in the registry
    observed: refused (web/r1-3a410dcc8fff has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [84, 85]
  - id: install/approved
    verdict: pass
    says: Exactly web/r1-3a410dcc8fff is approved, by a declared approver, before it is published.
    expected: an approval of sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101 by platform-team
    observed: platform-team approved sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101
    step: install
    standIns: []
    evidence: [86]
  - id: install/published
    verdict: pass
    says: Once approved, web/r1-3a410dcc8fff is published as an OCI artifact.
    expected: the registry has sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
    step: install
    standIns: []
    evidence: [87, 88]
  - id: install/applied
    verdict: pass
    says: web/r1-3a410dcc8fff is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
    observed: pulled intact; ClusterProfile web is as planned
    step: install
    standIns: []
    evidence: [89, 90, 91]
  - id: install/selects
    verdict: pass
    says: Sveltos matches web/r1-3a410dcc8fff with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [102]
  - id: install/fails/staging
    verdict: pass
    says: web/r1-3a410dcc8fff fails on staging, for the cause that the scenario names.
    expected: not healthy after 30 s, with a failure that says "a region is required"
    observed: "chart=unrenderable, releaseNamespace=web, releaseName=unrenderable: execution error at (unrenderable/templates/settings.yaml:6:13): a region is required"
    step: install
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [155, 166, 171]
  - id: install/paused
    verdict: pass
    says: The gate of install stays shut, and the rollout pauses.
    expected: staging failed, where the budget allows 0 failures
    observed: "staging failed: Helm is Failed; Sveltos says: chart=unrenderable, releaseNamespace=web, releaseName=unrenderable: execution error at (unrenderable/templates/settings.yaml:6:13): a region is required; execution error at (unrenderable/templates/settings.yaml:6:13): a region is required; there is no release web/unrenderable"
    step: install
    standIns: [heartbeat, node-agent]
    evidence: [155, 166, 169, 171]
  - id: install/nothing-approved
    verdict: pass
    says: While install is paused, no later revision is approved, published or applied.
    expected: no approval
    observed: no approval, and no other record's profile changed
    step: install
    standIns: []
    evidence: [169]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [32]
  - id: retries/throughout-same-release/staging
    verdict: pass
    says: Throughout the step, staging has Secret in web with name=web,owner=helm (at least one; the same UIDs, and the same metadata.labels.version).
    expected: at least one; the same UIDs, and the same metadata.labels.version
    observed: "unchanged: Secret web/sh.helm.release.v1.web.v1"
    step: retries
    cluster: staging
    standIns: []
    evidence: [132, 203]
  - id: retries/nothing-approved
    verdict: pass
    says: While install is paused, no later revision is approved, published or applied.
    expected: no approval
    observed: no approval, and no other record's profile changed
    step: retries
    standIns: []
    evidence: [169]
  - id: retries/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: retries
    cluster: staging
    standIns: []
    evidence: [32, 203]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-3a410dcc8fff, expectedValue: fails, observed: "r1-3a410dcc8fff, Failed, but with other content", verdict: pass}
  - {checkpoint: retries, cluster: staging, environment: staging, wave: install, expectedRevision: r1-3a410dcc8fff, expectedValue: may still fail, observed: "r1-3a410dcc8fff, Failed, but with other content", verdict: pass}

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
      - name: r1-3a410dcc8fff
        digest: sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101
        ociDigest: sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
        file: "../../manifests/known-faults/good-then-unrenderable.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: web/r1-3a410dcc8fff has no approval
            step: install
            atMs: 27589
            evidence: 84
        approvals:
          - digest: sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101
            by: platform-team
            step: install
            atMs: 27612
            evidence: 86
        published:
          - ociDigest: sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
            step: install
            atMs: 27814
            evidence: 87
    promotions:
      - revision: r1-3a410dcc8fff
        file: "../../manifests/known-faults/good-then-unrenderable.yaml"
        step: install
        atMs: 27919
        evidence: 91

phases:
  - {name: prepare, atMs: 0, durationMs: 128}
  - {name: start, atMs: 128, durationMs: 27359}
  - {name: step:install, atMs: 27487, durationMs: 30607, waitedMs: 29992, quietMs: 1, outcome: settled}
  - {name: step:retries, atMs: 58094, durationMs: 60298, waitedMs: 3, quietMs: 59997, outcome: settled}
  - {name: teardown, atMs: 118392, durationMs: 118}

timeline:
  - {atMs: 27589, kind: refusal, cluster: management, step: install, text: publishing web/r1-3a410dcc8fff was refused, evidence: 84}
  - {atMs: 27612, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-3a410dcc8fff, evidence: 86}
  - {atMs: 27814, kind: publication, cluster: management, step: install, text: web/r1-3a410dcc8fff was published, evidence: 87}
  - {atMs: 27919, kind: delivery, cluster: management, step: install, text: web/r1-3a410dcc8fff was delivered, evidence: 91}
  - {atMs: 28976, untilMs: 49072, kind: change, cluster: staging, step: install, text: "28 writes by Sveltos", evidence: 108}
  - {atMs: 58027, kind: gate-shut, cluster: management, step: install, text: the gate of install stayed shut, evidence: 169}
  - {atMs: 68952, untilMs: 99052, kind: change, cluster: staging, step: retries, text: "16 writes by Sveltos", evidence: 180}

evidence:
  records: 207
  files:
    - {path: evidence/plan.json, digest: sha256:d412c8416e71fdb2ddbfa7af008ca32841c46f14ecf469d5afb68d5277c61af1}
    - {path: evidence/records.jsonl, digest: sha256:94ce718c657561ed15b6c8510843f58f2c7b229541ebddbce23b66482d252a52}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
