# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "12 of 13 claims passed. Failed: retries/throughout-same-release/staging. The run halted: step retries did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: endless-upgrades
  description: A chart that cannot render leaves the release before it alone.
  digest: sha256:eba2a20bc400998833d63895b3371f1179c2768e91ce27775ff8e5c81f595397
  delivery: direct

run:
  id: "20261230-084347-e44767"
  startedAt: "2026-12-30T08:43:47.125Z"
  durationMs: 126581
  outcome: halted
  reason: step retries did not pass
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
    says: web/r1-3a410dcc8fff passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [40]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing web/r1-3a410dcc8fff is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-3a410dcc8fff in the registry
    observed: refused (web/r1-3a410dcc8fff has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [41, 42]
  - id: install/approved
    verdict: pass
    says: Exactly web/r1-3a410dcc8fff is approved, by a declared approver, before it is published.
    expected: an approval of sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101 by platform-team
    observed: platform-team approved sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101
    step: install
    standIns: []
    evidence: [43]
  - id: install/published
    verdict: pass
    says: Once approved, web/r1-3a410dcc8fff is published as an OCI artifact.
    expected: the registry has sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
    observed: the registry has registry.fleetproof.svc:5000/revisions/web@sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
    step: install
    standIns: []
    evidence: [44, 45]
  - id: install/applied
    verdict: pass
    says: web/r1-3a410dcc8fff is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile web as in sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
    observed: pulled intact; ClusterProfile web is as planned
    step: install
    standIns: []
    evidence: [46, 47, 49]
  - id: install/selects
    verdict: pass
    says: Sveltos matches web/r1-3a410dcc8fff with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [61]
  - id: install/fails/staging
    verdict: pass
    says: web/r1-3a410dcc8fff fails on staging, for the cause that the scenario names.
    expected: not healthy after 30 s, with a failure that says "a region is required"
    observed: "chart=unrenderable, releaseNamespace=web, releaseName=unrenderable: execution error at (unrenderable/templates/settings.yaml:6:13): a region is required"
    step: install
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [126, 127, 154]
  - id: install/paused
    verdict: pass
    says: The gate of install stays shut, and the rollout pauses.
    expected: staging failed, where the budget allows 0 failures
    observed: "staging failed: Helm is Failed; Sveltos says: chart=unrenderable, releaseNamespace=web, releaseName=unrenderable: execution error at (unrenderable/templates/settings.yaml:6:13): a region is required; execution error at (unrenderable/templates/settings.yaml:6:13): a region is required; there is no release web/unrenderable"
    step: install
    standIns: [heartbeat, node-agent]
    evidence: [126, 127, 152, 154]
  - id: install/nothing-approved
    verdict: pass
    says: While install is paused, no later revision is approved, published or applied.
    expected: no approval
    observed: no approval, and no other record's profile changed
    step: install
    standIns: []
    evidence: [152]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [21]
  - id: retries/throughout-same-release/staging
    verdict: fail
    says: Throughout the step, staging has Secret in web with name=web,owner=helm (at least one; the same UIDs, and the same metadata.labels.version).
    expected: at least one; the same UIDs, and the same metadata.labels.version
    observed: Secret web/sh.helm.release.v1.web.v2 was deleted, or lost its labels
    step: retries
    cluster: staging
    standIns: []
    evidence: [143, 147, 172]
  - id: retries/nothing-approved
    verdict: pass
    says: While install is paused, no later revision is approved, published or applied.
    expected: no approval
    observed: no approval, and no other record's profile changed
    step: retries
    standIns: []
    evidence: [152]
  - id: retries/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: retries
    cluster: staging
    standIns: []
    evidence: [21, 234]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-3a410dcc8fff, expectedValue: fails, observed: "r1-3a410dcc8fff, Failed, but with other content", verdict: pass}
  - {checkpoint: retries, cluster: staging, environment: staging, wave: install, expectedRevision: r1-3a410dcc8fff, expectedValue: may still fail, observed: "r1-3a410dcc8fff, Failed, but with other content", verdict: fail}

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
            atMs: 27679
            evidence: 41
        approvals:
          - digest: sha256:3a410dcc8fffa7fc389f2cfe16863869bac779276fc9d60dcbe44f14f6490101
            by: platform-team
            step: install
            atMs: 28112
            evidence: 43
        published:
          - ociDigest: sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
            reference: registry.fleetproof.svc:5000/revisions/web@sha256:afe486132e0f9c838df250fce7aca9f0011e52e69de0ebfc05084c3df6947fc7
            step: install
            atMs: 31579
            evidence: 44
    promotions:
      - revision: r1-3a410dcc8fff
        file: "../../manifests/known-faults/good-then-unrenderable.yaml"
        step: install
        atMs: 32220
        evidence: 47

phases:
  - {name: prepare, atMs: 1, durationMs: 1126}
  - {name: start, atMs: 1127, durationMs: 25411}
  - {name: step:install, atMs: 26538, durationMs: 38814, waitedMs: 30049, quietMs: 3, outcome: settled}
  - {name: step:retries, atMs: 65352, durationMs: 60814, waitedMs: 5, quietMs: 59996, outcome: settled}
  - {name: teardown, atMs: 126166, durationMs: 415}

timeline:
  - {atMs: 27679, kind: refusal, cluster: management, step: install, text: publishing web/r1-3a410dcc8fff was refused, evidence: 41}
  - {atMs: 28112, kind: approval, cluster: management, step: install, text: platform-team approved web/r1-3a410dcc8fff, evidence: 43}
  - {atMs: 31579, kind: publication, cluster: management, step: install, text: web/r1-3a410dcc8fff was published, evidence: 44}
  - {atMs: 32220, kind: delivery, cluster: management, step: install, text: web/r1-3a410dcc8fff was delivered, evidence: 47}
  - {atMs: 33357, untilMs: 54275, kind: change, cluster: staging, step: install, text: "42 writes by Sveltos", evidence: 65}
  - {atMs: 64978, kind: gate-shut, cluster: management, step: install, text: the gate of install stayed shut, evidence: 152}
  - {atMs: 73261, untilMs: 114985, kind: change, cluster: staging, step: retries, text: "39 writes by Sveltos", evidence: 163}

evidence:
  records: 246
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:7100302c3f88c1e96a15c0f2ab9bd4869171e8a2e30846c4d184144b8ab18836}
    - {path: evidence/logs/etcd.log, digest: sha256:68f64ac0e34dabce999a5474949cd7e61ed89f5e47a28f03f0e46c4a025aa047}
    - {path: evidence/logs/events-staging.log, digest: sha256:b36bd50ed0961432d577d28709ff03bf673d34eeddb3185d051be59e483c6e8c}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:0cda23a117f52860137ee596a582d88ac8af68e05de50579313101b3f5fbd0ff}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:25fb86db7244507d24659397d0f95543b665acdb79145a311f55b0b7ec314e33}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:c89767597d84cdff63f824b4ce5154fdc1af706b12dbd1dc25057c3e85933066}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:2463996cfde16c8211b432f7ab960cb5d2e59161f0b060425cb2440dd85424c3}
    - {path: evidence/logs/registry.log, digest: sha256:5da6c9fdf0f40deebb6b1095c9b939f8e6a02b3d8af0c959791c050ca9a55235}
    - {path: evidence/plan.json, digest: sha256:9276461f41482963bc4e6621eca72d64d9330e9db9377925ec82b945bcb63053}
    - {path: evidence/records.jsonl, digest: sha256:d65f23e7685a041c82a7bf88c2debf8c4565a1cfa97c06bc05bd888031e7acfe}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
