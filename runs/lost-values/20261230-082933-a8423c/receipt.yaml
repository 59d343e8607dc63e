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
  digest: sha256:dda04cbf4d44443720a840bace20ad3ce637cf057111b9c2b81a5ccbabb6d470
  delivery: direct

run:
  id: "20261230-082933-a8423c"
  startedAt: "2026-12-30T08:29:33.370Z"
  durationMs: 124029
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
    evidence: [130]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [43, 95, 133]
  - id: install/available/staging
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [118, 120, 121, 122]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [95]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [23]
  - id: pause/cluster-paused/staging
    verdict: pass
    says: staging is paused in Sveltos.
    expected: spec.paused=true
    observed: it is paused
    step: pause
    cluster: staging
    standIns: []
    evidence: [140, 143]
  - id: pause/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pause
    cluster: staging
    standIns: [heartbeat]
    evidence: [143]
  - id: pause/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: pause
    cluster: staging
    standIns: [node-agent]
    evidence: [118, 120, 121, 122, 143]
  - id: pause/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: pause
    cluster: staging
    standIns: []
    evidence: [95, 143]
  - id: pause/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pause
    cluster: staging
    standIns: []
    evidence: [23, 143]
  - id: upgrade/checks
    verdict: pass
    says: addon/r2-5730b5435a19 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [148]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-5730b5435a19 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-5730b5435a19 in the registry
    observed: refused (addon/r2-5730b5435a19 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [149, 150]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-4a29bbdcdccf does not cover addon/r2-5730b5435a19.
    expected: a refusal while addon/r1-4a29bbdcdccf stands approved
    observed: refused, although addon/r1-4a29bbdcdccf was approved
    step: upgrade
    standIns: []
    evidence: [47, 149]
  - id: upgrade/approved
    verdict: pass
    says: Exactly addon/r2-5730b5435a19 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54 by platform-team
    observed: platform-team approved sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
    step: upgrade
    standIns: []
    evidence: [151]
  - id: upgrade/published
    verdict: pass
    says: Once approved, addon/r2-5730b5435a19 is published as an OCI artifact.
    expected: the registry has sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [152, 153]
  - id: upgrade/new-digest
    verdict: pass
    says: addon/r2-5730b5435a19 is published at another digest than addon/r1-4a29bbdcdccf.
    expected: not sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [48, 152]
  - id: upgrade/applied
    verdict: pass
    says: addon/r2-5730b5435a19 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: pulled intact; ClusterProfile addon is as planned
    step: upgrade
    standIns: []
    evidence: [154, 155, 156]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches addon/r2-5730b5435a19 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [155]
  - id: upgrade/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [164]
  - id: upgrade/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [118, 120, 121, 122, 164]
  - id: upgrade/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [95, 164]
  - id: upgrade/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [23]
  - id: restart/restarted
    verdict: pass
    says: Sveltos's controller is restarted.
    expected: the controller stopped, and it is ready
    observed: the controller sha256:c2315915f754f80ef323ca3e659fb054632c85fefd22b709ef833c839f946843 is ready
    step: restart
    standIns: []
    evidence: [169, 171]
  - id: restart/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: restart
    cluster: staging
    standIns: [heartbeat]
    evidence: [176]
  - id: restart/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: restart
    cluster: staging
    standIns: [node-agent]
    evidence: [118, 120, 121, 122, 176]
  - id: restart/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: restart
    cluster: staging
    standIns: []
    evidence: [95, 176]
  - id: restart/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: restart
    cluster: staging
    standIns: []
    evidence: [23, 176]
  - id: resume/cluster-resumed/staging
    verdict: pass
    says: staging is no longer paused in Sveltos.
    expected: no spec.paused
    observed: it is not paused
    step: resume
    cluster: staging
    standIns: []
    evidence: [184, 190]
  - id: resume/provisioned-addon/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for addon/r2-5730b5435a19.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm is Provisioned, but with the hash of an earlier revision (timed out; all components were healthy)
    step: resume
    cluster: staging
    standIns: [heartbeat]
    evidence: [188, 192]
  - id: resume/release-addon/staging
    verdict: fail
    says: staging has the Helm releases of addon/r2-5730b5435a19, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, admission.replicas is 3 and not 2 (timed out; all components were healthy)"
    step: resume
    cluster: staging
    standIns: []
    evidence: [43, 95, 133, 192]
  - id: resume/available-addon/staging
    verdict: fail
    says: The workloads of addon/r2-5730b5435a19 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, admission.replicas is 3 and not 2 (timed out; all components were healthy)"
    step: resume
    cluster: staging
    standIns: [node-agent]
    evidence: [43, 95, 133, 192]
  - id: resume/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 0 Helm revisions; 0 repairs of drift
    step: resume
    cluster: staging
    standIns: [drift-agent]
    evidence: [190]
  - id: resume/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: staging
    standIns: []
    evidence: [23, 190]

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
            atMs: 22482
            evidence: 45
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            step: install
            atMs: 22482
            evidence: 47
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: install
            atMs: 22487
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
            atMs: 49303
            evidence: 149
        approvals:
          - digest: sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
            by: platform-team
            step: upgrade
            atMs: 49326
            evidence: 151
        published:
          - ociDigest: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            step: upgrade
            atMs: 49386
            evidence: 152
    promotions:
      - revision: r1-4a29bbdcdccf
        file: "../../manifests/addon/staging.yaml"
        step: install
        atMs: 22727
        evidence: 52
      - revision: r2-5730b5435a19
        step: upgrade
        atMs: 49454
        evidence: 156

phases:
  - {name: prepare, atMs: 0, durationMs: 159}
  - {name: start, atMs: 159, durationMs: 22323, stalled: {ms: 3705, parts: [fleetproof itself]}}
  - {name: step:install, atMs: 22482, durationMs: 13134, waitedMs: 10677, quietMs: 33, outcome: settled}
  - {name: step:pause, atMs: 35616, durationMs: 13610, waitedMs: 88, quietMs: 11915, outcome: settled}
  - {name: step:upgrade, atMs: 49226, durationMs: 12675, waitedMs: 40, quietMs: 11964, outcome: settled}
  - {name: step:restart, atMs: 61901, durationMs: 13101, waitedMs: 0, quietMs: 12013, outcome: settled}
  - {name: step:resume, atMs: 75002, durationMs: 45126, waitedMs: 44868, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 120128, durationMs: 196}

timeline:
  - {atMs: 22482, kind: refusal, cluster: management, step: install, text: publishing addon/r1-4a29bbdcdccf was refused, evidence: 45}
  - {atMs: 22482, kind: approval, cluster: management, step: install, text: platform-team approved addon/r1-4a29bbdcdccf, evidence: 47}
  - {atMs: 22487, kind: publication, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was published, evidence: 48}
  - {atMs: 22727, kind: delivery, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was delivered, evidence: 52}
  - {atMs: 24375, untilMs: 31420, kind: change, cluster: staging, step: install, text: "21 writes by Sveltos", evidence: 69}
  - {atMs: 49303, kind: refusal, cluster: management, step: upgrade, text: publishing addon/r2-5730b5435a19 was refused, evidence: 149}
  - {atMs: 49326, kind: approval, cluster: management, step: upgrade, text: platform-team approved addon/r2-5730b5435a19, evidence: 151}
  - {atMs: 49386, kind: publication, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was published, evidence: 152}
  - {atMs: 49454, kind: delivery, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was delivered, evidence: 156}

evidence:
  records: 204
  files:
    - {path: evidence/logs/addon-controller-initialization.log, digest: sha256:88080ec15a508b67a736134dcfe78bd6486cd242512ff7bfc6c48275cd08ab39}
    - {path: evidence/logs/addon-controller.log, digest: sha256:a830abedd9c8cd1ed8d218276ccf66bd3be04cea6db1465a02db12b0761fdc7a}
    - {path: evidence/logs/etcd.log, digest: sha256:b7b4b7520475a15a59e6b6c9411948410ad4f824eca0032433917000b16e7fc4}
    - {path: evidence/logs/events-management.log, digest: sha256:360c167cfb14e0b4b50bc0fbacc71b98140df453a1f1df8a213c9e887bb7c3d7}
    - {path: evidence/logs/events-staging.log, digest: sha256:e72c984dc9e9c2ef79cc89b8fceaa5752a336185ddea56ddb0dde5c5e76c2f1b}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:4ade622326e9343e98a8c53d84f1342599e4428b1b8530aa763226a11c32ee11}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:b69838837d08e0ce316c96cd23bad3467b7c781af13674ecdacfcfcf973cb292}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:d5fd57640a590e456f78ee0e57069dcddc0146f147f70cbd01914c8aaa316d2b}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:1c398aea9a10c0e38626f163c488fd1204e6b659a82b7bba87dfa8eab258ee52}
    - {path: evidence/logs/registry.log, digest: sha256:4e5fdbffacd09017450d545b4876cd621c6cc96d2e85749ec9c800c6b267c244}
    - {path: evidence/plan.json, digest: sha256:7591f013ab443d308349de5eaaeb1d4ebce02d469ed3f85e457061f23f3297ab}
    - {path: evidence/records.jsonl, digest: sha256:a3692dc7d63d26e46bc05a4438bf5fc9e41dde5df7b83d1c8006744e8de84917}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
