# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "36 of 39 claims passed. Failed: resume/provisioned-addon/staging, resume/release-addon/staging, resume/available-addon/staging. The run halted: step resume did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: lost-values
  description: A paused cluster catches up, although Sveltos was restarted meanwhile.
  digest: sha256:1c71c7734f7e888e3f39162ef00e7b9968bebafd11573f8f41a749fc325902db
  delivery: direct

run:
  id: "20261230-082933-c83482"
  startedAt: "2026-12-30T08:29:33.406Z"
  durationMs: 128100
  outcome: halted
  reason: step resume did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "24eba659ecceaa96fc19a3673f9d19e4006881c8"
  uncommittedChanges: true
  version: "0.2.0"
  judge: 2

claims:
  - id: install/checks
    verdict: pass
    says: addon/r1-4a29bbdcdccf passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [44]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-4a29bbdcdccf in the registry
    observed: refused (addon/r1-4a29bbdcdccf has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [45, 46]
  - id: install/approved
    verdict: pass
    says: Exactly addon/r1-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: install
    standIns: []
    evidence: [47]
  - id: install/published
    verdict: pass
    says: Once approved, addon/r1-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: install
    standIns: []
    evidence: [48, 49]
  - id: install/applied
    verdict: pass
    says: addon/r1-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: install
    standIns: []
    evidence: [50, 51, 52]
  - id: install/selects
    verdict: pass
    says: Sveltos matches addon/r1-4a29bbdcdccf with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [64]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [131]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [43, 101, 134]
  - id: install/available/staging
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [117, 119, 121, 123]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [101]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [33]
  - id: pause/cluster-paused/staging
    verdict: pass
    says: staging is paused in Sveltos.
    expected: spec.paused=true
    observed: it is paused
    step: pause
    cluster: staging
    standIns: []
    evidence: [138, 144]
  - id: pause/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pause
    cluster: staging
    standIns: [heartbeat]
    evidence: [144]
  - id: pause/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: pause
    cluster: staging
    standIns: [node-agent]
    evidence: [117, 119, 121, 123, 144]
  - id: pause/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: pause
    cluster: staging
    standIns: []
    evidence: [101, 144]
  - id: pause/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pause
    cluster: staging
    standIns: []
    evidence: [33, 144]
  - id: upgrade/checks
    verdict: pass
    says: addon/r2-5730b5435a19 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [149]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-5730b5435a19 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-5730b5435a19 in the registry
    observed: refused (addon/r2-5730b5435a19 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [150, 151]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-4a29bbdcdccf does not cover addon/r2-5730b5435a19.
    expected: a refusal while addon/r1-4a29bbdcdccf stands approved
    observed: refused, although addon/r1-4a29bbdcdccf was approved
    step: upgrade
    standIns: []
    evidence: [47, 150]
  - id: upgrade/approved
    verdict: pass
    says: Exactly addon/r2-5730b5435a19 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54 by platform-team
    observed: platform-team approved sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
    step: upgrade
    standIns: []
    evidence: [152]
  - id: upgrade/published
    verdict: pass
    says: Once approved, addon/r2-5730b5435a19 is published as an OCI artifact.
    expected: the registry has sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [153, 154]
  - id: upgrade/new-digest
    verdict: pass
    says: addon/r2-5730b5435a19 is published at another digest than addon/r1-4a29bbdcdccf.
    expected: not sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [48, 153]
  - id: upgrade/applied
    verdict: pass
    says: addon/r2-5730b5435a19 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: pulled intact; ClusterProfile addon is as planned
    step: upgrade
    standIns: []
    evidence: [155, 156, 157]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches addon/r2-5730b5435a19 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [157]
  - id: upgrade/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [165]
  - id: upgrade/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [117, 119, 121, 123, 165]
  - id: upgrade/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [101, 165]
  - id: upgrade/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [33]
  - id: restart/restarted
    verdict: pass
    says: Sveltos's controller is restarted.
    expected: the controller stopped, and it is ready
    observed: the controller sha256:2d241ec5c8e90a4fc2560720811658d91d1154944aa359e9acb503633f8a6f66 is ready
    step: restart
    standIns: []
    evidence: [170, 172]
  - id: restart/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: restart
    cluster: staging
    standIns: [heartbeat]
    evidence: [177]
  - id: restart/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: restart
    cluster: staging
    standIns: [node-agent]
    evidence: [117, 119, 121, 123, 177]
  - id: restart/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: restart
    cluster: staging
    standIns: []
    evidence: [101, 177]
  - id: restart/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: restart
    cluster: staging
    standIns: []
    evidence: [33, 177]
  - id: resume/cluster-resumed/staging
    verdict: pass
    says: staging is no longer paused in Sveltos.
    expected: no spec.paused
    observed: it is not paused
    step: resume
    cluster: staging
    standIns: []
    evidence: [182, 191]
  - id: resume/provisioned-addon/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for addon/r2-5730b5435a19.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm is Provisioned, but with the hash of an earlier revision (timed out; all components were healthy)
    step: resume
    cluster: staging
    standIns: [heartbeat]
    evidence: [189, 193]
  - id: resume/release-addon/staging
    verdict: fail
    says: staging has the Helm releases of addon/r2-5730b5435a19, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, admission.replicas is 3 and not 2 (timed out; all components were healthy)"
    step: resume
    cluster: staging
    standIns: []
    evidence: [43, 101, 134, 193]
  - id: resume/available-addon/staging
    verdict: fail
    says: The workloads of addon/r2-5730b5435a19 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, admission.replicas is 3 and not 2 (timed out; all components were healthy)"
    step: resume
    cluster: staging
    standIns: [node-agent]
    evidence: [43, 101, 134, 193]
  - id: resume/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 0 Helm revisions; 0 repairs of drift
    step: resume
    cluster: staging
    standIns: [drift-agent]
    evidence: [191]
  - id: resume/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: staging
    standIns: []
    evidence: [33, 191]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: pause, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r2-5730b5435a19, Provisioned, but with other content", verdict: pass}
  - {checkpoint: restart, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r2-5730b5435a19, Provisioned, but with other content", verdict: pass}
  - {checkpoint: resume, cluster: staging, environment: staging, wave: resume, expectedRevision: r2-5730b5435a19, expectedValue: deployed, observed: "r2-5730b5435a19, Provisioned, but with other content", verdict: fail}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}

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
    digest: sha256:2d007e671667687c6e239b4963bdc4487752fd779359463736a213a77411ed3b
    note: for the scheduler and kubelet; no image runs
  - name: drift-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:233e2f35e7ea870aa688603bbd53255ca362d693eb5bf04ddeeae232c247449d
    note: for drift-detection-manager; it reports drift and cannot repair it
  - name: heartbeat
    kind: stand-in
    version: "0.2.0"
    digest: sha256:4e09f1977b2552268339d6caafce01d23896d915133d3cb0fd4bd5c7a0a59b80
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
  - name: addon
    revisions:
      - name: r1-4a29bbdcdccf
        digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
        ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
        file: "../../manifests/addon/staging.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-4a29bbdcdccf has no approval
            step: install
            atMs: 24862
            evidence: 45
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            step: install
            atMs: 25002
            evidence: 47
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: install
            atMs: 25674
            evidence: 48
      - name: r2-5730b5435a19
        digest: sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
        ociDigest: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r2-5730b5435a19 has no approval
            step: upgrade
            atMs: 53613
            evidence: 150
        approvals:
          - digest: sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
            by: platform-team
            step: upgrade
            atMs: 53704
            evidence: 152
        published:
          - ociDigest: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            step: upgrade
            atMs: 53976
            evidence: 153
    promotions:
      - revision: r1-4a29bbdcdccf
        file: "../../manifests/addon/staging.yaml"
        step: install
        atMs: 26117
        evidence: 52
      - revision: r2-5730b5435a19
        step: upgrade
        atMs: 54128
        evidence: 156

phases:
  - {name: prepare, atMs: 0, durationMs: 277}
  - {name: start, atMs: 277, durationMs: 24167, stalled: {ms: 3105, parts: [fleetproof itself]}}
  - {name: step:install, atMs: 24444, durationMs: 16331, waitedMs: 11065, quietMs: 100, outcome: settled}
  - {name: step:pause, atMs: 40775, durationMs: 12688, waitedMs: 9, quietMs: 11991, outcome: settled}
  - {name: step:upgrade, atMs: 53463, durationMs: 13041, waitedMs: 74, quietMs: 11935, outcome: settled}
  - {name: step:restart, atMs: 66504, durationMs: 13133, waitedMs: 1, quietMs: 12000, outcome: settled}
  - {name: step:resume, atMs: 79637, durationMs: 45090, waitedMs: 44882, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 124727, durationMs: 268}

timeline:
  - {atMs: 24862, kind: refusal, cluster: management, step: install, text: publishing addon/r1-4a29bbdcdccf was refused, evidence: 45}
  - {atMs: 25002, kind: approval, cluster: management, step: install, text: platform-team approved addon/r1-4a29bbdcdccf, evidence: 47}
  - {atMs: 25674, kind: publication, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was published, evidence: 48}
  - {atMs: 26117, kind: delivery, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was delivered, evidence: 52}
  - {atMs: 27266, untilMs: 33927, kind: change, cluster: staging, step: install, text: "21 writes by Sveltos", evidence: 69}
  - {atMs: 53613, kind: refusal, cluster: management, step: upgrade, text: publishing addon/r2-5730b5435a19 was refused, evidence: 150}
  - {atMs: 53704, kind: approval, cluster: management, step: upgrade, text: platform-team approved addon/r2-5730b5435a19, evidence: 152}
  - {atMs: 53976, kind: publication, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was published, evidence: 153}
  - {atMs: 54128, kind: delivery, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was delivered, evidence: 156}

evidence:
  records: 205
  files:
    - {path: evidence/logs/addon-controller-initialization.log, digest: sha256:01fb516ac72057cd9815cfd44d1b7f3d307538b5b5cfe09171025c4ac16c5890}
    - {path: evidence/logs/addon-controller.log, digest: sha256:5e2edd16d52fca01188c31992110cc9e282e61b733bedb7fcbf35ca819d3a975}
    - {path: evidence/logs/etcd.log, digest: sha256:ce6f3688220f1c08beb5ce36e506d482a08e632860ae88932f3cd5920ac09502}
    - {path: evidence/logs/events-management.log, digest: sha256:b2137ab398c612246f3b8abbf3914165b791fdd3aac28d1f1b8b3aa76d97f88d}
    - {path: evidence/logs/events-staging.log, digest: sha256:b9e6c93a7e1d812e70f18545008c674824bc02c464a37b1be387155a722a21c0}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:dd4632354ec976a2c10aeafd0bda3c257b8ae0bdda2f6fbbcaf2d87c0c89a498}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:4324724ad6783012f969dd73b192e0eac86d054b7e0c3ced6c8b78293e8c6d41}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:3098aaa95606c9ebe072ee8f157690856853f69ea9553ee10a94ca956d3eb9b8}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:066bc94b895d13fded81a9f61a86d35fc5eada2a36d17717515a825bdb180f7d}
    - {path: evidence/logs/registry.log, digest: sha256:dea999f5aba4f10c5144f920e3f5a200b3562f77b475cd1a60fec93b49e3f356}
    - {path: evidence/plan.json, digest: sha256:76a5fcf14ddc5ea5c9d93a609c0852895c2fe66f8e4a4c8df75ebf005b1773ee}
    - {path: evidence/records.jsonl, digest: sha256:baa7d173ed958072a43000f62eb682124e021716e15eedfdc493d52635b72633}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
