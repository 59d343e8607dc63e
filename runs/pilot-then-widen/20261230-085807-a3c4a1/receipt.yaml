# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "44 of 44 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: pilot-then-widen
  description: An add-on goes to a pilot, then to all of staging, and drift is repaired on both clusters.
  digest: sha256:1bdf022983906ec2dc94aa1fb95db71761a326b7af8e52f8ee4399a86fc9a01f
  delivery: direct

run:
  id: "20261230-085807-a3c4a1"
  startedAt: "2026-12-30T08:58:07.861Z"
  durationMs: 44930
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: af7d9731d62e4242f7decf083da4c207de15a4f6
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: pilot/checks
    verdict: pass
    says: addon/r1-aab85f9a27f7 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: pilot
    standIns: []
    evidence: [52]
  - id: pilot/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-aab85f9a27f7 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-aab85f9a27f7 in the registry
    observed: refused (addon/r1-aab85f9a27f7 has no approval); the registry answered 404
    step: pilot
    standIns: []
    evidence: [53, 54]
  - id: pilot/approved
    verdict: pass
    says: Exactly addon/r1-aab85f9a27f7 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d by platform-team
    observed: platform-team approved sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d
    step: pilot
    standIns: []
    evidence: [55]
  - id: pilot/published
    verdict: pass
    says: Once approved, addon/r1-aab85f9a27f7 is published as an OCI artifact.
    expected: the registry has sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    step: pilot
    standIns: []
    evidence: [56, 57]
  - id: pilot/applied
    verdict: pass
    says: addon/r1-aab85f9a27f7 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    observed: pulled intact; ClusterProfile addon is as planned
    step: pilot
    standIns: []
    evidence: [58, 59, 60]
  - id: pilot/selects
    verdict: pass
    says: Sveltos matches addon/r1-aab85f9a27f7 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: pilot
    standIns: [heartbeat]
    evidence: [72]
  - id: pilot/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for addon/r1-aab85f9a27f7.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: pilot
    cluster: pilot
    standIns: [heartbeat]
    evidence: [138]
  - id: pilot/release/pilot
    verdict: pass
    says: pilot has the Helm releases of addon/r1-aab85f9a27f7, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [51, 107, 142]
  - id: pilot/available/pilot
    verdict: pass
    says: The workloads of addon/r1-aab85f9a27f7 are available on pilot.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [122, 123, 124, 125]
  - id: pilot/expect/pilot
    verdict: pass
    says: Deployment addon/admission on pilot is as the scenario expects.
    expected: spec.replicas=3
    observed: spec.replicas=3
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [123]
  - id: pilot/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: pilot
    cluster: pilot
    standIns: [drift-agent]
    evidence: [107]
  - id: pilot/untouched/second
    verdict: pass
    says: Sveltos writes nothing to second during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pilot
    cluster: second
    standIns: [heartbeat]
    evidence: [140]
  - id: pilot/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [24]
  - id: widen/checks
    verdict: pass
    says: addon/r2-4a29bbdcdccf passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: widen
    standIns: []
    evidence: [147]
  - id: widen/changes-only
    verdict: pass
    says: addon/r2-4a29bbdcdccf differs from addon/r1-aab85f9a27f7 only where the scenario says.
    expected: changes at spec.clusterSelector.matchLabels.rollout, and nowhere else
    observed: changes at spec.clusterSelector.matchLabels.rollout
    step: widen
    standIns: []
    evidence: [147]
  - id: widen/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-4a29bbdcdccf in the registry
    observed: refused (addon/r2-4a29bbdcdccf has no approval); the registry answered 404
    step: widen
    standIns: []
    evidence: [148, 149]
  - id: widen/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-aab85f9a27f7 does not cover addon/r2-4a29bbdcdccf.
    expected: a refusal while addon/r1-aab85f9a27f7 stands approved
    observed: refused, although addon/r1-aab85f9a27f7 was approved
    step: widen
    standIns: []
    evidence: [55, 148]
  - id: widen/approved
    verdict: pass
    says: Exactly addon/r2-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: widen
    standIns: []
    evidence: [150]
  - id: widen/published
    verdict: pass
    says: Once approved, addon/r2-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: widen
    standIns: []
    evidence: [151, 152]
  - id: widen/new-digest
    verdict: pass
    says: addon/r2-4a29bbdcdccf is published at another digest than addon/r1-aab85f9a27f7.
    expected: not sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    observed: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: widen
    standIns: []
    evidence: [56, 151]
  - id: widen/applied
    verdict: pass
    says: addon/r2-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: widen
    standIns: []
    evidence: [153, 154, 155]
  - id: widen/selects
    verdict: pass
    says: Sveltos matches addon/r2-4a29bbdcdccf with the planned clusters, and with no other.
    expected: pilot, second
    observed: pilot, second
    step: widen
    standIns: [heartbeat]
    evidence: [166]
  - id: widen/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: widen
    cluster: pilot
    standIns: [heartbeat]
    evidence: [229]
  - id: widen/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of addon/r2-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: widen
    cluster: pilot
    standIns: [node-agent]
    evidence: [122, 123, 124, 125, 229]
  - id: widen/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: widen
    cluster: pilot
    standIns: []
    evidence: [107, 229]
  - id: widen/provisioned/second
    verdict: pass
    says: Sveltos reports Helm Provisioned on second, for addon/r2-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: widen
    cluster: second
    standIns: [heartbeat]
    evidence: [227]
  - id: widen/release/second
    verdict: pass
    says: second has the Helm releases of addon/r2-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: widen
    cluster: second
    standIns: []
    evidence: [146, 203, 231]
  - id: widen/available/second
    verdict: pass
    says: The workloads of addon/r2-4a29bbdcdccf are available on second.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [213, 217, 218, 219]
  - id: widen/expect/second
    verdict: pass
    says: Deployment addon/admission on second is as the scenario expects.
    expected: spec.replicas=3
    observed: spec.replicas=3
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [218]
  - id: widen/settled/second
    verdict: pass
    says: What Sveltos deploys to second settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: widen
    cluster: second
    standIns: [drift-agent]
    evidence: [203]
  - id: widen/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: widen
    cluster: pilot
    standIns: []
    evidence: [24]
  - id: widen/nothing-destroyed/second
    verdict: pass
    says: Nothing on second is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: widen
    cluster: second
    standIns: []
    evidence: [26]
  - id: drift/landed/pilot
    verdict: pass
    says: Deployment addon/admission is changed on pilot, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: pilot
    standIns: []
    evidence: [123, 236, 238]
  - id: drift/reported/pilot
    verdict: pass
    says: Sveltos takes up a report of the drift on pilot.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: pilot
    standIns: [drift-agent]
    evidence: [245, 248]
  - id: drift/restored/pilot
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on pilot.
    expected: spec.replicas=3, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 5.5 s, written by Sveltos alone
    step: drift
    cluster: pilot
    standIns: [drift-agent]
    evidence: [236, 268, 269]
  - id: drift/recovered/pilot
    verdict: pass
    says: After the repair, pilot is Provisioned and healthy again.
    expected: addon/r2-4a29bbdcdccf Provisioned, as planned and available
    observed: Helm Provisioned, hash 902be8763f46d932; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: pilot
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [122, 124, 125, 279, 316]
  - id: drift/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: pilot
    standIns: [drift-agent]
    evidence: [248, 280]
  - id: drift/landed/second
    verdict: pass
    says: Deployment addon/admission is changed on second, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: second
    standIns: []
    evidence: [218, 235, 237]
  - id: drift/reported/second
    verdict: pass
    says: Sveltos takes up a report of the drift on second.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: second
    standIns: [drift-agent]
    evidence: [243, 252]
  - id: drift/restored/second
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on second.
    expected: spec.replicas=3, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 6.2 s, written by Sveltos alone
    step: drift
    cluster: second
    standIns: [drift-agent]
    evidence: [237, 298, 299]
  - id: drift/recovered/second
    verdict: pass
    says: After the repair, second is Provisioned and healthy again.
    expected: addon/r2-4a29bbdcdccf Provisioned, as planned and available
    observed: Helm Provisioned, hash 902be8763f46d932; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: second
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [213, 217, 219, 307, 317]
  - id: drift/settled/second
    verdict: pass
    says: What Sveltos deploys to second settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: second
    standIns: [drift-agent]
    evidence: [252, 310]
  - id: drift/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: pilot
    standIns: []
    evidence: [24]
  - id: drift/nothing-destroyed/second
    verdict: pass
    says: Nothing on second is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: second
    standIns: []
    evidence: [26]

matrix:
  - {checkpoint: pilot, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r1-aab85f9a27f7, expectedValue: deployed, observed: "r1-aab85f9a27f7, Provisioned", verdict: pass}
  - {checkpoint: pilot, cluster: second, environment: staging, wave: widen, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: widen, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r2-4a29bbdcdccf, expectedValue: same content, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: widen, cluster: second, environment: staging, wave: widen, expectedRevision: r2-4a29bbdcdccf, expectedValue: deployed, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r2-4a29bbdcdccf, expectedValue: drift repaired, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: second, environment: staging, wave: widen, expectedRevision: r2-4a29bbdcdccf, expectedValue: drift repaired, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}

changes:
  - step: pilot
    clusters:
      - pilot
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: widen
    clusters:
      - second
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: drift
    clusters:
      - pilot
      - second
    objects:
      - {object: Deployment addon/admission, change: changed, by: [harness, sveltos], fields: [{path: spec.replicas, from: 3, to: 1}, {path: spec.replicas, from: 1, to: 3}]}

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
  size: 2
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: pilot, labels: {environment: staging, rollout: pilot}, audited: true}
    - {name: second, labels: {environment: staging}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: addon
    revisions:
      - name: r1-aab85f9a27f7
        digest: sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d
        ociDigest: sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
        file: "../manifests/addon/pilot.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-aab85f9a27f7 has no approval
            step: pilot
            atMs: 5336
            evidence: 53
        approvals:
          - digest: sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d
            by: platform-team
            reason: Try the add-on on one cluster
            step: pilot
            atMs: 5343
            evidence: 55
        published:
          - ociDigest: sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
            step: pilot
            atMs: 5366
            evidence: 56
      - name: r2-4a29bbdcdccf
        digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
        ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
        file: "../manifests/addon/staging.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r2-4a29bbdcdccf has no approval
            step: widen
            atMs: 17577
            evidence: 148
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            reason: The pilot is healthy
            step: widen
            atMs: 17586
            evidence: 150
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: widen
            atMs: 17606
            evidence: 151
    promotions:
      - revision: r1-aab85f9a27f7
        file: "../manifests/addon/pilot.yaml"
        step: pilot
        atMs: 5384
        evidence: 60
      - revision: r2-4a29bbdcdccf
        file: "../manifests/addon/staging.yaml"
        step: widen
        atMs: 17649
        evidence: 154

phases:
  - {name: prepare, atMs: 0, durationMs: 50}
  - {name: start, atMs: 50, durationMs: 5206}
  - {name: step:pilot, atMs: 5256, durationMs: 12288, waitedMs: 10836, quietMs: 1164, outcome: settled}
  - {name: step:widen, atMs: 17544, durationMs: 12209, waitedMs: 10078, quietMs: 1924, outcome: settled}
  - {name: step:drift, atMs: 29753, durationMs: 15031, waitedMs: 14901, quietMs: 2, outcome: settled}
  - {name: teardown, atMs: 44784, durationMs: 146}

timeline:
  - {atMs: 5336, kind: refusal, cluster: management, step: pilot, text: publishing addon/r1-aab85f9a27f7 was refused, evidence: 53}
  - {atMs: 5343, kind: approval, cluster: management, step: pilot, text: platform-team approved addon/r1-aab85f9a27f7, evidence: 55}
  - {atMs: 5366, kind: publication, cluster: management, step: pilot, text: addon/r1-aab85f9a27f7 was published, evidence: 56}
  - {atMs: 5384, kind: delivery, cluster: management, step: pilot, text: addon/r1-aab85f9a27f7 was delivered, evidence: 60}
  - {atMs: 6593, untilMs: 14688, kind: change, cluster: pilot, step: pilot, text: "21 writes by Sveltos", evidence: 77}
  - {atMs: 17577, kind: refusal, cluster: management, step: widen, text: publishing addon/r2-4a29bbdcdccf was refused, evidence: 148}
  - {atMs: 17586, kind: approval, cluster: management, step: widen, text: platform-team approved addon/r2-4a29bbdcdccf, evidence: 150}
  - {atMs: 17606, kind: publication, cluster: management, step: widen, text: addon/r2-4a29bbdcdccf was published, evidence: 151}
  - {atMs: 17649, kind: delivery, cluster: management, step: widen, text: addon/r2-4a29bbdcdccf was delivered, evidence: 154}
  - {atMs: 18269, untilMs: 20995, kind: change, cluster: second, step: widen, text: "16 writes by Sveltos", evidence: 172}
  - {atMs: 29779, kind: drift, cluster: second, step: drift, text: drift was injected, evidence: 235}
  - {atMs: 29795, kind: drift, cluster: pilot, step: drift, text: drift was injected, evidence: 238}
  - {atMs: 34650, untilMs: 35554, kind: change, cluster: pilot, step: drift, text: "17 writes by Sveltos", evidence: 249}
  - {atMs: 34685, untilMs: 36458, kind: change, cluster: second, step: drift, text: "17 writes by Sveltos", evidence: 255}
  - {atMs: 35302, kind: repair, cluster: pilot, step: drift, text: the drift was undone, evidence: 269}
  - {atMs: 36005, kind: repair, cluster: second, step: drift, text: the drift was undone, evidence: 299}

evidence:
  records: 324
  files:
    - {path: evidence/plan.json, digest: sha256:3f2ca703d8a4a6b8517948d744c4eb64530949ffa545d425da6638a14f919667}
    - {path: evidence/records.jsonl, digest: sha256:f0420af7b21f81d21408584b9d21b151780cd1d64825a623b1600ee5ab5d6077}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
