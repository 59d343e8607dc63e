# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "197 of 197 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: outages
  description: Rollouts go on through outages. Who can finish does, who cannot catches up later, and nothing is destroyed.
  digest: sha256:04c0628db7f86d32642fa8b26a4c309e14de418c82967328f1dbfb0028515389
  delivery: direct

run:
  id: "20261230-084935-f70939"
  startedAt: "2026-12-30T08:49:35.111Z"
  durationMs: 318283
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "6ffdf1da827688b5d7f4aadfa5535e16195997e6"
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
    evidence: [59]
  - id: deploy/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-4a29bbdcdccf in the registry
    observed: refused (addon/r1-4a29bbdcdccf has no approval); the registry answered 404
    step: deploy
    standIns: []
    evidence: [60, 61]
  - id: deploy/approved
    verdict: pass
    says: Exactly addon/r1-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: deploy
    standIns: []
    evidence: [62]
  - id: deploy/published
    verdict: pass
    says: Once approved, addon/r1-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: deploy
    standIns: []
    evidence: [63, 64]
  - id: deploy/applied
    verdict: pass
    says: addon/r1-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: deploy
    standIns: []
    evidence: [65, 66, 67]
  - id: deploy/selects
    verdict: pass
    says: Sveltos matches addon/r1-4a29bbdcdccf with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: deploy
    standIns: [heartbeat]
    evidence: [86]
  - id: deploy/provisioned/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: deploy
    cluster: east
    standIns: [heartbeat]
    evidence: [224]
  - id: deploy/release/east
    verdict: pass
    says: east has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: deploy
    cluster: east
    standIns: []
    evidence: [58, 176, 228]
  - id: deploy/available/east
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: deploy
    cluster: east
    standIns: [node-agent]
    evidence: [132, 136, 137, 138]
  - id: deploy/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: deploy
    cluster: east
    standIns: [drift-agent]
    evidence: [120, 176]
  - id: deploy/provisioned/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: deploy
    cluster: west
    standIns: [heartbeat]
    evidence: [223]
  - id: deploy/release/west
    verdict: pass
    says: west has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: deploy
    cluster: west
    standIns: []
    evidence: [58, 199, 228]
  - id: deploy/available/west
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: deploy
    cluster: west
    standIns: [node-agent]
    evidence: [211, 213, 214, 215]
  - id: deploy/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: deploy
    cluster: west
    standIns: [drift-agent]
    evidence: [199]
  - id: deploy/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: deploy
    cluster: east
    standIns: []
    evidence: [37]
  - id: deploy/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: deploy
    cluster: west
    standIns: []
    evidence: [39]
  - id: disconnect/disconnected/west
    verdict: pass
    says: Sveltos is cut off from west.
    expected: no connection
    observed: connect ECONNREFUSED 127.0.0.1:13879
    step: disconnect
    cluster: west
    standIns: []
    evidence: [232, 236]
  - id: disconnect/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: disconnect
    cluster: east
    standIns: [heartbeat]
    evidence: [235]
  - id: disconnect/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: disconnect
    cluster: east
    standIns: [node-agent]
    evidence: [132, 136, 137, 138, 235]
  - id: disconnect/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: disconnect
    cluster: east
    standIns: []
    evidence: [176, 235]
  - id: disconnect/unchanged/west
    verdict: pass
    says: Sveltos changes no object that it has deployed to west, and adds none.
    expected: the objects of addon/r1-4a29bbdcdccf as they were, for at least 12 s
    observed: no object changed
    step: disconnect
    cluster: west
    standIns: []
    evidence: [211, 213, 214, 215, 236]
  - id: disconnect/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: disconnect
    cluster: west
    standIns: [node-agent]
    evidence: [211, 213, 214, 215, 236]
  - id: disconnect/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: disconnect
    cluster: west
    standIns: []
    evidence: [199, 236]
  - id: disconnect/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: disconnect
    cluster: east
    standIns: []
    evidence: [37, 235]
  - id: disconnect/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: disconnect
    cluster: west
    standIns: []
    evidence: [39, 236]
  - id: while-disconnected/checks
    verdict: pass
    says: addon/r2-9872fa3ff5ba passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: while-disconnected
    standIns: []
    evidence: [241]
  - id: while-disconnected/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-9872fa3ff5ba is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-9872fa3ff5ba in the registry
    observed: refused (addon/r2-9872fa3ff5ba has no approval); the registry answered 404
    step: while-disconnected
    standIns: []
    evidence: [242, 243]
  - id: while-disconnected/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-4a29bbdcdccf does not cover addon/r2-9872fa3ff5ba.
    expected: a refusal while addon/r1-4a29bbdcdccf stands approved
    observed: refused, although addon/r1-4a29bbdcdccf was approved
    step: while-disconnected
    standIns: []
    evidence: [62, 242]
  - id: while-disconnected/approved
    verdict: pass
    says: Exactly addon/r2-9872fa3ff5ba is approved, by a declared approver, before it is published.
    expected: an approval of sha256:9872fa3ff5bab64515a0db2659adb70a83fdb26e8fc0cfbbb3bf77e29f4939a3 by platform-team
    observed: platform-team approved sha256:9872fa3ff5bab64515a0db2659adb70a83fdb26e8fc0cfbbb3bf77e29f4939a3
    step: while-disconnected
    standIns: []
    evidence: [244]
  - id: while-disconnected/published
    verdict: pass
    says: Once approved, addon/r2-9872fa3ff5ba is published as an OCI artifact.
    expected: the registry has sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
    step: while-disconnected
    standIns: []
    evidence: [245, 246]
  - id: while-disconnected/new-digest
    verdict: pass
    says: addon/r2-9872fa3ff5ba is published at another digest than addon/r1-4a29bbdcdccf.
    expected: not sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
    step: while-disconnected
    standIns: []
    evidence: [63, 245]
  - id: while-disconnected/applied
    verdict: pass
    says: addon/r2-9872fa3ff5ba is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
    observed: pulled intact; ClusterProfile addon is as planned
    step: while-disconnected
    standIns: []
    evidence: [247, 248, 249]
  - id: while-disconnected/selects
    verdict: pass
    says: Sveltos matches addon/r2-9872fa3ff5ba with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: while-disconnected
    standIns: [heartbeat]
    evidence: [248]
  - id: while-disconnected/sits-out/west
    verdict: pass
    says: Sveltos does not report addon/r2-9872fa3ff5ba deployed to west, as west is disconnected.
    expected: never Provisioned, and no new release
    observed: "Sveltos says: Get \"https://127.0.0.1:13879/api?timeout=32s\": dial tcp 127.0.0.1:13879: connect: connection refused"
    step: while-disconnected
    cluster: west
    standIns: [heartbeat]
    evidence: [293, 296]
  - id: while-disconnected/provisioned/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r2-9872fa3ff5ba.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash c9e0ce56411ee654
    step: while-disconnected
    cluster: east
    standIns: [heartbeat]
    evidence: [292]
  - id: while-disconnected/release/east
    verdict: pass
    says: east has the Helm releases of addon/r2-9872fa3ff5ba, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, cleanup.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: while-disconnected
    cluster: east
    standIns: []
    evidence: [240, 283, 297]
  - id: while-disconnected/available/east
    verdict: pass
    says: The workloads of addon/r2-9872fa3ff5ba are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 1/1
    step: while-disconnected
    cluster: east
    standIns: [node-agent]
    evidence: [132, 136, 137, 286]
  - id: while-disconnected/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: while-disconnected
    cluster: east
    standIns: [drift-agent]
    evidence: [283]
  - id: while-disconnected/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: while-disconnected
    cluster: west
    standIns: [heartbeat]
    evidence: [296]
  - id: while-disconnected/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: while-disconnected
    cluster: west
    standIns: [node-agent]
    evidence: [211, 213, 214, 215, 296]
  - id: while-disconnected/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: while-disconnected
    cluster: west
    standIns: []
    evidence: [199, 296]
  - id: while-disconnected/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: while-disconnected
    cluster: east
    standIns: []
    evidence: [37]
  - id: while-disconnected/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: while-disconnected
    cluster: west
    standIns: []
    evidence: [39]
  - id: reconnect/reconnected/west
    verdict: pass
    says: Sveltos can reach west again.
    expected: a connection
    observed: a connection
    step: reconnect
    cluster: west
    standIns: []
    evidence: [301, 335]
  - id: reconnect/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: reconnect
    cluster: east
    standIns: [heartbeat]
    evidence: [336]
  - id: reconnect/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r2-9872fa3ff5ba, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 1/1
    step: reconnect
    cluster: east
    standIns: [node-agent]
    evidence: [132, 136, 137, 286, 336]
  - id: reconnect/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: reconnect
    cluster: east
    standIns: []
    evidence: [283, 336]
  - id: reconnect/provisioned-addon/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r2-9872fa3ff5ba.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash c9e0ce56411ee654
    step: reconnect
    cluster: west
    standIns: [heartbeat]
    evidence: [333, 335]
  - id: reconnect/release-addon/west
    verdict: pass
    says: west has the Helm releases of addon/r2-9872fa3ff5ba, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, cleanup.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: reconnect
    cluster: west
    standIns: []
    evidence: [300, 325, 335, 337]
  - id: reconnect/available-addon/west
    verdict: pass
    says: The workloads of addon/r2-9872fa3ff5ba are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 1/1
    step: reconnect
    cluster: west
    standIns: [node-agent]
    evidence: [211, 214, 215, 327, 335]
  - id: reconnect/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: reconnect
    cluster: west
    standIns: [drift-agent]
    evidence: [325, 335]
  - id: reconnect/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: reconnect
    cluster: east
    standIns: []
    evidence: [37, 336]
  - id: reconnect/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: reconnect
    cluster: west
    standIns: []
    evidence: [39, 335]
  - id: pause/cluster-paused/east
    verdict: pass
    says: east is paused in Sveltos.
    expected: spec.paused=true
    observed: it is paused
    step: pause
    cluster: east
    standIns: []
    evidence: [341, 347]
  - id: pause/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pause
    cluster: east
    standIns: [heartbeat]
    evidence: [347]
  - id: pause/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r2-9872fa3ff5ba, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 1/1
    step: pause
    cluster: east
    standIns: [node-agent]
    evidence: [132, 136, 137, 286, 347]
  - id: pause/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: pause
    cluster: east
    standIns: []
    evidence: [283, 347]
  - id: pause/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pause
    cluster: west
    standIns: [heartbeat]
    evidence: [348]
  - id: pause/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r2-9872fa3ff5ba, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 1/1
    step: pause
    cluster: west
    standIns: [node-agent]
    evidence: [211, 214, 215, 327, 348]
  - id: pause/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: pause
    cluster: west
    standIns: []
    evidence: [325, 348]
  - id: pause/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pause
    cluster: east
    standIns: []
    evidence: [37, 347]
  - id: pause/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pause
    cluster: west
    standIns: []
    evidence: [39, 348]
  - id: while-paused/checks
    verdict: pass
    says: addon/r3-82ec7dbc9226 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: while-paused
    standIns: []
    evidence: [353]
  - id: while-paused/refused-before-approval
    verdict: pass
    says: "Publishing addon/r3-82ec7dbc9226 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r3-82ec7dbc9226 in the registry
    observed: refused (addon/r3-82ec7dbc9226 has no approval); the registry answered 404
    step: while-paused
    standIns: []
    evidence: [354, 355]
  - id: while-paused/needs-own-approval
    verdict: pass
    says: The approval of addon/r2-9872fa3ff5ba does not cover addon/r3-82ec7dbc9226.
    expected: a refusal while addon/r2-9872fa3ff5ba stands approved
    observed: refused, although addon/r2-9872fa3ff5ba was approved
    step: while-paused
    standIns: []
    evidence: [244, 354]
  - id: while-paused/approved
    verdict: pass
    says: Exactly addon/r3-82ec7dbc9226 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:82ec7dbc922675b765623b0edff1ce64f63a050e7ed3ab69a7b2e2ed237442c1 by platform-team
    observed: platform-team approved sha256:82ec7dbc922675b765623b0edff1ce64f63a050e7ed3ab69a7b2e2ed237442c1
    step: while-paused
    standIns: []
    evidence: [356]
  - id: while-paused/published
    verdict: pass
    says: Once approved, addon/r3-82ec7dbc9226 is published as an OCI artifact.
    expected: the registry has sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
    step: while-paused
    standIns: []
    evidence: [357, 358]
  - id: while-paused/new-digest
    verdict: pass
    says: addon/r3-82ec7dbc9226 is published at another digest than addon/r2-9872fa3ff5ba.
    expected: not sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
    observed: sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
    step: while-paused
    standIns: []
    evidence: [245, 357]
  - id: while-paused/applied
    verdict: pass
    says: addon/r3-82ec7dbc9226 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
    observed: pulled intact; ClusterProfile addon is as planned
    step: while-paused
    standIns: []
    evidence: [359, 360, 361]
  - id: while-paused/selects
    verdict: pass
    says: Sveltos matches addon/r3-82ec7dbc9226 with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: while-paused
    standIns: [heartbeat]
    evidence: [361]
  - id: while-paused/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: while-paused
    cluster: east
    standIns: [heartbeat]
    evidence: [407]
  - id: while-paused/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r2-9872fa3ff5ba, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 1/1
    step: while-paused
    cluster: east
    standIns: [node-agent]
    evidence: [132, 136, 137, 286, 407]
  - id: while-paused/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: while-paused
    cluster: east
    standIns: []
    evidence: [283, 407]
  - id: while-paused/provisioned/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r3-82ec7dbc9226.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash aa5227cbf7ec508b
    step: while-paused
    cluster: west
    standIns: [heartbeat]
    evidence: [404]
  - id: while-paused/release/west
    verdict: pass
    says: west has the Helm releases of addon/r3-82ec7dbc9226, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, cleanup.replicas=2, reports.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: while-paused
    cluster: west
    standIns: []
    evidence: [352, 394, 408]
  - id: while-paused/available/west
    verdict: pass
    says: The workloads of addon/r3-82ec7dbc9226 are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: while-paused
    cluster: west
    standIns: [node-agent]
    evidence: [214, 215, 327, 398]
  - id: while-paused/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: while-paused
    cluster: west
    standIns: [drift-agent]
    evidence: [394]
  - id: while-paused/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: while-paused
    cluster: east
    standIns: []
    evidence: [37]
  - id: while-paused/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: while-paused
    cluster: west
    standIns: []
    evidence: [39]
  - id: resume/cluster-resumed/east
    verdict: pass
    says: east is no longer paused in Sveltos.
    expected: no spec.paused
    observed: it is not paused
    step: resume
    cluster: east
    standIns: []
    evidence: [413, 456]
  - id: resume/provisioned-addon/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r3-82ec7dbc9226.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash aa5227cbf7ec508b
    step: resume
    cluster: east
    standIns: [heartbeat]
    evidence: [454, 456]
  - id: resume/release-addon/east
    verdict: pass
    says: east has the Helm releases of addon/r3-82ec7dbc9226, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, cleanup.replicas=2, reports.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 4, values as planned"
    step: resume
    cluster: east
    standIns: []
    evidence: [411, 444, 456, 458]
  - id: resume/available-addon/east
    verdict: pass
    says: The workloads of addon/r3-82ec7dbc9226 are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: resume
    cluster: east
    standIns: [node-agent]
    evidence: [136, 137, 286, 448, 456]
  - id: resume/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: resume
    cluster: east
    standIns: [drift-agent]
    evidence: [444, 456]
  - id: resume/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: resume
    cluster: west
    standIns: [heartbeat]
    evidence: [457]
  - id: resume/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r3-82ec7dbc9226, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: resume
    cluster: west
    standIns: [node-agent]
    evidence: [214, 215, 327, 398, 457]
  - id: resume/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: resume
    cluster: west
    standIns: []
    evidence: [394, 457]
  - id: resume/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: east
    standIns: []
    evidence: [37, 456]
  - id: resume/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: west
    standIns: []
    evidence: [39, 457]
  - id: registry-away/registry-disconnected
    verdict: pass
    says: Sveltos is cut off from the registry.
    expected: no connection
    observed: connect ECONNREFUSED 127.0.0.1:21227
    step: registry-away
    standIns: []
    evidence: [462]
  - id: registry-away/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: registry-away
    cluster: east
    standIns: [heartbeat]
    evidence: [466]
  - id: registry-away/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r3-82ec7dbc9226, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: registry-away
    cluster: east
    standIns: [node-agent]
    evidence: [136, 137, 286, 448, 466]
  - id: registry-away/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 4
    step: registry-away
    cluster: east
    standIns: []
    evidence: [444, 466]
  - id: registry-away/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: registry-away
    cluster: west
    standIns: [heartbeat]
    evidence: [465]
  - id: registry-away/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r3-82ec7dbc9226, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: registry-away
    cluster: west
    standIns: [node-agent]
    evidence: [214, 215, 327, 398, 465]
  - id: registry-away/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: registry-away
    cluster: west
    standIns: []
    evidence: [394, 465]
  - id: registry-away/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: registry-away
    cluster: east
    standIns: []
    evidence: [37, 466]
  - id: registry-away/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: registry-away
    cluster: west
    standIns: []
    evidence: [39, 465]
  - id: without-registry/checks
    verdict: pass
    says: addon/r4-6dd3057d1888 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: without-registry
    standIns: []
    evidence: [471]
  - id: without-registry/refused-before-approval
    verdict: pass
    says: "Publishing addon/r4-6dd3057d1888 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r4-6dd3057d1888 in the registry
    observed: refused (addon/r4-6dd3057d1888 has no approval); the registry answered 404
    step: without-registry
    standIns: []
    evidence: [472, 473]
  - id: without-registry/needs-own-approval
    verdict: pass
    says: The approval of addon/r3-82ec7dbc9226 does not cover addon/r4-6dd3057d1888.
    expected: a refusal while addon/r3-82ec7dbc9226 stands approved
    observed: refused, although addon/r3-82ec7dbc9226 was approved
    step: without-registry
    standIns: []
    evidence: [356, 472]
  - id: without-registry/approved
    verdict: pass
    says: Exactly addon/r4-6dd3057d1888 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:6dd3057d1888ab16098f787e8a85961b69cc6f9fd4ee5c7c1103b971f58c8f8c by platform-team
    observed: platform-team approved sha256:6dd3057d1888ab16098f787e8a85961b69cc6f9fd4ee5c7c1103b971f58c8f8c
    step: without-registry
    standIns: []
    evidence: [474]
  - id: without-registry/published
    verdict: pass
    says: Once approved, addon/r4-6dd3057d1888 is published as an OCI artifact.
    expected: the registry has sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
    step: without-registry
    standIns: []
    evidence: [475, 476]
  - id: without-registry/new-digest
    verdict: pass
    says: addon/r4-6dd3057d1888 is published at another digest than addon/r3-82ec7dbc9226.
    expected: not sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
    observed: sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
    step: without-registry
    standIns: []
    evidence: [357, 475]
  - id: without-registry/applied
    verdict: pass
    says: addon/r4-6dd3057d1888 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
    observed: pulled intact; ClusterProfile addon is as planned
    step: without-registry
    standIns: []
    evidence: [477, 478, 480]
  - id: without-registry/selects
    verdict: pass
    says: Sveltos matches addon/r4-6dd3057d1888 with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: without-registry
    standIns: [heartbeat]
    evidence: [480]
  - id: without-registry/sits-out/east
    verdict: pass
    says: Sveltos does not report addon/r4-6dd3057d1888 deployed to east, as the registry is disconnected.
    expected: never Provisioned, and no new release
    observed: "Sveltos says: chart=addon, releaseNamespace=addon, releaseName=addon: failed to perform \"FetchReference\" on source: Get \"http://registry.fleetproof.svc:5000/v2/charts/addon/manifests/1.0.0\": proxyconnect tcp: dial tcp 127.0.0.1:21227: connect: connection refused; failed to perform \"FetchReference\" on source: Get \"http://registry.fleetproof.svc:5000/v2/charts/addon/manifests/1.0.0\": proxyconnect tcp: dial tcp 127.0.0.1:21227: connect: connection refused"
    step: without-registry
    cluster: east
    standIns: [heartbeat]
    evidence: [514, 533]
  - id: without-registry/sits-out/west
    verdict: pass
    says: Sveltos does not report addon/r4-6dd3057d1888 deployed to west, as the registry is disconnected.
    expected: never Provisioned, and no new release
    observed: "Sveltos says: chart=addon, releaseNamespace=addon, releaseName=addon: failed to perform \"FetchReference\" on source: Get \"http://registry.fleetproof.svc:5000/v2/charts/addon/manifests/1.0.0\": proxyconnect tcp: dial tcp 127.0.0.1:21227: connect: connection refused; failed to perform \"FetchReference\" on source: Get \"http://registry.fleetproof.svc:5000/v2/charts/addon/manifests/1.0.0\": proxyconnect tcp: dial tcp 127.0.0.1:21227: connect: connection refused"
    step: without-registry
    cluster: west
    standIns: [heartbeat]
    evidence: [515, 534]
  - id: without-registry/unchanged/east
    verdict: pass
    says: Sveltos changes no object that it has deployed to east, and adds none.
    expected: the objects of addon/r3-82ec7dbc9226 as they were, for at least 12 s
    observed: no object changed
    step: without-registry
    cluster: east
    standIns: []
    evidence: [136, 137, 286, 448, 533]
  - id: without-registry/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r3-82ec7dbc9226, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: without-registry
    cluster: east
    standIns: [node-agent]
    evidence: [136, 137, 286, 448, 533]
  - id: without-registry/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 4
    step: without-registry
    cluster: east
    standIns: []
    evidence: [444, 533]
  - id: without-registry/unchanged/west
    verdict: pass
    says: Sveltos changes no object that it has deployed to west, and adds none.
    expected: the objects of addon/r3-82ec7dbc9226 as they were, for at least 12 s
    observed: no object changed
    step: without-registry
    cluster: west
    standIns: []
    evidence: [214, 215, 327, 398, 534]
  - id: without-registry/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r3-82ec7dbc9226, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: without-registry
    cluster: west
    standIns: [node-agent]
    evidence: [214, 215, 327, 398, 534]
  - id: without-registry/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: without-registry
    cluster: west
    standIns: []
    evidence: [394, 534]
  - id: without-registry/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: without-registry
    cluster: east
    standIns: []
    evidence: [37]
  - id: without-registry/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: without-registry
    cluster: west
    standIns: []
    evidence: [39]
  - id: registry-back/registry-reconnected
    verdict: pass
    says: Sveltos can reach the registry again.
    expected: a connection
    observed: a connection
    step: registry-back
    standIns: []
    evidence: [539]
  - id: registry-back/provisioned-addon/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r4-6dd3057d1888.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 68b4790c910cba19
    step: registry-back
    cluster: east
    standIns: [heartbeat]
    evidence: [627, 630]
  - id: registry-back/release-addon/east
    verdict: pass
    says: east has the Helm releases of addon/r4-6dd3057d1888, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, background.replicas=2, cleanup.replicas=2, reports.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 6, values as planned"
    step: registry-back
    cluster: east
    standIns: []
    evidence: [538, 620, 630, 631]
  - id: registry-back/available-addon/east
    verdict: pass
    says: The workloads of addon/r4-6dd3057d1888 are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: registry-back
    cluster: east
    standIns: [node-agent]
    evidence: [137, 286, 448, 589, 630]
  - id: registry-back/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: registry-back
    cluster: east
    standIns: [drift-agent]
    evidence: [583, 620, 630]
  - id: registry-back/provisioned-addon/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r4-6dd3057d1888.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 68b4790c910cba19
    step: registry-back
    cluster: west
    standIns: [heartbeat]
    evidence: [601, 629]
  - id: registry-back/release-addon/west
    verdict: pass
    says: west has the Helm releases of addon/r4-6dd3057d1888, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, background.replicas=2, cleanup.replicas=2, reports.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 4, values as planned"
    step: registry-back
    cluster: west
    standIns: []
    evidence: [538, 590, 629, 631]
  - id: registry-back/available-addon/west
    verdict: pass
    says: The workloads of addon/r4-6dd3057d1888 are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: registry-back
    cluster: west
    standIns: [node-agent]
    evidence: [215, 327, 398, 591, 629]
  - id: registry-back/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: registry-back
    cluster: west
    standIns: [drift-agent]
    evidence: [590, 629]
  - id: registry-back/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: registry-back
    cluster: east
    standIns: []
    evidence: [37, 630]
  - id: registry-back/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: registry-back
    cluster: west
    standIns: []
    evidence: [39, 629]
  - id: break/credentials-broken/west
    verdict: pass
    says: Sveltos has no working credentials for west.
    expected: none that it accepts
    observed: there is no kubeconfig in Secret fleet/west-0c3aebb9-kubeconfig
    step: break
    cluster: west
    standIns: []
    evidence: [637, 640]
  - id: break/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: break
    cluster: east
    standIns: [heartbeat]
    evidence: [641]
  - id: break/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r4-6dd3057d1888, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: break
    cluster: east
    standIns: [node-agent]
    evidence: [137, 286, 448, 589, 641]
  - id: break/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 6
    step: break
    cluster: east
    standIns: []
    evidence: [620, 641]
  - id: break/unchanged/west
    verdict: pass
    says: Sveltos changes no object that it has deployed to west, and adds none.
    expected: the objects of addon/r4-6dd3057d1888 as they were, for at least 12 s
    observed: no object changed
    step: break
    cluster: west
    standIns: []
    evidence: [215, 327, 398, 591, 640]
  - id: break/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r4-6dd3057d1888, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: break
    cluster: west
    standIns: [node-agent]
    evidence: [215, 327, 398, 591, 640]
  - id: break/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 4
    step: break
    cluster: west
    standIns: []
    evidence: [590, 640]
  - id: break/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: break
    cluster: east
    standIns: []
    evidence: [37, 641]
  - id: break/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: break
    cluster: west
    standIns: []
    evidence: [39, 640]
  - id: while-locked-out/checks
    verdict: pass
    says: addon/r5-49cf9be605ef passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: while-locked-out
    standIns: []
    evidence: [646]
  - id: while-locked-out/refused-before-approval
    verdict: pass
    says: "Publishing addon/r5-49cf9be605ef is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r5-49cf9be605ef in the registry
    observed: refused (addon/r5-49cf9be605ef has no approval); the registry answered 404
    step: while-locked-out
    standIns: []
    evidence: [647, 648]
  - id: while-locked-out/needs-own-approval
    verdict: pass
    says: The approval of addon/r4-6dd3057d1888 does not cover addon/r5-49cf9be605ef.
    expected: a refusal while addon/r4-6dd3057d1888 stands approved
    observed: refused, although addon/r4-6dd3057d1888 was approved
    step: while-locked-out
    standIns: []
    evidence: [474, 647]
  - id: while-locked-out/approved
    verdict: pass
    says: Exactly addon/r5-49cf9be605ef is approved, by a declared approver, before it is published.
    expected: an approval of sha256:49cf9be605ef3ff92d9318cd162099dc5ab6d37db4a06fc300b6b3f9a8e211bb by platform-team
    observed: platform-team approved sha256:49cf9be605ef3ff92d9318cd162099dc5ab6d37db4a06fc300b6b3f9a8e211bb
    step: while-locked-out
    standIns: []
    evidence: [649]
  - id: while-locked-out/published
    verdict: pass
    says: Once approved, addon/r5-49cf9be605ef is published as an OCI artifact.
    expected: the registry has sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
    step: while-locked-out
    standIns: []
    evidence: [650, 651]
  - id: while-locked-out/new-digest
    verdict: pass
    says: addon/r5-49cf9be605ef is published at another digest than addon/r4-6dd3057d1888.
    expected: not sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
    observed: sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
    step: while-locked-out
    standIns: []
    evidence: [475, 650]
  - id: while-locked-out/applied
    verdict: pass
    says: addon/r5-49cf9be605ef is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
    observed: pulled intact; ClusterProfile addon is as planned
    step: while-locked-out
    standIns: []
    evidence: [652, 653, 655]
  - id: while-locked-out/selects
    verdict: pass
    says: Sveltos matches addon/r5-49cf9be605ef with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: while-locked-out
    standIns: [heartbeat]
    evidence: [655]
  - id: while-locked-out/sits-out/west
    verdict: pass
    says: Sveltos does not report addon/r5-49cf9be605ef deployed to west, as the credentials of west are broken.
    expected: never Provisioned, and no new release
    observed: "Sveltos says: Failed to get secret fleet/west-0c3aebb9-kubeconfig: Secret \"west-0c3aebb9-kubeconfig\" not found"
    step: while-locked-out
    cluster: west
    standIns: [heartbeat]
    evidence: [696, 699]
  - id: while-locked-out/provisioned/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r5-49cf9be605ef.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a8979fc6d513aea3
    step: while-locked-out
    cluster: east
    standIns: [heartbeat]
    evidence: [695]
  - id: while-locked-out/release/east
    verdict: pass
    says: east has the Helm releases of addon/r5-49cf9be605ef, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, background.replicas=2, cleanup.replicas=1, reports.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 7, values as planned"
    step: while-locked-out
    cluster: east
    standIns: []
    evidence: [645, 688, 700]
  - id: while-locked-out/available/east
    verdict: pass
    says: The workloads of addon/r5-49cf9be605ef are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 2/2
    step: while-locked-out
    cluster: east
    standIns: [node-agent]
    evidence: [137, 448, 589, 689]
  - id: while-locked-out/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: while-locked-out
    cluster: east
    standIns: [drift-agent]
    evidence: [688]
  - id: while-locked-out/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: while-locked-out
    cluster: west
    standIns: [heartbeat]
    evidence: [699]
  - id: while-locked-out/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of addon/r4-6dd3057d1888, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 2/2; Deployment addon/reports 2/2
    step: while-locked-out
    cluster: west
    standIns: [node-agent]
    evidence: [215, 327, 398, 591, 699]
  - id: while-locked-out/not-upgraded/west
    verdict: pass
    says: No Helm release on west is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 4
    step: while-locked-out
    cluster: west
    standIns: []
    evidence: [590, 699]
  - id: while-locked-out/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: while-locked-out
    cluster: east
    standIns: []
    evidence: [37]
  - id: while-locked-out/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: while-locked-out
    cluster: west
    standIns: []
    evidence: [39]
  - id: rotate/credentials-rotated/west
    verdict: pass
    says: Sveltos is given new credentials for west, and the old ones stop working.
    expected: it accepts the new token, and refuses the old
    observed: it accepts the new token, and refuses the old
    step: rotate
    cluster: west
    standIns: []
    evidence: [706, 742]
  - id: rotate/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: rotate
    cluster: east
    standIns: [heartbeat]
    evidence: [741]
  - id: rotate/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r5-49cf9be605ef, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 2/2
    step: rotate
    cluster: east
    standIns: [node-agent]
    evidence: [137, 448, 589, 689, 741]
  - id: rotate/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 7
    step: rotate
    cluster: east
    standIns: []
    evidence: [688, 741]
  - id: rotate/provisioned-addon/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r5-49cf9be605ef.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a8979fc6d513aea3
    step: rotate
    cluster: west
    standIns: [heartbeat]
    evidence: [739, 742]
  - id: rotate/release-addon/west
    verdict: pass
    says: west has the Helm releases of addon/r5-49cf9be605ef, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, background.replicas=2, cleanup.replicas=1, reports.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 5, values as planned"
    step: rotate
    cluster: west
    standIns: []
    evidence: [703, 731, 742, 743]
  - id: rotate/available-addon/west
    verdict: pass
    says: The workloads of addon/r5-49cf9be605ef are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 2/2
    step: rotate
    cluster: west
    standIns: [node-agent]
    evidence: [215, 398, 591, 733, 742]
  - id: rotate/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: rotate
    cluster: west
    standIns: [drift-agent]
    evidence: [731, 742]
  - id: rotate/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: rotate
    cluster: east
    standIns: []
    evidence: [37, 741]
  - id: rotate/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: rotate
    cluster: west
    standIns: []
    evidence: [39, 742]
  - id: interrupted/checks
    verdict: pass
    says: addon/r6-5441c1725137 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: interrupted
    standIns: []
    evidence: [747]
  - id: interrupted/refused-before-approval
    verdict: pass
    says: "Publishing addon/r6-5441c1725137 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r6-5441c1725137 in the registry
    observed: refused (addon/r6-5441c1725137 has no approval); the registry answered 404
    step: interrupted
    standIns: []
    evidence: [748, 749]
  - id: interrupted/needs-own-approval
    verdict: pass
    says: The approval of addon/r5-49cf9be605ef does not cover addon/r6-5441c1725137.
    expected: a refusal while addon/r5-49cf9be605ef stands approved
    observed: refused, although addon/r5-49cf9be605ef was approved
    step: interrupted
    standIns: []
    evidence: [649, 748]
  - id: interrupted/approved
    verdict: pass
    says: Exactly addon/r6-5441c1725137 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:5441c1725137ff4786647e3eae02f0aa39abad80d7c0ced1acfd1b824ec2fe6c by platform-team
    observed: platform-team approved sha256:5441c1725137ff4786647e3eae02f0aa39abad80d7c0ced1acfd1b824ec2fe6c
    step: interrupted
    standIns: []
    evidence: [750]
  - id: interrupted/published
    verdict: pass
    says: Once approved, addon/r6-5441c1725137 is published as an OCI artifact.
    expected: the registry has sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
    step: interrupted
    standIns: []
    evidence: [751, 752]
  - id: interrupted/new-digest
    verdict: pass
    says: addon/r6-5441c1725137 is published at another digest than addon/r5-49cf9be605ef.
    expected: not sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
    observed: sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
    step: interrupted
    standIns: []
    evidence: [650, 751]
  - id: interrupted/applied
    verdict: pass
    says: addon/r6-5441c1725137 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
    observed: pulled intact; ClusterProfile addon is as planned
    step: interrupted
    standIns: []
    evidence: [753, 754, 755]
  - id: interrupted/selects
    verdict: pass
    says: Sveltos matches addon/r6-5441c1725137 with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: interrupted
    standIns: [heartbeat]
    evidence: [755]
  - id: interrupted/restarted
    verdict: pass
    says: Sveltos's controller is restarted.
    expected: the controller stopped, and it is ready
    observed: the controller sha256:2d241ec5c8e90a4fc2560720811658d91d1154944aa359e9acb503633f8a6f66 is ready
    step: interrupted
    standIns: []
    evidence: [766, 769]
  - id: interrupted/disconnected/west
    verdict: pass
    says: Sveltos is cut off from west.
    expected: no connection
    observed: connect ECONNREFUSED 127.0.0.1:13879
    step: interrupted
    cluster: west
    standIns: []
    evidence: [765]
  - id: interrupted/interrupted
    verdict: pass
    says: The interruption comes in the middle of the rollout.
    expected: after Sveltos has begun, and before it has finished where the interruption is
    observed: Sveltos had begun, and had not finished
    step: interrupted
    standIns: []
    evidence: [763, 765, 766]
  - id: interrupted/finishes/east
    verdict: pass
    says: east gets addon/r6-5441c1725137 while west is disconnected.
    expected: Provisioned, as planned and available, before any outage ends
    observed: Helm Provisioned, hash 523d5d299e65fe51; Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: interrupted
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [137, 589, 689, 805, 811]
  - id: interrupted/reconnected/west
    verdict: pass
    says: Sveltos can reach west again.
    expected: a connection
    observed: a connection
    step: interrupted
    cluster: west
    standIns: []
    evidence: [815]
  - id: interrupted/provisioned/east
    verdict: pass
    says: Sveltos reports Helm Provisioned on east, for addon/r6-5441c1725137.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 523d5d299e65fe51
    step: interrupted
    cluster: east
    standIns: [heartbeat]
    evidence: [811]
  - id: interrupted/release/east
    verdict: pass
    says: east has the Helm releases of addon/r6-5441c1725137, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, background.replicas=2, cleanup.replicas=1, reports.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 8, values as planned"
    step: interrupted
    cluster: east
    standIns: []
    evidence: [746, 803, 860]
  - id: interrupted/available/east
    verdict: pass
    says: The workloads of addon/r6-5441c1725137 are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: interrupted
    cluster: east
    standIns: [node-agent]
    evidence: [137, 589, 689, 805]
  - id: interrupted/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: interrupted
    cluster: east
    standIns: [drift-agent]
    evidence: [803]
  - id: interrupted/provisioned/west
    verdict: pass
    says: Sveltos reports Helm Provisioned on west, for addon/r6-5441c1725137.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 523d5d299e65fe51
    step: interrupted
    cluster: west
    standIns: [heartbeat]
    evidence: [856]
  - id: interrupted/release/west
    verdict: pass
    says: west has the Helm releases of addon/r6-5441c1725137, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3, background.replicas=2, cleanup.replicas=1, reports.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 6, values as planned"
    step: interrupted
    cluster: west
    standIns: []
    evidence: [746, 843, 860]
  - id: interrupted/available/west
    verdict: pass
    says: The workloads of addon/r6-5441c1725137 are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: interrupted
    cluster: west
    standIns: [node-agent]
    evidence: [215, 591, 733, 846]
  - id: interrupted/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: interrupted
    cluster: west
    standIns: [drift-agent]
    evidence: [843]
  - id: interrupted/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: interrupted
    cluster: east
    standIns: []
    evidence: [37]
  - id: interrupted/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: interrupted
    cluster: west
    standIns: []
    evidence: [39]
  - id: drift/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: drift
    cluster: east
    standIns: [heartbeat]
    evidence: [908]
  - id: drift/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of addon/r6-5441c1725137, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: east
    standIns: [node-agent]
    evidence: [137, 589, 689, 805, 908]
  - id: drift/not-upgraded/east
    verdict: pass
    says: No Helm release on east is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 8
    step: drift
    cluster: east
    standIns: []
    evidence: [803, 908]
  - id: drift/landed/west
    verdict: pass
    says: Deployment addon/admission is changed on west, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: west
    standIns: []
    evidence: [215, 864, 865]
  - id: drift/reported/west
    verdict: pass
    says: Sveltos takes up a report of the drift on west.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: west
    standIns: [drift-agent]
    evidence: [869, 871]
  - id: drift/restored/west
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on west.
    expected: spec.replicas as it was before, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 1.1 s, written by Sveltos alone
    step: drift
    cluster: west
    standIns: [drift-agent]
    evidence: [864, 889, 890]
  - id: drift/recovered/west
    verdict: pass
    says: After the repair, west is Provisioned and healthy again.
    expected: addon/r6-5441c1725137 Provisioned, as planned and available
    observed: Helm Provisioned, hash 523d5d299e65fe51; Deployment addon/admission 3/3; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: west
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [591, 733, 846, 897, 906]
  - id: drift/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: west
    standIns: [drift-agent]
    evidence: [871, 901]
  - id: drift/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: east
    standIns: []
    evidence: [37]
  - id: drift/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: west
    standIns: []
    evidence: [39]

matrix:
  - {checkpoint: deploy, cluster: east, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: deploy, cluster: west, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: disconnect, cluster: east, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: disconnect, cluster: west, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: while-disconnected, cluster: east, environment: staging, wave: while-disconnected, expectedRevision: r2-9872fa3ff5ba, expectedValue: deployed, observed: "r2-9872fa3ff5ba, Provisioned", verdict: pass}
  - {checkpoint: while-disconnected, cluster: west, environment: staging, wave: deploy, expectedRevision: r1-4a29bbdcdccf, expectedValue: sits out, observed: "r2-9872fa3ff5ba, Failed, but with other content", verdict: pass}
  - {checkpoint: reconnect, cluster: east, environment: staging, wave: while-disconnected, expectedRevision: r2-9872fa3ff5ba, expectedValue: same content, observed: "r2-9872fa3ff5ba, Provisioned", verdict: pass}
  - {checkpoint: reconnect, cluster: west, environment: staging, wave: reconnect, expectedRevision: r2-9872fa3ff5ba, expectedValue: deployed, observed: "r2-9872fa3ff5ba, Provisioned", verdict: pass}
  - {checkpoint: pause, cluster: east, environment: staging, wave: while-disconnected, expectedRevision: r2-9872fa3ff5ba, expectedValue: same content, observed: "r2-9872fa3ff5ba, Provisioned", verdict: pass}
  - {checkpoint: pause, cluster: west, environment: staging, wave: reconnect, expectedRevision: r2-9872fa3ff5ba, expectedValue: same content, observed: "r2-9872fa3ff5ba, Provisioned", verdict: pass}
  - {checkpoint: while-paused, cluster: east, environment: staging, wave: while-disconnected, expectedRevision: r2-9872fa3ff5ba, expectedValue: same content, observed: "r3-82ec7dbc9226, Provisioned, but with other content", verdict: pass}
  - {checkpoint: while-paused, cluster: west, environment: staging, wave: while-paused, expectedRevision: r3-82ec7dbc9226, expectedValue: deployed, observed: "r3-82ec7dbc9226, Provisioned", verdict: pass}
  - {checkpoint: resume, cluster: east, environment: staging, wave: resume, expectedRevision: r3-82ec7dbc9226, expectedValue: deployed, observed: "r3-82ec7dbc9226, Provisioned", verdict: pass}
  - {checkpoint: resume, cluster: west, environment: staging, wave: while-paused, expectedRevision: r3-82ec7dbc9226, expectedValue: same content, observed: "r3-82ec7dbc9226, Provisioned", verdict: pass}
  - {checkpoint: registry-away, cluster: east, environment: staging, wave: resume, expectedRevision: r3-82ec7dbc9226, expectedValue: same content, observed: "r3-82ec7dbc9226, Provisioned", verdict: pass}
  - {checkpoint: registry-away, cluster: west, environment: staging, wave: while-paused, expectedRevision: r3-82ec7dbc9226, expectedValue: same content, observed: "r3-82ec7dbc9226, Provisioned", verdict: pass}
  - {checkpoint: without-registry, cluster: east, environment: staging, wave: resume, expectedRevision: r3-82ec7dbc9226, expectedValue: sits out, observed: "r4-6dd3057d1888, Failed, but with other content", verdict: pass}
  - {checkpoint: without-registry, cluster: west, environment: staging, wave: while-paused, expectedRevision: r3-82ec7dbc9226, expectedValue: sits out, observed: "r4-6dd3057d1888, Failed, but with other content", verdict: pass}
  - {checkpoint: registry-back, cluster: east, environment: staging, wave: registry-back, expectedRevision: r4-6dd3057d1888, expectedValue: deployed, observed: "r4-6dd3057d1888, Provisioned", verdict: pass}
  - {checkpoint: registry-back, cluster: west, environment: staging, wave: registry-back, expectedRevision: r4-6dd3057d1888, expectedValue: deployed, observed: "r4-6dd3057d1888, Provisioned", verdict: pass}
  - {checkpoint: break, cluster: east, environment: staging, wave: registry-back, expectedRevision: r4-6dd3057d1888, expectedValue: same content, observed: "r4-6dd3057d1888, Provisioned", verdict: pass}
  - {checkpoint: break, cluster: west, environment: staging, wave: registry-back, expectedRevision: r4-6dd3057d1888, expectedValue: same content, observed: "r4-6dd3057d1888, Provisioned", verdict: pass}
  - {checkpoint: while-locked-out, cluster: east, environment: staging, wave: while-locked-out, expectedRevision: r5-49cf9be605ef, expectedValue: deployed, observed: "r5-49cf9be605ef, Provisioned", verdict: pass}
  - {checkpoint: while-locked-out, cluster: west, environment: staging, wave: registry-back, expectedRevision: r4-6dd3057d1888, expectedValue: sits out, observed: "r5-49cf9be605ef, Failed, but with other content", verdict: pass}
  - {checkpoint: rotate, cluster: east, environment: staging, wave: while-locked-out, expectedRevision: r5-49cf9be605ef, expectedValue: same content, observed: "r5-49cf9be605ef, Provisioned", verdict: pass}
  - {checkpoint: rotate, cluster: west, environment: staging, wave: rotate, expectedRevision: r5-49cf9be605ef, expectedValue: deployed, observed: "r5-49cf9be605ef, Provisioned", verdict: pass}
  - {checkpoint: interrupted, cluster: east, environment: staging, wave: interrupted, expectedRevision: r6-5441c1725137, expectedValue: deployed, observed: "r6-5441c1725137, Provisioned", verdict: pass}
  - {checkpoint: interrupted, cluster: west, environment: staging, wave: interrupted, expectedRevision: r6-5441c1725137, expectedValue: deployed, observed: "r6-5441c1725137, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: east, environment: staging, wave: interrupted, expectedRevision: r6-5441c1725137, expectedValue: same content, observed: "r6-5441c1725137, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: west, environment: staging, wave: interrupted, expectedRevision: r6-5441c1725137, expectedValue: drift repaired, observed: "r6-5441c1725137, Provisioned", verdict: pass}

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
  - step: while-disconnected
    clusters:
      - east
    objects:
      - {object: Deployment addon/cleanup, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: reconnect
    clusters:
      - west
    objects:
      - {object: Deployment addon/cleanup, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: while-paused
    clusters:
      - west
    objects:
      - {object: Deployment addon/reports, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: resume
    clusters:
      - east
    objects:
      - {object: Deployment addon/reports, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: registry-back
    clusters:
      - east
      - west
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: while-locked-out
    clusters:
      - east
    objects:
      - {object: Deployment addon/cleanup, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 2, to: 1}]}
  - step: rotate
    clusters:
      - west
    objects:
      - {object: Deployment addon/cleanup, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 2, to: 1}]}
  - step: interrupted
    clusters:
      - east
      - west
    objects:
      - {object: Deployment addon/reports, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 2, to: 1}]}
  - step: drift
    clusters:
      - west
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
            atMs: 31160
            evidence: 60
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            step: deploy
            atMs: 31641
            evidence: 62
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: deploy
            atMs: 32061
            evidence: 63
      - name: r2-9872fa3ff5ba
        digest: sha256:9872fa3ff5bab64515a0db2659adb70a83fdb26e8fc0cfbbb3bf77e29f4939a3
        ociDigest: sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r2-9872fa3ff5ba has no approval
            step: while-disconnected
            atMs: 70852
            evidence: 242
        approvals:
          - digest: sha256:9872fa3ff5bab64515a0db2659adb70a83fdb26e8fc0cfbbb3bf77e29f4939a3
            by: platform-team
            step: while-disconnected
            atMs: 70864
            evidence: 244
        published:
          - ociDigest: sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:6cc25b6d3d3fa20db35b5f56c6c8eaf843c25076a7bcc94446a40399f5442d5d
            step: while-disconnected
            atMs: 71017
            evidence: 245
      - name: r3-82ec7dbc9226
        digest: sha256:82ec7dbc922675b765623b0edff1ce64f63a050e7ed3ab69a7b2e2ed237442c1
        ociDigest: sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r3-82ec7dbc9226 has no approval
            step: while-paused
            atMs: 123448
            evidence: 354
        approvals:
          - digest: sha256:82ec7dbc922675b765623b0edff1ce64f63a050e7ed3ab69a7b2e2ed237442c1
            by: platform-team
            step: while-paused
            atMs: 123452
            evidence: 356
        published:
          - ociDigest: sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:dd47573a3e34f099fdc2fb2eb1b9198cbc0e10a4fc1f797cc6341086253715e5
            step: while-paused
            atMs: 123463
            evidence: 357
      - name: r4-6dd3057d1888
        digest: sha256:6dd3057d1888ab16098f787e8a85961b69cc6f9fd4ee5c7c1103b971f58c8f8c
        ociDigest: sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r4-6dd3057d1888 has no approval
            step: without-registry
            atMs: 159872
            evidence: 472
        approvals:
          - digest: sha256:6dd3057d1888ab16098f787e8a85961b69cc6f9fd4ee5c7c1103b971f58c8f8c
            by: platform-team
            step: without-registry
            atMs: 159879
            evidence: 474
        published:
          - ociDigest: sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:593406663d70715ed6f081ca4ed18a7b75513b82aad38ac2b923e1f94354321f
            step: without-registry
            atMs: 159897
            evidence: 475
      - name: r5-49cf9be605ef
        digest: sha256:49cf9be605ef3ff92d9318cd162099dc5ab6d37db4a06fc300b6b3f9a8e211bb
        ociDigest: sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r5-49cf9be605ef has no approval
            step: while-locked-out
            atMs: 232267
            evidence: 647
        approvals:
          - digest: sha256:49cf9be605ef3ff92d9318cd162099dc5ab6d37db4a06fc300b6b3f9a8e211bb
            by: platform-team
            step: while-locked-out
            atMs: 232277
            evidence: 649
        published:
          - ociDigest: sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:dd8ea90a0eac037d3ed5a80ca9e202755aebed066e9048cebfbfeec3e6b50599
            step: while-locked-out
            atMs: 232300
            evidence: 650
      - name: r6-5441c1725137
        digest: sha256:5441c1725137ff4786647e3eae02f0aa39abad80d7c0ced1acfd1b824ec2fe6c
        ociDigest: sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r6-5441c1725137 has no approval
            step: interrupted
            atMs: 272658
            evidence: 748
        approvals:
          - digest: sha256:5441c1725137ff4786647e3eae02f0aa39abad80d7c0ced1acfd1b824ec2fe6c
            by: platform-team
            step: interrupted
            atMs: 272667
            evidence: 750
        published:
          - ociDigest: sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:2cdd3c4ab440703b86e4375a1638cb1c7d9532c03cd61ec3a17f5c678a0dc681
            step: interrupted
            atMs: 272702
            evidence: 751
    promotions:
      - revision: r1-4a29bbdcdccf
        file: "../manifests/addon/staging.yaml"
        step: deploy
        atMs: 32396
        evidence: 67
      - revision: r2-9872fa3ff5ba
        step: while-disconnected
        atMs: 71084
        evidence: 249
      - revision: r3-82ec7dbc9226
        step: while-paused
        atMs: 123482
        evidence: 360
      - revision: r4-6dd3057d1888
        step: without-registry
        atMs: 159918
        evidence: 478
      - revision: r5-49cf9be605ef
        step: while-locked-out
        atMs: 232328
        evidence: 653
      - revision: r6-5441c1725137
        step: interrupted
        atMs: 272729
        evidence: 754

phases:
  - {name: prepare, atMs: 0, durationMs: 133}
  - {name: start, atMs: 133, durationMs: 30248, stalled: {ms: 3178, parts: [fleetproof itself]}}
  - {name: step:deploy, atMs: 30381, durationMs: 28121, waitedMs: 20939, quietMs: 4885, outcome: settled}
  - {name: step:disconnect, atMs: 58502, durationMs: 12297, waitedMs: 2, quietMs: 12004, outcome: settled}
  - {name: step:while-disconnected, atMs: 70799, durationMs: 12450, waitedMs: 10061, quietMs: 1940, outcome: settled}
  - {name: step:reconnect, atMs: 83249, durationMs: 28094, waitedMs: 27945, quietMs: 5, outcome: settled}
  - {name: step:pause, atMs: 111343, durationMs: 12094, waitedMs: 1, quietMs: 12000, outcome: settled}
  - {name: step:while-paused, atMs: 123437, durationMs: 12111, waitedMs: 10064, quietMs: 1936, outcome: settled}
  - {name: step:resume, atMs: 135548, durationMs: 12162, waitedMs: 10025, quietMs: 1976, outcome: settled}
  - {name: step:registry-away, atMs: 147710, durationMs: 12146, waitedMs: 4, quietMs: 11996, outcome: settled}
  - {name: step:without-registry, atMs: 159856, durationMs: 12251, waitedMs: 711, quietMs: 11294, outcome: settled}
  - {name: step:registry-back, atMs: 172107, durationMs: 47977, waitedMs: 47760, quietMs: 1, outcome: settled}
  - {name: step:break, atMs: 220084, durationMs: 12160, waitedMs: 2, quietMs: 11998, outcome: settled}
  - {name: step:while-locked-out, atMs: 232244, durationMs: 12191, waitedMs: 10051, quietMs: 1956, outcome: settled}
  - {name: step:rotate, atMs: 244435, durationMs: 28205, waitedMs: 27847, quietMs: 1, outcome: settled}
  - {name: step:interrupted, atMs: 272640, durationMs: 30186, waitedMs: 29531, quietMs: 2, outcome: settled}
  - {name: step:drift, atMs: 302826, durationMs: 12114, waitedMs: 10528, quietMs: 1473, outcome: settled}
  - {name: teardown, atMs: 314940, durationMs: 165}

timeline:
  - {atMs: 31160, kind: refusal, cluster: management, step: deploy, text: publishing addon/r1-4a29bbdcdccf was refused, evidence: 60}
  - {atMs: 31641, kind: approval, cluster: management, step: deploy, text: platform-team approved addon/r1-4a29bbdcdccf, evidence: 62}
  - {atMs: 32061, kind: publication, cluster: management, step: deploy, text: addon/r1-4a29bbdcdccf was published, evidence: 63}
  - {atMs: 32396, kind: delivery, cluster: management, step: deploy, text: addon/r1-4a29bbdcdccf was delivered, evidence: 67}
  - {atMs: 33380, untilMs: 47536, kind: change, cluster: east, step: deploy, text: "31 writes by Sveltos", evidence: 90}
  - {atMs: 43444, untilMs: 52377, kind: change, cluster: west, step: deploy, text: "16 writes by Sveltos", evidence: 146}
  - {atMs: 70852, kind: refusal, cluster: management, step: while-disconnected, text: publishing addon/r2-9872fa3ff5ba was refused, evidence: 242}
  - {atMs: 70864, kind: approval, cluster: management, step: while-disconnected, text: platform-team approved addon/r2-9872fa3ff5ba, evidence: 244}
  - {atMs: 71017, kind: publication, cluster: management, step: while-disconnected, text: addon/r2-9872fa3ff5ba was published, evidence: 245}
  - {atMs: 71084, kind: delivery, cluster: management, step: while-disconnected, text: addon/r2-9872fa3ff5ba was delivered, evidence: 249}
  - {atMs: 71384, untilMs: 71938, kind: change, cluster: east, step: while-disconnected, text: "17 writes by Sveltos", evidence: 260}
  - {atMs: 91409, untilMs: 93100, kind: change, cluster: west, step: reconnect, text: "16 writes by Sveltos", evidence: 304}
  - {atMs: 123448, kind: refusal, cluster: management, step: while-paused, text: publishing addon/r3-82ec7dbc9226 was refused, evidence: 354}
  - {atMs: 123452, kind: approval, cluster: management, step: while-paused, text: platform-team approved addon/r3-82ec7dbc9226, evidence: 356}
  - {atMs: 123463, kind: publication, cluster: management, step: while-paused, text: addon/r3-82ec7dbc9226 was published, evidence: 357}
  - {atMs: 123482, kind: delivery, cluster: management, step: while-paused, text: addon/r3-82ec7dbc9226 was delivered, evidence: 360}
  - {atMs: 123596, untilMs: 124431, kind: change, cluster: west, step: while-paused, text: "17 writes by Sveltos", evidence: 372}
  - {atMs: 136009, untilMs: 136692, kind: change, cluster: east, step: resume, text: "17 writes by Sveltos", evidence: 422}
  - {atMs: 159872, kind: refusal, cluster: management, step: without-registry, text: publishing addon/r4-6dd3057d1888 was refused, evidence: 472}
  - {atMs: 159879, kind: approval, cluster: management, step: without-registry, text: platform-team approved addon/r4-6dd3057d1888, evidence: 474}
  - {atMs: 159897, kind: publication, cluster: management, step: without-registry, text: addon/r4-6dd3057d1888 was published, evidence: 475}
  - {atMs: 159918, kind: delivery, cluster: management, step: without-registry, text: addon/r4-6dd3057d1888 was delivered, evidence: 478}
  - {atMs: 160178, untilMs: 170557, kind: change, cluster: east, step: without-registry, text: "16 writes by Sveltos", evidence: 490}
  - {atMs: 160237, untilMs: 170561, kind: change, cluster: west, step: without-registry, text: "16 writes by Sveltos", evidence: 492}
  - {atMs: 180480, untilMs: 181599, kind: change, cluster: west, step: registry-back, text: "17 writes by Sveltos", evidence: 543}
  - {atMs: 180485, untilMs: 200799, kind: change, cluster: east, step: registry-back, text: "33 writes by Sveltos", evidence: 544}
  - {atMs: 232267, kind: refusal, cluster: management, step: while-locked-out, text: publishing addon/r5-49cf9be605ef was refused, evidence: 647}
  - {atMs: 232277, kind: approval, cluster: management, step: while-locked-out, text: platform-team approved addon/r5-49cf9be605ef, evidence: 649}
  - {atMs: 232300, kind: publication, cluster: management, step: while-locked-out, text: addon/r5-49cf9be605ef was published, evidence: 650}
  - {atMs: 232328, kind: delivery, cluster: management, step: while-locked-out, text: addon/r5-49cf9be605ef was delivered, evidence: 653}
  - {atMs: 232494, untilMs: 233133, kind: change, cluster: east, step: while-locked-out, text: "17 writes by Sveltos", evidence: 665}
  - {atMs: 252524, untilMs: 253192, kind: change, cluster: west, step: rotate, text: "17 writes by Sveltos", evidence: 709}
  - {atMs: 272658, kind: refusal, cluster: management, step: interrupted, text: publishing addon/r6-5441c1725137 was refused, evidence: 748}
  - {atMs: 272667, kind: approval, cluster: management, step: interrupted, text: platform-team approved addon/r6-5441c1725137, evidence: 750}
  - {atMs: 272702, kind: publication, cluster: management, step: interrupted, text: addon/r6-5441c1725137 was published, evidence: 751}
  - {atMs: 272729, kind: delivery, cluster: management, step: interrupted, text: addon/r6-5441c1725137 was delivered, evidence: 754}
  - {atMs: 283223, untilMs: 293430, kind: change, cluster: east, step: interrupted, text: "27 writes by Sveltos", evidence: 776}
  - {atMs: 293042, untilMs: 293638, kind: change, cluster: west, step: interrupted, text: "22 writes by Sveltos", evidence: 817}
  - {atMs: 302845, kind: drift, cluster: west, step: drift, text: drift was injected, evidence: 865}
  - {atMs: 303361, untilMs: 304106, kind: change, cluster: west, step: drift, text: "18 writes by Sveltos", evidence: 873}
  - {atMs: 303929, kind: repair, cluster: west, step: drift, text: the drift was undone, evidence: 890}

evidence:
  records: 913
  files:
    - {path: evidence/plan.json, digest: sha256:4e0818f3a262a16b6f209dae894fe93e1d77b5dd45922ac3cab18195954c3a8e}
    - {path: evidence/records.jsonl, digest: sha256:a178a7ca8b302f379546f9d6216284fa4d36d51745e48cab3753e9923f7b254a}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
