# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "183 of 183 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: rollback-and-hold
  description: One production cluster returns to its first revision, and is held there while the others advance.
  digest: sha256:8df49480f4f5ce6db12fb2a23c03f5b84c9d36a0263555b19ae8fb846247b655
  delivery: direct

run:
  id: "20261230-084935-b58359"
  startedAt: "2026-12-30T08:49:35.011Z"
  durationMs: 130775
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "6ffdf1da827688b5d7f4aadfa5535e16195997e6"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: install-east/checks
    verdict: pass
    says: east/r1-80e9bc91e188 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-east
    standIns: []
    evidence: [64]
  - id: install-east/refused-before-approval
    verdict: pass
    says: "Publishing east/r1-80e9bc91e188 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-80e9bc91e188 in the registry
    observed: refused (east/r1-80e9bc91e188 has no approval); the registry answered 404
    step: install-east
    standIns: []
    evidence: [65, 66]
  - id: install-east/approved
    verdict: pass
    says: Exactly east/r1-80e9bc91e188 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:80e9bc91e188c2805434ffad6cb9e456cbc1e5438608a305d124dc1583145c54 by release-managers
    observed: release-managers approved sha256:80e9bc91e188c2805434ffad6cb9e456cbc1e5438608a305d124dc1583145c54
    step: install-east
    standIns: []
    evidence: [67]
  - id: install-east/published
    verdict: pass
    says: Once approved, east/r1-80e9bc91e188 is published as an OCI artifact.
    expected: the registry has sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
    observed: the registry has registry.fleetproof.svc:5000/revisions/east@sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
    step: install-east
    standIns: []
    evidence: [68, 69]
  - id: install-east/applied
    verdict: pass
    says: east/r1-80e9bc91e188 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-east as in sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
    observed: pulled intact; ClusterProfile addon-east is as planned
    step: install-east
    standIns: []
    evidence: [70, 71, 72]
  - id: install-east/selects
    verdict: pass
    says: Sveltos matches east/r1-80e9bc91e188 with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: install-east
    standIns: [heartbeat]
    evidence: [92]
  - id: install-east/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for east/r1-80e9bc91e188.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-east
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [218]
  - id: install-east/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of east/r1-80e9bc91e188, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-east
    cluster: prod-a
    standIns: []
    evidence: [63, 182, 228]
  - id: install-east/available/prod-a
    verdict: pass
    says: The workloads of east/r1-80e9bc91e188 are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-east
    cluster: prod-a
    standIns: [node-agent]
    evidence: [204, 208, 209, 210]
  - id: install-east/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-east
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [182]
  - id: install-east/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for east/r1-80e9bc91e188.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-east
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [158]
  - id: install-east/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of east/r1-80e9bc91e188, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-east
    cluster: prod-b
    standIns: []
    evidence: [63, 127, 228]
  - id: install-east/available/prod-b
    verdict: pass
    says: The workloads of east/r1-80e9bc91e188 are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-east
    cluster: prod-b
    standIns: [node-agent]
    evidence: [145, 146, 147, 148]
  - id: install-east/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-east
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [127]
  - id: install-east/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-east
    cluster: prod-c
    standIns: [heartbeat]
    evidence: [226]
  - id: install-east/gate
    verdict: pass
    says: The targets of install-east pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "2 of 2 passed"
    step: install-east
    standIns: [heartbeat, node-agent]
    evidence: [145, 146, 147, 148, 158, 204, 208, 209, 210, 218, 223, 225, 227]
  - id: install-east/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-east
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: install-east/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-east
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: install-west/checks
    verdict: pass
    says: west/r1-38282616fc40 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-west
    standIns: []
    evidence: [232]
  - id: install-west/refused-before-approval
    verdict: pass
    says: "Publishing west/r1-38282616fc40 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-38282616fc40 in the registry
    observed: refused (west/r1-38282616fc40 has no approval); the registry answered 404
    step: install-west
    standIns: []
    evidence: [233, 234]
  - id: install-west/approved
    verdict: pass
    says: Exactly west/r1-38282616fc40 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb by release-managers
    observed: release-managers approved sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb
    step: install-west
    standIns: []
    evidence: [235]
  - id: install-west/published
    verdict: pass
    says: Once approved, west/r1-38282616fc40 is published as an OCI artifact.
    expected: the registry has sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    observed: the registry has registry.fleetproof.svc:5000/revisions/west@sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    step: install-west
    standIns: []
    evidence: [236, 237]
  - id: install-west/applied
    verdict: pass
    says: west/r1-38282616fc40 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-west as in sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    observed: pulled intact; ClusterProfile addon-west is as planned
    step: install-west
    standIns: []
    evidence: [238, 239, 241]
  - id: install-west/selects
    verdict: pass
    says: Sveltos matches west/r1-38282616fc40 with the planned clusters, and with no other.
    expected: prod-c
    observed: prod-c
    step: install-west
    standIns: [heartbeat]
    evidence: [254]
  - id: install-west/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-west
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [321]
  - id: install-west/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of east/r1-80e9bc91e188, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-west
    cluster: prod-a
    standIns: [node-agent]
    evidence: [204, 208, 209, 210, 321]
  - id: install-west/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-west
    cluster: prod-a
    standIns: []
    evidence: [182, 321]
  - id: install-west/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-west
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [320]
  - id: install-west/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of east/r1-80e9bc91e188, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-west
    cluster: prod-b
    standIns: [node-agent]
    evidence: [145, 146, 147, 148, 320]
  - id: install-west/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-west
    cluster: prod-b
    standIns: []
    evidence: [127, 320]
  - id: install-west/provisioned/prod-c
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-c, for west/r1-38282616fc40.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-west
    cluster: prod-c
    standIns: [heartbeat]
    evidence: [312]
  - id: install-west/release/prod-c
    verdict: pass
    says: prod-c has the Helm releases of west/r1-38282616fc40, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-west
    cluster: prod-c
    standIns: []
    evidence: [231, 287, 322]
  - id: install-west/available/prod-c
    verdict: pass
    says: The workloads of west/r1-38282616fc40 are available on prod-c.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-west
    cluster: prod-c
    standIns: [node-agent]
    evidence: [301, 302, 303, 304]
  - id: install-west/settled/prod-c
    verdict: pass
    says: What Sveltos deploys to prod-c settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-west
    cluster: prod-c
    standIns: [drift-agent]
    evidence: [287]
  - id: install-west/gate
    verdict: pass
    says: The targets of install-west pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: install-west
    standIns: [heartbeat, node-agent]
    evidence: [301, 302, 303, 304, 312, 317, 319]
  - id: install-west/unlocked
    verdict: pass
    says: The approval of west/r1-38282616fc40 follows the evidence that unlocked it.
    expected: first the gate of install-east opened, then the approval
    observed: the gate of install-east opened, and then release-managers approved
    step: install-west
    standIns: [heartbeat, node-agent]
    evidence: [145, 146, 147, 148, 158, 204, 208, 209, 210, 218, 223, 225, 227, 229, 235]
  - id: install-west/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-west
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: install-west/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-west
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: install-west/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-west
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: baseline/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: east/r1-80e9bc91e188
    observed: east/r1-80e9bc91e188, Provisioned and available
    step: baseline
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [204, 208, 209, 210, 218]
  - id: baseline/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-a
    standIns: []
    evidence: [182, 204]
  - id: baseline/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: baseline
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: baseline/revision/prod-b
    verdict: pass
    says: prod-b has exactly the planned revisions, and is healthy.
    expected: east/r1-80e9bc91e188
    observed: east/r1-80e9bc91e188, Provisioned and available
    step: baseline
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [145, 146, 147, 148, 158]
  - id: baseline/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-b
    standIns: []
    evidence: [127, 145]
  - id: baseline/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: baseline
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: baseline/revision/prod-c
    verdict: pass
    says: prod-c has exactly the planned revisions, and is healthy.
    expected: west/r1-38282616fc40
    observed: west/r1-38282616fc40, Provisioned and available
    step: baseline
    cluster: prod-c
    standIns: [heartbeat, node-agent]
    evidence: [301, 302, 303, 304, 312]
  - id: baseline/value/prod-c
    verdict: pass
    says: background.replicas has its planned value on prod-c, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-c
    standIns: []
    evidence: [287, 302]
  - id: baseline/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: baseline
    cluster: prod-c
    standIns: [heartbeat]
    evidence: []
  - id: baseline/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "3 clusters: prod-a, prod-b on east/r1-80e9bc91e188; prod-c on west/r1-38282616fc40"
    observed: "3 clusters: prod-a, prod-b on east/r1-80e9bc91e188; prod-c on west/r1-38282616fc40"
    step: baseline
    standIns: [heartbeat, node-agent]
    evidence: [145, 146, 147, 148, 158, 204, 208, 209, 210, 218, 301, 302, 303, 304, 312]
  - id: baseline/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: baseline/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: baseline/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: update-east/checks
    verdict: pass
    says: east/r2-673e1de97e3f passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: update-east
    standIns: []
    evidence: [336]
  - id: update-east/refused-before-approval
    verdict: pass
    says: "Publishing east/r2-673e1de97e3f is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-673e1de97e3f in the registry
    observed: refused (east/r2-673e1de97e3f has no approval); the registry answered 404
    step: update-east
    standIns: []
    evidence: [337, 338]
  - id: update-east/needs-own-approval
    verdict: pass
    says: The approval of east/r1-80e9bc91e188 does not cover east/r2-673e1de97e3f.
    expected: a refusal while east/r1-80e9bc91e188 stands approved
    observed: refused, although east/r1-80e9bc91e188 was approved
    step: update-east
    standIns: []
    evidence: [67, 337]
  - id: update-east/approved
    verdict: pass
    says: Exactly east/r2-673e1de97e3f is approved, by a declared approver, before it is published.
    expected: an approval of sha256:673e1de97e3fa536b609809d3c3bc70c81d053db74edf607b8bbc481d6502843 by release-managers
    observed: release-managers approved sha256:673e1de97e3fa536b609809d3c3bc70c81d053db74edf607b8bbc481d6502843
    step: update-east
    standIns: []
    evidence: [339]
  - id: update-east/published
    verdict: pass
    says: Once approved, east/r2-673e1de97e3f is published as an OCI artifact.
    expected: the registry has sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
    observed: the registry has registry.fleetproof.svc:5000/revisions/east@sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
    step: update-east
    standIns: []
    evidence: [340, 341]
  - id: update-east/new-digest
    verdict: pass
    says: east/r2-673e1de97e3f is published at another digest than east/r1-80e9bc91e188.
    expected: not sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
    observed: sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
    step: update-east
    standIns: []
    evidence: [68, 340]
  - id: update-east/applied
    verdict: pass
    says: east/r2-673e1de97e3f is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-east as in sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
    observed: pulled intact; ClusterProfile addon-east is as planned
    step: update-east
    standIns: []
    evidence: [342, 343, 344]
  - id: update-east/selects
    verdict: pass
    says: Sveltos matches east/r2-673e1de97e3f with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: update-east
    standIns: [heartbeat]
    evidence: [344]
  - id: update-east/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for east/r2-673e1de97e3f.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: update-east
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [414]
  - id: update-east/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of east/r2-673e1de97e3f, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: update-east
    cluster: prod-a
    standIns: []
    evidence: [335, 386, 425]
  - id: update-east/available/prod-a
    verdict: pass
    says: The workloads of east/r2-673e1de97e3f are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: update-east
    cluster: prod-a
    standIns: [node-agent]
    evidence: [208, 209, 210, 385]
  - id: update-east/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: update-east
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [386]
  - id: update-east/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for east/r2-673e1de97e3f.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: update-east
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [415]
  - id: update-east/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of east/r2-673e1de97e3f, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: update-east
    cluster: prod-b
    standIns: []
    evidence: [335, 407, 425]
  - id: update-east/available/prod-b
    verdict: pass
    says: The workloads of east/r2-673e1de97e3f are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: update-east
    cluster: prod-b
    standIns: [node-agent]
    evidence: [146, 147, 148, 406]
  - id: update-east/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: update-east
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [407]
  - id: update-east/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: update-east
    cluster: prod-c
    standIns: [heartbeat]
    evidence: [423]
  - id: update-east/stays-healthy/prod-c
    verdict: pass
    says: prod-c stays healthy throughout.
    expected: the content of west/r1-38282616fc40, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: update-east
    cluster: prod-c
    standIns: [node-agent]
    evidence: [301, 302, 303, 304, 423]
  - id: update-east/not-upgraded/prod-c
    verdict: pass
    says: No Helm release on prod-c is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: update-east
    cluster: prod-c
    standIns: []
    evidence: [287, 423]
  - id: update-east/gate
    verdict: pass
    says: The targets of update-east pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "2 of 2 passed"
    step: update-east
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 208, 209, 210, 385, 406, 414, 415, 420, 422, 424]
  - id: update-east/unlocked
    verdict: pass
    says: The approval of east/r2-673e1de97e3f follows the evidence that unlocked it.
    expected: first the gate of install-west opened, then the approval
    observed: the gate of install-west opened, and then release-managers approved
    step: update-east
    standIns: [heartbeat, node-agent]
    evidence: [301, 302, 303, 304, 312, 317, 319, 323, 339]
  - id: update-east/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: update-east
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: update-east/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: update-east
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: update-east/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: update-east
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: update-west/checks
    verdict: pass
    says: west/r2-85604630b1d1 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: update-west
    standIns: []
    evidence: [429]
  - id: update-west/refused-before-approval
    verdict: pass
    says: "Publishing west/r2-85604630b1d1 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-85604630b1d1 in the registry
    observed: refused (west/r2-85604630b1d1 has no approval); the registry answered 404
    step: update-west
    standIns: []
    evidence: [430, 431]
  - id: update-west/needs-own-approval
    verdict: pass
    says: The approval of west/r1-38282616fc40 does not cover west/r2-85604630b1d1.
    expected: a refusal while west/r1-38282616fc40 stands approved
    observed: refused, although west/r1-38282616fc40 was approved
    step: update-west
    standIns: []
    evidence: [235, 430]
  - id: update-west/approved
    verdict: pass
    says: Exactly west/r2-85604630b1d1 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:85604630b1d102d34f34a7e565f9ecdf1e001c82a15ac212854643dc919b23e3 by release-managers
    observed: release-managers approved sha256:85604630b1d102d34f34a7e565f9ecdf1e001c82a15ac212854643dc919b23e3
    step: update-west
    standIns: []
    evidence: [432]
  - id: update-west/published
    verdict: pass
    says: Once approved, west/r2-85604630b1d1 is published as an OCI artifact.
    expected: the registry has sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
    observed: the registry has registry.fleetproof.svc:5000/revisions/west@sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
    step: update-west
    standIns: []
    evidence: [433, 434]
  - id: update-west/new-digest
    verdict: pass
    says: west/r2-85604630b1d1 is published at another digest than west/r1-38282616fc40.
    expected: not sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    observed: sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
    step: update-west
    standIns: []
    evidence: [236, 433]
  - id: update-west/applied
    verdict: pass
    says: west/r2-85604630b1d1 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-west as in sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
    observed: pulled intact; ClusterProfile addon-west is as planned
    step: update-west
    standIns: []
    evidence: [435, 436, 437]
  - id: update-west/selects
    verdict: pass
    says: Sveltos matches west/r2-85604630b1d1 with the planned clusters, and with no other.
    expected: prod-c
    observed: prod-c
    step: update-west
    standIns: [heartbeat]
    evidence: [436]
  - id: update-west/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: update-west
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [482]
  - id: update-west/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of east/r2-673e1de97e3f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: update-west
    cluster: prod-a
    standIns: [node-agent]
    evidence: [208, 209, 210, 385, 482]
  - id: update-west/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: update-west
    cluster: prod-a
    standIns: []
    evidence: [386, 482]
  - id: update-west/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: update-west
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [483]
  - id: update-west/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of east/r2-673e1de97e3f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: update-west
    cluster: prod-b
    standIns: [node-agent]
    evidence: [146, 147, 148, 406, 483]
  - id: update-west/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: update-west
    cluster: prod-b
    standIns: []
    evidence: [407, 483]
  - id: update-west/provisioned/prod-c
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-c, for west/r2-85604630b1d1.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: update-west
    cluster: prod-c
    standIns: [heartbeat]
    evidence: [474]
  - id: update-west/release/prod-c
    verdict: pass
    says: prod-c has the Helm releases of west/r2-85604630b1d1, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: update-west
    cluster: prod-c
    standIns: []
    evidence: [428, 466, 484]
  - id: update-west/available/prod-c
    verdict: pass
    says: The workloads of west/r2-85604630b1d1 are available on prod-c.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: update-west
    cluster: prod-c
    standIns: [node-agent]
    evidence: [301, 303, 304, 464]
  - id: update-west/settled/prod-c
    verdict: pass
    says: What Sveltos deploys to prod-c settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: update-west
    cluster: prod-c
    standIns: [drift-agent]
    evidence: [466]
  - id: update-west/gate
    verdict: pass
    says: The targets of update-west pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: update-west
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 464, 474, 479, 481]
  - id: update-west/unlocked
    verdict: pass
    says: The approval of west/r2-85604630b1d1 follows the evidence that unlocked it.
    expected: first the gate of update-east opened, then the approval
    observed: the gate of update-east opened, and then release-managers approved
    step: update-west
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 208, 209, 210, 385, 406, 414, 415, 420, 422, 424, 426, 432]
  - id: update-west/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: update-west
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: update-west/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: update-west
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: update-west/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: update-west
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: updated/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: east/r2-673e1de97e3f
    observed: east/r2-673e1de97e3f, Provisioned and available
    step: updated
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [208, 209, 210, 385, 414]
  - id: updated/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: updated
    cluster: prod-a
    standIns: []
    evidence: [385, 386]
  - id: updated/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: updated
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: updated/revision/prod-b
    verdict: pass
    says: prod-b has exactly the planned revisions, and is healthy.
    expected: east/r2-673e1de97e3f
    observed: east/r2-673e1de97e3f, Provisioned and available
    step: updated
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 406, 415]
  - id: updated/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: updated
    cluster: prod-b
    standIns: []
    evidence: [406, 407]
  - id: updated/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: updated
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: updated/revision/prod-c
    verdict: pass
    says: prod-c has exactly the planned revisions, and is healthy.
    expected: west/r2-85604630b1d1
    observed: west/r2-85604630b1d1, Provisioned and available
    step: updated
    cluster: prod-c
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 464, 474]
  - id: updated/value/prod-c
    verdict: pass
    says: background.replicas has its planned value on prod-c, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: updated
    cluster: prod-c
    standIns: []
    evidence: [464, 466]
  - id: updated/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: updated
    cluster: prod-c
    standIns: [heartbeat]
    evidence: []
  - id: updated/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "3 clusters: prod-a, prod-b on east/r2-673e1de97e3f; prod-c on west/r2-85604630b1d1"
    observed: "3 clusters: prod-a, prod-b on east/r2-673e1de97e3f; prod-c on west/r2-85604630b1d1"
    step: updated
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 208, 209, 210, 301, 303, 304, 385, 406, 414, 415, 464, 474]
  - id: updated/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: updated
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: updated/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: updated
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: updated/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: updated
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: roll-back/checks
    verdict: pass
    says: west/r3-38282616fc40 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: roll-back
    standIns: []
    evidence: [498]
  - id: roll-back/refused-before-approval
    verdict: pass
    says: "Publishing west/r3-38282616fc40 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r3-38282616fc40 in the registry
    observed: refused (west/r3-38282616fc40 has no approval); the registry answered 404
    step: roll-back
    standIns: []
    evidence: [499, 500]
  - id: roll-back/needs-own-approval
    verdict: pass
    says: The approval of west/r2-85604630b1d1 does not cover west/r3-38282616fc40.
    expected: a refusal while west/r2-85604630b1d1 stands approved
    observed: refused, although west/r2-85604630b1d1 was approved
    step: roll-back
    standIns: []
    evidence: [432, 499]
  - id: roll-back/approved
    verdict: pass
    says: Exactly west/r3-38282616fc40 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb by on-call
    observed: on-call approved sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb
    step: roll-back
    standIns: []
    evidence: [501]
  - id: roll-back/published
    verdict: pass
    says: Once approved, west/r3-38282616fc40 is published as an OCI artifact.
    expected: the registry has sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    observed: the registry has registry.fleetproof.svc:5000/revisions/west@sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    step: roll-back
    standIns: []
    evidence: [502, 503]
  - id: roll-back/new-digest
    verdict: pass
    says: west/r3-38282616fc40 is published at another digest than west/r2-85604630b1d1.
    expected: not sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
    observed: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    step: roll-back
    standIns: []
    evidence: [433, 502]
  - id: roll-back/applied
    verdict: pass
    says: west/r3-38282616fc40 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-west as in sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    observed: pulled intact; ClusterProfile addon-west is as planned
    step: roll-back
    standIns: []
    evidence: [504, 505, 506]
  - id: roll-back/selects
    verdict: pass
    says: Sveltos matches west/r3-38282616fc40 with the planned clusters, and with no other.
    expected: prod-c
    observed: prod-c
    step: roll-back
    standIns: [heartbeat]
    evidence: [505]
  - id: roll-back/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: roll-back
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [551]
  - id: roll-back/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of east/r2-673e1de97e3f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: roll-back
    cluster: prod-a
    standIns: [node-agent]
    evidence: [208, 209, 210, 385, 551]
  - id: roll-back/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: roll-back
    cluster: prod-a
    standIns: []
    evidence: [386, 551]
  - id: roll-back/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: roll-back
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [550]
  - id: roll-back/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of east/r2-673e1de97e3f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: roll-back
    cluster: prod-b
    standIns: [node-agent]
    evidence: [146, 147, 148, 406, 550]
  - id: roll-back/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: roll-back
    cluster: prod-b
    standIns: []
    evidence: [407, 550]
  - id: roll-back/provisioned/prod-c
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-c, for west/r3-38282616fc40.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: roll-back
    cluster: prod-c
    standIns: [heartbeat]
    evidence: [543]
  - id: roll-back/release/prod-c
    verdict: pass
    says: prod-c has the Helm releases of west/r3-38282616fc40, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: roll-back
    cluster: prod-c
    standIns: []
    evidence: [497, 536, 553]
  - id: roll-back/available/prod-c
    verdict: pass
    says: The workloads of west/r3-38282616fc40 are available on prod-c.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: roll-back
    cluster: prod-c
    standIns: [node-agent]
    evidence: [301, 303, 304, 533]
  - id: roll-back/settled/prod-c
    verdict: pass
    says: What Sveltos deploys to prod-c settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: roll-back
    cluster: prod-c
    standIns: [drift-agent]
    evidence: [536]
  - id: roll-back/gate
    verdict: pass
    says: The targets of roll-back pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: roll-back
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 533, 543, 548, 552]
  - id: roll-back/unlocked
    verdict: pass
    says: The approval of west/r3-38282616fc40 follows the evidence that unlocked it.
    expected: first the gate of update-west opened, then the approval
    observed: the gate of update-west opened, and then on-call approved
    step: roll-back
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 464, 474, 479, 481, 485, 501]
  - id: roll-back/returns-exactly
    verdict: pass
    says: west/r3-38282616fc40 is the very artifact that was published as west/r1-38282616fc40.
    expected: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    observed: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
    step: roll-back
    standIns: []
    evidence: [236, 502]
  - id: roll-back/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: roll-back
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: roll-back/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: roll-back
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: roll-back/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: roll-back
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: hold/placed
    verdict: pass
    says: A hold on prod-c is placed, by a declared team.
    expected: placed by on-call
    observed: "placed by on-call: Until the incident is understood"
    step: hold
    standIns: []
    evidence: [557]
  - id: hold/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: hold
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: hold/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: hold
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: hold/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: hold
    cluster: prod-c
    standIns: [heartbeat]
    evidence: []
  - id: hold/held/prod-c
    verdict: pass
    says: prod-c is held at west/r3-38282616fc40.
    expected: west/r3-38282616fc40 throughout, and no write by Sveltos
    observed: west/r3-38282616fc40, Provisioned and available; no write by Sveltos in the audit log
    step: hold
    cluster: prod-c
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 533, 543]
  - id: hold/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: hold
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: hold/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: hold
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: hold/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: hold
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: advance-east/checks
    verdict: pass
    says: east/r3-df1d1ae0216e passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: advance-east
    standIns: []
    evidence: [567]
  - id: advance-east/refused-before-approval
    verdict: pass
    says: "Publishing east/r3-df1d1ae0216e is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r3-df1d1ae0216e in the registry
    observed: refused (east/r3-df1d1ae0216e has no approval); the registry answered 404
    step: advance-east
    standIns: []
    evidence: [568, 569]
  - id: advance-east/needs-own-approval
    verdict: pass
    says: The approval of east/r2-673e1de97e3f does not cover east/r3-df1d1ae0216e.
    expected: a refusal while east/r2-673e1de97e3f stands approved
    observed: refused, although east/r2-673e1de97e3f was approved
    step: advance-east
    standIns: []
    evidence: [339, 568]
  - id: advance-east/approved
    verdict: pass
    says: Exactly east/r3-df1d1ae0216e is approved, by a declared approver, before it is published.
    expected: an approval of sha256:df1d1ae0216e1a8d7c10ad9c168b925d93e9c67e36b944c50cd936112cedd9c6 by release-managers
    observed: release-managers approved sha256:df1d1ae0216e1a8d7c10ad9c168b925d93e9c67e36b944c50cd936112cedd9c6
    step: advance-east
    standIns: []
    evidence: [570]
  - id: advance-east/published
    verdict: pass
    says: Once approved, east/r3-df1d1ae0216e is published as an OCI artifact.
    expected: the registry has sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
    observed: the registry has registry.fleetproof.svc:5000/revisions/east@sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
    step: advance-east
    standIns: []
    evidence: [571, 572]
  - id: advance-east/new-digest
    verdict: pass
    says: east/r3-df1d1ae0216e is published at another digest than east/r2-673e1de97e3f.
    expected: not sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
    observed: sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
    step: advance-east
    standIns: []
    evidence: [340, 571]
  - id: advance-east/applied
    verdict: pass
    says: east/r3-df1d1ae0216e is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-east as in sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
    observed: pulled intact; ClusterProfile addon-east is as planned
    step: advance-east
    standIns: []
    evidence: [573, 574, 575]
  - id: advance-east/selects
    verdict: pass
    says: Sveltos matches east/r3-df1d1ae0216e with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: advance-east
    standIns: [heartbeat]
    evidence: [575]
  - id: advance-east/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for east/r3-df1d1ae0216e.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 684ae0ea8428f985
    step: advance-east
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [650]
  - id: advance-east/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of east/r3-df1d1ae0216e, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: advance-east
    cluster: prod-a
    standIns: []
    evidence: [566, 628, 661]
  - id: advance-east/available/prod-a
    verdict: pass
    says: The workloads of east/r3-df1d1ae0216e are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 3/3; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: advance-east
    cluster: prod-a
    standIns: [node-agent]
    evidence: [208, 209, 210, 631]
  - id: advance-east/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: advance-east
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [628]
  - id: advance-east/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for east/r3-df1d1ae0216e.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 684ae0ea8428f985
    step: advance-east
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [651]
  - id: advance-east/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of east/r3-df1d1ae0216e, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: advance-east
    cluster: prod-b
    standIns: []
    evidence: [566, 638, 661]
  - id: advance-east/available/prod-b
    verdict: pass
    says: The workloads of east/r3-df1d1ae0216e are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 3/3; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: advance-east
    cluster: prod-b
    standIns: [node-agent]
    evidence: [146, 147, 148, 637]
  - id: advance-east/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: advance-east
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [638]
  - id: advance-east/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: advance-east
    cluster: prod-c
    standIns: [heartbeat]
    evidence: [660]
  - id: advance-east/stays-healthy/prod-c
    verdict: pass
    says: prod-c stays healthy throughout.
    expected: the content of west/r3-38282616fc40, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: advance-east
    cluster: prod-c
    standIns: [node-agent]
    evidence: [301, 303, 304, 533, 660]
  - id: advance-east/not-upgraded/prod-c
    verdict: pass
    says: No Helm release on prod-c is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 3
    step: advance-east
    cluster: prod-c
    standIns: []
    evidence: [536, 660]
  - id: advance-east/gate
    verdict: pass
    says: The targets of advance-east pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "2 of 2 passed"
    step: advance-east
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 208, 209, 210, 631, 637, 650, 651, 656, 658, 659]
  - id: advance-east/unlocked
    verdict: pass
    says: The approval of east/r3-df1d1ae0216e follows the evidence that unlocked it.
    expected: first the gate of roll-back opened, then the approval
    observed: the gate of roll-back opened, and then release-managers approved
    step: advance-east
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 533, 543, 548, 552, 554, 570]
  - id: advance-east/held/prod-c
    verdict: pass
    says: prod-c is held at west/r3-38282616fc40.
    expected: west/r3-38282616fc40 throughout, and no write by Sveltos
    observed: west/r3-38282616fc40, Provisioned and available; no write by Sveltos in the audit log
    step: advance-east
    cluster: prod-c
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 533, 543]
  - id: advance-east/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: advance-east
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: advance-east/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: advance-east
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: advance-east/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: advance-east
    cluster: prod-c
    standIns: []
    evidence: [39]
  - id: closing/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: east/r3-df1d1ae0216e
    observed: east/r3-df1d1ae0216e, Provisioned and available
    step: closing
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [208, 209, 210, 631, 650]
  - id: closing/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=3
    observed: background.replicas=3; spec.replicas=3
    step: closing
    cluster: prod-a
    standIns: []
    evidence: [628, 631]
  - id: closing/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/prod-b
    verdict: pass
    says: prod-b has exactly the planned revisions, and is healthy.
    expected: east/r3-df1d1ae0216e
    observed: east/r3-df1d1ae0216e, Provisioned and available
    step: closing
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 637, 651]
  - id: closing/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=3
    observed: background.replicas=3; spec.replicas=3
    step: closing
    cluster: prod-b
    standIns: []
    evidence: [637, 638]
  - id: closing/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/prod-c
    verdict: pass
    says: prod-c has exactly the planned revisions, and is healthy.
    expected: west/r3-38282616fc40
    observed: west/r3-38282616fc40, Provisioned and available
    step: closing
    cluster: prod-c
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 533, 543]
  - id: closing/value/prod-c
    verdict: pass
    says: background.replicas has its planned value on prod-c, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: closing
    cluster: prod-c
    standIns: []
    evidence: [533, 536]
  - id: closing/untouched/prod-c
    verdict: pass
    says: Sveltos writes nothing to prod-c during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: prod-c
    standIns: [heartbeat]
    evidence: []
  - id: closing/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "3 clusters: prod-a, prod-b on east/r3-df1d1ae0216e; prod-c held at west/r3-38282616fc40"
    observed: "3 clusters: prod-a, prod-b on east/r3-df1d1ae0216e; prod-c held at west/r3-38282616fc40"
    step: closing
    standIns: [heartbeat, node-agent]
    evidence: [146, 147, 148, 208, 209, 210, 301, 303, 304, 533, 543, 631, 637, 650, 651]
  - id: closing/held/prod-c
    verdict: pass
    says: prod-c is held at west/r3-38282616fc40.
    expected: west/r3-38282616fc40 throughout, and no write by Sveltos
    observed: west/r3-38282616fc40, Provisioned and available; no write by Sveltos in the audit log
    step: closing
    cluster: prod-c
    standIns: [heartbeat, node-agent]
    evidence: [301, 303, 304, 533, 543]
  - id: closing/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: prod-a
    standIns: []
    evidence: [35]
  - id: closing/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: prod-b
    standIns: []
    evidence: [37]
  - id: closing/nothing-destroyed/prod-c
    verdict: pass
    says: Nothing on prod-c is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: prod-c
    standIns: []
    evidence: [39]

matrix:
  - {checkpoint: baseline, cluster: prod-a, environment: production, wave: update-east, expectedRevision: r1-80e9bc91e188, expectedValue: background.replicas=1, observed: "r1-80e9bc91e188, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: prod-b, environment: production, wave: update-east, expectedRevision: r1-80e9bc91e188, expectedValue: background.replicas=1, observed: "r1-80e9bc91e188, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: prod-c, environment: production, wave: update-west, expectedRevision: r1-38282616fc40, expectedValue: background.replicas=1, observed: "r1-38282616fc40, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: updated, cluster: prod-a, environment: production, wave: update-east, expectedRevision: r2-673e1de97e3f, expectedValue: background.replicas=2, observed: "r2-673e1de97e3f, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: updated, cluster: prod-b, environment: production, wave: update-east, expectedRevision: r2-673e1de97e3f, expectedValue: background.replicas=2, observed: "r2-673e1de97e3f, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: updated, cluster: prod-c, environment: production, wave: update-west, expectedRevision: r2-85604630b1d1, expectedValue: background.replicas=2, observed: "r2-85604630b1d1, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: closing, cluster: prod-a, environment: production, wave: advance-east, expectedRevision: r3-df1d1ae0216e, expectedValue: background.replicas=3, observed: "r3-df1d1ae0216e, Provisioned; background.replicas=3", verdict: pass}
  - {checkpoint: closing, cluster: prod-b, environment: production, wave: advance-east, expectedRevision: r3-df1d1ae0216e, expectedValue: background.replicas=3, observed: "r3-df1d1ae0216e, Provisioned; background.replicas=3", verdict: pass}
  - {checkpoint: closing, cluster: prod-c, environment: production, wave: roll-back, expectedRevision: r3-38282616fc40, expectedValue: background.replicas=1, observed: "r3-38282616fc40, Provisioned; background.replicas=1", verdict: pass}

changes:
  - step: install-east
    clusters:
      - prod-a
      - prod-b
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: install-west
    clusters:
      - prod-c
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: update-east
    clusters:
      - prod-a
      - prod-b
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: update-west
    clusters:
      - prod-c
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: roll-back
    clusters:
      - prod-c
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 2, to: 1}]}
  - step: advance-east
    clusters:
      - prod-a
      - prod-b
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 2, to: 3}]}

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
  size: 3
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: prod-a, labels: {environment: production, region: east}, audited: true}
    - {name: prod-b, labels: {environment: production, region: east}, audited: true}
    - {name: prod-c, labels: {environment: production, region: west}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: east
    base: "../manifests/environments/addon.yaml"
    variant:
      set:
        metadata.name: addon-east
        spec.clusterSelector.matchLabels.region: east
    revisions:
      - name: r1-80e9bc91e188
        digest: sha256:80e9bc91e188c2805434ffad6cb9e456cbc1e5438608a305d124dc1583145c54
        ociDigest: sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
        file: "../manifests/environments/addon.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: east/r1-80e9bc91e188 has no approval
            step: install-east
            atMs: 34321
            evidence: 65
        approvals:
          - digest: sha256:80e9bc91e188c2805434ffad6cb9e456cbc1e5438608a305d124dc1583145c54
            by: release-managers
            step: install-east
            atMs: 34696
            evidence: 67
        published:
          - ociDigest: sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
            reference: registry.fleetproof.svc:5000/revisions/east@sha256:e53a5888685fef70692d628e05f2bf80d2b60249dfda991d373bb5bffbb58ac3
            step: install-east
            atMs: 35049
            evidence: 68
      - name: r2-673e1de97e3f
        digest: sha256:673e1de97e3fa536b609809d3c3bc70c81d053db74edf607b8bbc481d6502843
        ociDigest: sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
        change: second-replica
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: east/r2-673e1de97e3f has no approval
            step: update-east
            atMs: 74107
            evidence: 337
        approvals:
          - digest: sha256:673e1de97e3fa536b609809d3c3bc70c81d053db74edf607b8bbc481d6502843
            by: release-managers
            step: update-east
            atMs: 74120
            evidence: 339
        published:
          - ociDigest: sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
            reference: registry.fleetproof.svc:5000/revisions/east@sha256:76fd85c80d5943ff4140e0be779ac856e3bfb21cab0c2e80416ceb175755268d
            step: update-east
            atMs: 74221
            evidence: 340
      - name: r3-df1d1ae0216e
        digest: sha256:df1d1ae0216e1a8d7c10ad9c168b925d93e9c67e36b944c50cd936112cedd9c6
        ociDigest: sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
        change: third-replica
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: east/r3-df1d1ae0216e has no approval
            step: advance-east
            atMs: 116538
            evidence: 568
        approvals:
          - digest: sha256:df1d1ae0216e1a8d7c10ad9c168b925d93e9c67e36b944c50cd936112cedd9c6
            by: release-managers
            step: advance-east
            atMs: 116551
            evidence: 570
        published:
          - ociDigest: sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
            reference: registry.fleetproof.svc:5000/revisions/east@sha256:41180e39549e971af3f4adf12f6bc75fcdc3e937a2d9a158c2147fe22a862bb5
            step: advance-east
            atMs: 116699
            evidence: 571
    promotions:
      - revision: r1-80e9bc91e188
        file: "../manifests/environments/addon.yaml"
        step: install-east
        atMs: 35504
        evidence: 71
      - revision: r2-673e1de97e3f
        change: second-replica
        step: update-east
        atMs: 74245
        evidence: 343
      - revision: r3-df1d1ae0216e
        change: third-replica
        step: advance-east
        atMs: 116736
        evidence: 574
  - name: west
    base: "../manifests/environments/addon.yaml"
    variant:
      set:
        metadata.name: addon-west
        spec.clusterSelector.matchLabels.region: west
    revisions:
      - name: r1-38282616fc40
        digest: sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb
        ociDigest: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
        file: "../manifests/environments/addon.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: west/r1-38282616fc40 has no approval
            step: install-west
            atMs: 59975
            evidence: 233
        approvals:
          - digest: sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb
            by: release-managers
            step: install-west
            atMs: 60000
            evidence: 235
        published:
          - ociDigest: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
            reference: registry.fleetproof.svc:5000/revisions/west@sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
            step: install-west
            atMs: 60230
            evidence: 236
      - name: r2-85604630b1d1
        digest: sha256:85604630b1d102d34f34a7e565f9ecdf1e001c82a15ac212854643dc919b23e3
        ociDigest: sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
        change: second-replica
        promotedFrom: east/r2-673e1de97e3f
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: west/r2-85604630b1d1 has no approval
            step: update-west
            atMs: 87559
            evidence: 430
        approvals:
          - digest: sha256:85604630b1d102d34f34a7e565f9ecdf1e001c82a15ac212854643dc919b23e3
            by: release-managers
            step: update-west
            atMs: 87574
            evidence: 432
        published:
          - ociDigest: sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
            reference: registry.fleetproof.svc:5000/revisions/west@sha256:271b93e0bc082d0f935c454331f93680c726500c26be8042dbd1f595587e2649
            step: update-west
            atMs: 87596
            evidence: 433
      - name: r3-38282616fc40
        digest: sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb
        ociDigest: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
        returnsTo: west/r1-38282616fc40
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: west/r3-38282616fc40 has no approval
            step: roll-back
            atMs: 102318
            evidence: 499
        approvals:
          - digest: sha256:38282616fc4089d8f9ddccec1be2cfbdec06e7ea0093eebd68a7cc415a3db7cb
            by: on-call
            reason: Return to the known revision
            step: roll-back
            atMs: 102356
            evidence: 501
        published:
          - ociDigest: sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
            reference: registry.fleetproof.svc:5000/revisions/west@sha256:e543913d958b3a93d12d72eb60c7b03f96016648efdb1725f3f1cf9bf12e7875
            step: roll-back
            atMs: 102437
            evidence: 502
    promotions:
      - revision: r1-38282616fc40
        file: "../manifests/environments/addon.yaml"
        step: install-west
        atMs: 60264
        evidence: 239
      - revision: r2-85604630b1d1
        change: second-replica
        promotedFrom: east/r2-673e1de97e3f
        step: update-west
        atMs: 87790
        evidence: 437
      - revision: r3-38282616fc40
        returnsTo: west/r1-38282616fc40
        step: roll-back
        atMs: 103054
        evidence: 506

phases:
  - {name: prepare, atMs: 3, durationMs: 230}
  - {name: start, atMs: 233, durationMs: 33315, stalled: {ms: 283, parts: [etcd, registry, kube-apiserver-prod-a, kube-apiserver-prod-c, kube-apiserver-prod-b, kube-controller-manager-prod-a, kube-controller-manager-prod-b, kube-controller-manager-prod-c, kube-apiserver-management, addon-controller, kube-controller-manager-management, the stand-ins' process]}}
  - {name: step:install-east, atMs: 33548, durationMs: 26349, waitedMs: 23506, quietMs: 8, stalled: {ms: 107, parts: [etcd, registry, kube-apiserver-prod-a, kube-apiserver-prod-c, kube-apiserver-prod-b, kube-controller-manager-prod-a, kube-controller-manager-prod-b, kube-controller-manager-prod-c, kube-apiserver-management, addon-controller, kube-controller-manager-management, the stand-ins' process]}, outcome: settled}
  - {name: step:install-west, atMs: 59897, durationMs: 13947, waitedMs: 13141, quietMs: 4, outcome: settled}
  - {name: step:baseline, atMs: 73844, durationMs: 239, waitedMs: 3, quietMs: 2, outcome: settled}
  - {name: step:update-east, atMs: 74083, durationMs: 13408, waitedMs: 13072, quietMs: 3, outcome: settled}
  - {name: step:update-west, atMs: 87491, durationMs: 14250, waitedMs: 13144, quietMs: 43, outcome: settled}
  - {name: step:updated, atMs: 101741, durationMs: 511, waitedMs: 8, quietMs: 10, outcome: settled}
  - {name: step:roll-back, atMs: 102252, durationMs: 14112, waitedMs: 13084, quietMs: 2, outcome: settled}
  - {name: step:hold, atMs: 116364, durationMs: 147, waitedMs: 5, quietMs: 3, outcome: settled}
  - {name: step:advance-east, atMs: 116511, durationMs: 13490, waitedMs: 13121, quietMs: 4, outcome: settled}
  - {name: step:closing, atMs: 130001, durationMs: 145, waitedMs: 4, quietMs: 1, outcome: settled}
  - {name: teardown, atMs: 130146, durationMs: 239}

timeline:
  - {atMs: 34321, kind: refusal, cluster: management, step: install-east, text: publishing east/r1-80e9bc91e188 was refused, evidence: 65}
  - {atMs: 34696, kind: approval, cluster: management, step: install-east, text: release-managers approved east/r1-80e9bc91e188, evidence: 67}
  - {atMs: 35049, kind: publication, cluster: management, step: install-east, text: east/r1-80e9bc91e188 was published, evidence: 68}
  - {atMs: 35504, kind: delivery, cluster: management, step: install-east, text: east/r1-80e9bc91e188 was delivered, evidence: 71}
  - {atMs: 36187, untilMs: 41526, kind: change, cluster: prod-b, step: install-east, text: "21 writes by Sveltos", evidence: 95}
  - {atMs: 46368, untilMs: 54840, kind: change, cluster: prod-a, step: install-east, text: "16 writes by Sveltos", evidence: 160}
  - {atMs: 59615, kind: gate-opened, cluster: management, step: install-east, text: the gate of install-east opened, evidence: 223}
  - {atMs: 59975, kind: refusal, cluster: management, step: install-west, text: publishing west/r1-38282616fc40 was refused, evidence: 233}
  - {atMs: 60000, kind: approval, cluster: management, step: install-west, text: release-managers approved west/r1-38282616fc40, evidence: 235}
  - {atMs: 60230, kind: publication, cluster: management, step: install-west, text: west/r1-38282616fc40 was published, evidence: 236}
  - {atMs: 60264, kind: delivery, cluster: management, step: install-west, text: west/r1-38282616fc40 was delivered, evidence: 239}
  - {atMs: 60499, untilMs: 64236, kind: change, cluster: prod-c, step: install-west, text: "16 writes by Sveltos", evidence: 257}
  - {atMs: 73638, kind: gate-opened, cluster: management, step: install-west, text: the gate of install-west opened, evidence: 317}
  - {atMs: 74107, kind: refusal, cluster: management, step: update-east, text: publishing east/r2-673e1de97e3f was refused, evidence: 337}
  - {atMs: 74120, kind: approval, cluster: management, step: update-east, text: release-managers approved east/r2-673e1de97e3f, evidence: 339}
  - {atMs: 74221, kind: publication, cluster: management, step: update-east, text: east/r2-673e1de97e3f was published, evidence: 340}
  - {atMs: 74245, kind: delivery, cluster: management, step: update-east, text: east/r2-673e1de97e3f was delivered, evidence: 343}
  - {atMs: 74921, untilMs: 75939, kind: change, cluster: prod-a, step: update-east, text: "16 writes by Sveltos", evidence: 355}
  - {atMs: 75101, untilMs: 76333, kind: change, cluster: prod-b, step: update-east, text: "16 writes by Sveltos", evidence: 365}
  - {atMs: 87401, kind: gate-opened, cluster: management, step: update-east, text: the gate of update-east opened, evidence: 420}
  - {atMs: 87559, kind: refusal, cluster: management, step: update-west, text: publishing west/r2-85604630b1d1 was refused, evidence: 430}
  - {atMs: 87574, kind: approval, cluster: management, step: update-west, text: release-managers approved west/r2-85604630b1d1, evidence: 432}
  - {atMs: 87596, kind: publication, cluster: management, step: update-west, text: west/r2-85604630b1d1 was published, evidence: 433}
  - {atMs: 87790, kind: delivery, cluster: management, step: update-west, text: west/r2-85604630b1d1 was delivered, evidence: 437}
  - {atMs: 88019, untilMs: 88593, kind: change, cluster: prod-c, step: update-west, text: "16 writes by Sveltos", evidence: 444}
  - {atMs: 101105, kind: gate-opened, cluster: management, step: update-west, text: the gate of update-west opened, evidence: 479}
  - {atMs: 102318, kind: refusal, cluster: management, step: roll-back, text: publishing west/r3-38282616fc40 was refused, evidence: 499}
  - {atMs: 102356, kind: approval, cluster: management, step: roll-back, text: on-call approved west/r3-38282616fc40, evidence: 501}
  - {atMs: 102437, kind: publication, cluster: management, step: roll-back, text: west/r3-38282616fc40 was published, evidence: 502}
  - {atMs: 103054, kind: delivery, cluster: management, step: roll-back, text: west/r3-38282616fc40 was delivered, evidence: 506}
  - {atMs: 103321, untilMs: 105552, kind: change, cluster: prod-c, step: roll-back, text: "17 writes by Sveltos", evidence: 513}
  - {atMs: 116233, kind: gate-opened, cluster: management, step: roll-back, text: the gate of roll-back opened, evidence: 548}
  - {atMs: 116538, kind: refusal, cluster: management, step: advance-east, text: publishing east/r3-df1d1ae0216e was refused, evidence: 568}
  - {atMs: 116551, kind: approval, cluster: management, step: advance-east, text: release-managers approved east/r3-df1d1ae0216e, evidence: 570}
  - {atMs: 116699, kind: publication, cluster: management, step: advance-east, text: east/r3-df1d1ae0216e was published, evidence: 571}
  - {atMs: 116736, kind: delivery, cluster: management, step: advance-east, text: east/r3-df1d1ae0216e was delivered, evidence: 574}
  - {atMs: 117135, untilMs: 118317, kind: change, cluster: prod-b, step: advance-east, text: "17 writes by Sveltos", evidence: 586}
  - {atMs: 117144, untilMs: 118122, kind: change, cluster: prod-a, step: advance-east, text: "17 writes by Sveltos", evidence: 587}
  - {atMs: 129919, kind: gate-opened, cluster: management, step: advance-east, text: the gate of advance-east opened, evidence: 656}

evidence:
  records: 674
  files:
    - {path: evidence/plan.json, digest: sha256:ec711dfbe3ec371d7f42d6caace4d49dee9bc6a382d3894eec41833df64b4fa8}
    - {path: evidence/records.jsonl, digest: sha256:453fbc80166ce87b0e8ff00d8f8b6f8b3275be06b0877ff704182d6556ab6bfa}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
