# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "51 of 51 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: sveltos-upgrade
  description: Sveltos is upgraded under a deployed fleet, and changes nothing. Then it still repairs drift, and rolls out.
  digest: sha256:1f62221e26eed649e288b6ae57d4562b6dffee534ede3c3c08c4922c30087105
  delivery: direct

run:
  id: "20261230-084209-887188"
  startedAt: "2026-12-30T08:42:09.561Z"
  durationMs: 104175
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: deploy/checks
    verdict: pass
    says: addon/r1-4a29bbdcdccf passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: deploy
    standIns: []
    evidence: [51]
  - id: deploy/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-4a29bbdcdccf in the registry
    observed: refused (addon/r1-4a29bbdcdccf has no approval); the registry answered 404
    step: deploy
    standIns: []
    evidence: [52, 53]
  - id: deploy/approved
    verdict: pass
    says: Exactly addon/r1-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: deploy
    standIns: []
    evidence: [54]
  - id: deploy/published
    verdict: pass
    says: Once approved, addon/r1-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: deploy
    standIns: []
    evidence: [55, 56]
  - id: deploy/applied
    verdict: pass
    says: addon/r1-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: deploy
    standIns: []
    evidence: [57, 58, 59]
  - id: deploy/selects
    verdict: pass
    says: Sveltos matches addon/r1-4a29bbdcdccf with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: deploy
    standIns: [heartbeat]
    evidence: [78]
  - id: deploy/provisioned/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: deploy
    cluster: east
    standIns: [heartbeat]
    evidence: [208]
  - id: deploy/release/east
    verdict: pass
    says: east has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: deploy
    cluster: east
    standIns: []
    evidence: [50, 162, 213]
  - id: deploy/available/east
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: deploy
    cluster: east
    standIns: [node-agent]
    evidence: [182, 186, 188, 189]
  - id: deploy/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: deploy
    cluster: east
    standIns: [drift-agent]
    evidence: [162]
  - id: deploy/provisioned/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: deploy
    cluster: west
    standIns: [heartbeat]
    evidence: [209]
  - id: deploy/release/west
    verdict: pass
    says: west has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: deploy
    cluster: west
    standIns: []
    evidence: [50, 137, 213]
  - id: deploy/available/west
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: deploy
    cluster: west
    standIns: [node-agent]
    evidence: [154, 161, 168, 169]
  - id: deploy/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: deploy
    cluster: west
    standIns: [drift-agent]
    evidence: [137]
  - id: deploy/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: deploy
    cluster: east
    standIns: []
    evidence: [33]
  - id: deploy/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: deploy
    cluster: west
    standIns: []
    evidence: [35]
  - id: upgrade/restarted
    verdict: pass
    says: Sveltos is upgraded to v1.14.0, with its CRDs.
    expected: the controller stopped, and v1.14.0 is ready
    observed: the controller sha256:c2315915f754f80ef323ca3e659fb054632c85fefd22b709ef833c839f946843 is ready
    step: upgrade
    standIns: []
    evidence: [217, 221]
  - id: upgrade/intact-addon/east
    verdict: pass
    says: addon/r1-4a29bbdcdccf stays intact on east.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "4 objects with unchanged UIDs; release addon/addon stayed at Helm revision 1; Helm Provisioned, hash 902be8763f46d932; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1"
    step: upgrade
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [162, 182, 186, 188, 189, 208, 253]
  - id: upgrade/unchanged/east
    verdict: pass
    says: Sveltos changes no object that it has deployed to east, and adds none.
    expected: the objects of addon/r1-4a29bbdcdccf as they were, for at least 40 s
    observed: no object changed
    step: upgrade
    cluster: east
    standIns: []
    evidence: [182, 186, 188, 189, 253]
  - id: upgrade/intact-addon/west
    verdict: pass
    says: addon/r1-4a29bbdcdccf stays intact on west.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "4 objects with unchanged UIDs; release addon/addon stayed at Helm revision 1; Helm Provisioned, hash 902be8763f46d932; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1"
    step: upgrade
    cluster: west
    standIns: [heartbeat, node-agent]
    evidence: [137, 154, 161, 168, 169, 209, 252]
  - id: upgrade/unchanged/west
    verdict: pass
    says: Sveltos changes no object that it has deployed to west, and adds none.
    expected: the objects of addon/r1-4a29bbdcdccf as they were, for at least 40 s
    observed: no object changed
    step: upgrade
    cluster: west
    standIns: []
    evidence: [154, 161, 168, 169, 252]
  - id: upgrade/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: east
    standIns: []
    evidence: [33, 253]
  - id: upgrade/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: west
    standIns: []
    evidence: [35, 252]
  - id: drift/landed/east
    verdict: pass
    says: Deployment addon/admission is changed on east, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: east
    standIns: []
    evidence: [182, 258, 261]
  - id: drift/reported/east
    verdict: pass
    says: Sveltos takes up a report of the drift on east.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: east
    standIns: [drift-agent]
    evidence: [263, 265]
  - id: drift/restored/east
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on east.
    expected: spec.replicas as it was before, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 9.9 s, written by Sveltos alone
    step: drift
    cluster: east
    standIns: [drift-agent]
    evidence: [258, 280, 282]
  - id: drift/recovered/east
    verdict: pass
    says: After the repair, east is Provisioned and healthy again.
    expected: addon/r1-4a29bbdcdccf Provisioned, as planned and available
    observed: Helm Provisioned, hash 902be8763f46d932; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: east
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [186, 188, 189, 291, 299]
  - id: drift/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: east
    standIns: [drift-agent]
    evidence: [265, 292]
  - id: drift/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: drift
    cluster: west
    standIns: [heartbeat]
    evidence: [302]
  - id: drift/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: west
    standIns: [node-agent]
    evidence: [154, 161, 168, 169, 302]
  - id: drift/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: drift
    cluster: west
    standIns: []
    evidence: [137, 302]
  - id: drift/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: east
    standIns: []
    evidence: [33]
  - id: drift/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: west
    standIns: []
    evidence: [35]
  - id: scale/checks
    verdict: pass
    says: addon/r2-5730b5435a19 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: scale
    standIns: []
    evidence: [307]
  - id: scale/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-5730b5435a19 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-5730b5435a19 in the registry
    observed: refused (addon/r2-5730b5435a19 has no approval); the registry answered 404
    step: scale
    standIns: []
    evidence: [308, 309]
  - id: scale/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-4a29bbdcdccf does not cover addon/r2-5730b5435a19.
    expected: a refusal while addon/r1-4a29bbdcdccf stands approved
    observed: refused, although addon/r1-4a29bbdcdccf was approved
    step: scale
    standIns: []
    evidence: [54, 308]
  - id: scale/approved
    verdict: pass
    says: Exactly addon/r2-5730b5435a19 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54 by platform-team
    observed: platform-team approved sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
    step: scale
    standIns: []
    evidence: [310]
  - id: scale/published
    verdict: pass
    says: Once approved, addon/r2-5730b5435a19 is published as an OCI artifact.
    expected: the registry has sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: scale
    standIns: []
    evidence: [311, 312]
  - id: scale/new-digest
    verdict: pass
    says: addon/r2-5730b5435a19 is published at another digest than addon/r1-4a29bbdcdccf.
    expected: not sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: scale
    standIns: []
    evidence: [55, 311]
  - id: scale/applied
    verdict: pass
    says: addon/r2-5730b5435a19 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: pulled intact; ClusterProfile addon is as planned
    step: scale
    standIns: []
    evidence: [313, 314, 316]
  - id: scale/selects
    verdict: pass
    says: Sveltos matches addon/r2-5730b5435a19 with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: scale
    standIns: [heartbeat]
    evidence: [325]
  - id: scale/provisioned/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r2-5730b5435a19.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a524b20fed5fbcfb
    step: scale
    cluster: east
    standIns: [heartbeat]
    evidence: [387]
  - id: scale/release/east
    verdict: pass
    says: east has the Helm releases of addon/r2-5730b5435a19, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: scale
    cluster: east
    standIns: []
    evidence: [306, 371, 391]
  - id: scale/available/east
    verdict: pass
    says: The workloads of addon/r2-5730b5435a19 are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: scale
    cluster: east
    standIns: [node-agent]
    evidence: [186, 188, 189, 367]
  - id: scale/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: scale
    cluster: east
    standIns: [drift-agent]
    evidence: [371]
  - id: scale/provisioned/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r2-5730b5435a19.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a524b20fed5fbcfb
    step: scale
    cluster: west
    standIns: [heartbeat]
    evidence: [386]
  - id: scale/release/west
    verdict: pass
    says: west has the Helm releases of addon/r2-5730b5435a19, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: scale
    cluster: west
    standIns: []
    evidence: [306, 366, 391]
  - id: scale/available/west
    verdict: pass
    says: The workloads of addon/r2-5730b5435a19 are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: scale
    cluster: west
    standIns: [node-agent]
    evidence: [154, 161, 169, 362]
  - id: scale/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: scale
    cluster: west
    standIns: [drift-agent]
    evidence: [366]
  - id: scale/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: scale
    cluster: east
    standIns: []
    evidence: [33]
  - id: scale/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: scale
    cluster: west
    standIns: []
    evidence: [35]

matrix:
  - {checkpoint: deploy, cluster: east, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: deploy, cluster: west, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: east, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: west, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: east, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: drift repaired, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: west, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: scale, cluster: east, environment: staging, wave: scale, expectedRevision: r2-5730b5435a19, expectedValue: deployed, observed: "r2-5730b5435a19, Provisioned", verdict: pass}
  - {checkpoint: scale, cluster: west, environment: staging, wave: scale, expectedRevision: r2-5730b5435a19, expectedValue: deployed, observed: "r2-5730b5435a19, Provisioned", verdict: pass}

changes:
  - step: deploy
    clusters:
      - east
      - west
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: drift
    clusters:
      - east
    objects:
      - {object: Deployment addon/admission, change: changed, by: [harness, sveltos], fields: [{path: spec.replicas, from: 3, to: 1}, {path: spec.replicas, from: 1, to: 3}]}
  - step: scale
    clusters:
      - east
      - west
    objects:
      - {object: Deployment addon/admission, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 3, to: 2}]}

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
  - name: addon-controller
    kind: real
    version: v1.14.0
    digest: sha256:c2315915f754f80ef323ca3e659fb054632c85fefd22b709ef833c839f946843
    note: built from upstream's Go module

accommodations:
  - Each API server started from an etcd snapshot, with the ClusterRoles, ClusterRoleBindings, APIServices, PriorityClasses and flow control objects of its first start, and on the management cluster with Sveltos's CRDs. Their creation is in no audit log.
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 2
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: east, labels: {environment: staging}, audited: true}
    - {name: west, labels: {environment: staging}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: addon
    revisions:
      - name: r1-4a29bbdcdccf
        digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
        ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
        file: "../manifests/addon/staging.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-4a29bbdcdccf has no approval
            step: deploy
            atMs: 13805
            evidence: 52
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            step: deploy
            atMs: 13840
            evidence: 54
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: deploy
            atMs: 13978
            evidence: 55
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
            step: scale
            atMs: 89011
            evidence: 308
        approvals:
          - digest: sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
            by: platform-team
            step: scale
            atMs: 89045
            evidence: 310
        published:
          - ociDigest: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            step: scale
            atMs: 89110
            evidence: 311
    promotions:
      - revision: r1-4a29bbdcdccf
        file: "../manifests/addon/staging.yaml"
        step: deploy
        atMs: 14193
        evidence: 58
      - revision: r2-5730b5435a19
        step: scale
        atMs: 89228
        evidence: 314

phases:
  - {name: prepare, atMs: 0, durationMs: 28}
  - {name: start, atMs: 28, durationMs: 13580}
  - {name: step:deploy, atMs: 13608, durationMs: 11769, waitedMs: 10970, quietMs: 1, outcome: settled}
  - {name: step:upgrade, atMs: 25377, durationMs: 44055, waitedMs: 4, quietMs: 40011, outcome: settled}
  - {name: step:drift, atMs: 69432, durationMs: 19497, waitedMs: 17633, quietMs: 4, outcome: settled}
  - {name: step:scale, atMs: 88929, durationMs: 12729, waitedMs: 10750, quietMs: 22, outcome: settled}
  - {name: teardown, atMs: 101658, durationMs: 2517}

timeline:
  - {atMs: 13805, kind: refusal, cluster: management, step: deploy, text: publishing addon/r1-4a29bbdcdccf was refused, evidence: 52}
  - {atMs: 13840, kind: approval, cluster: management, step: deploy, text: platform-team approved addon/r1-4a29bbdcdccf, evidence: 54}
  - {atMs: 13978, kind: publication, cluster: management, step: deploy, text: addon/r1-4a29bbdcdccf was published, evidence: 55}
  - {atMs: 14193, kind: delivery, cluster: management, step: deploy, text: addon/r1-4a29bbdcdccf was delivered, evidence: 58}
  - {atMs: 15734, untilMs: 22706, kind: change, cluster: west, step: deploy, text: "21 writes by Sveltos", evidence: 86}
  - {atMs: 15736, untilMs: 22642, kind: change, cluster: east, step: deploy, text: "21 writes by Sveltos", evidence: 87}
  - {atMs: 37874, untilMs: 38051, kind: change, cluster: east, step: upgrade, text: "5 writes by Sveltos", evidence: 229}
  - {atMs: 38099, untilMs: 38337, kind: change, cluster: west, step: upgrade, text: "5 writes by Sveltos", evidence: 236}
  - {atMs: 71109, kind: drift, cluster: east, step: drift, text: drift was injected, evidence: 261}
  - {atMs: 78668, untilMs: 81643, kind: change, cluster: east, step: drift, text: "17 writes by Sveltos", evidence: 266}
  - {atMs: 80965, kind: repair, cluster: east, step: drift, text: the drift was undone, evidence: 282}
  - {atMs: 89011, kind: refusal, cluster: management, step: scale, text: publishing addon/r2-5730b5435a19 was refused, evidence: 308}
  - {atMs: 89045, kind: approval, cluster: management, step: scale, text: platform-team approved addon/r2-5730b5435a19, evidence: 310}
  - {atMs: 89110, kind: publication, cluster: management, step: scale, text: addon/r2-5730b5435a19 was published, evidence: 311}
  - {atMs: 89228, kind: delivery, cluster: management, step: scale, text: addon/r2-5730b5435a19 was delivered, evidence: 314}
  - {atMs: 89794, untilMs: 95453, kind: change, cluster: east, step: scale, text: "17 writes by Sveltos", evidence: 327}
  - {atMs: 89794, untilMs: 95444, kind: change, cluster: west, step: scale, text: "16 writes by Sveltos", evidence: 328}

evidence:
  records: 394
  files:
    - {path: evidence/plan.json, digest: sha256:f4d94fa51d17e8a959c8bb0087695bde464eab12f5039209060b62b5906e3502}
    - {path: evidence/records.jsonl, digest: sha256:65af4a2149f183f728c86b64a2ef9c0cae8e831546d7fdabc2e3f98b8023e9fd}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
