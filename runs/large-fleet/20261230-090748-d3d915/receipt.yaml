# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "1518 of 1518 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: large-fleet
  description: An add-on goes to a large fleet in three gated waves, and drift is repaired on every cluster.
  digest: sha256:75b35d1255ecb26eb9432cdeec7dd0f8ed33922eb1ad2da025f605469e7e501e
  delivery: direct

run:
  id: "20261230-090748-d3d915"
  startedAt: "2026-12-30T09:07:48.126Z"
  durationMs: 328943
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: af7d9731d62e4242f7decf083da4c207de15a4f6
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: wave-1/checks
    verdict: pass
    says: addon/r1-6a877318cffb passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-1
    standIns: []
    evidence: [988]
  - id: wave-1/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-6a877318cffb is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-6a877318cffb in the registry
    observed: refused (addon/r1-6a877318cffb has no approval); the registry answered 404
    step: wave-1
    standIns: []
    evidence: [989, 990]
  - id: wave-1/approved
    verdict: pass
    says: Exactly addon/r1-6a877318cffb is approved, by a declared approver, before it is published.
    expected: an approval of sha256:6a877318cffbe9c6f34591f118cb2670c6e83ae54551b242d44e287535398211 by platform-team
    observed: platform-team approved sha256:6a877318cffbe9c6f34591f118cb2670c6e83ae54551b242d44e287535398211
    step: wave-1
    standIns: []
    evidence: [991]
  - id: wave-1/published
    verdict: pass
    says: Once approved, addon/r1-6a877318cffb is published as an OCI artifact.
    expected: the registry has sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
    step: wave-1
    standIns: []
    evidence: [992, 993]
  - id: wave-1/applied
    verdict: pass
    says: addon/r1-6a877318cffb is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
    observed: pulled intact; ClusterProfile addon is as planned
    step: wave-1
    standIns: []
    evidence: [994, 995, 996]
  - id: wave-1/selects
    verdict: pass
    says: Sveltos matches addon/r1-6a877318cffb with the planned clusters, and with no other.
    expected: canary
    observed: canary
    step: wave-1
    standIns: [heartbeat]
    evidence: [1008]
  - id: wave-1/provisioned/canary
    verdict: pass
    says: Sveltos reports Helm Provisioned on canary, for addon/r1-6a877318cffb.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-1
    cluster: canary
    standIns: [heartbeat]
    evidence: [1061]
  - id: wave-1/release/canary
    verdict: pass
    says: canary has the Helm releases of addon/r1-6a877318cffb, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-1
    cluster: canary
    standIns: []
    evidence: [987, 1044, 1225]
  - id: wave-1/available/canary
    verdict: pass
    says: The workloads of addon/r1-6a877318cffb are available on canary.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-1
    cluster: canary
    standIns: [node-agent]
    evidence: [1048, 1049, 1051, 1053]
  - id: wave-1/expect/canary
    verdict: pass
    says: Deployment addon/admission on canary is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-1
    cluster: canary
    standIns: [node-agent]
    evidence: [1053]
  - id: wave-1/settled/canary
    verdict: pass
    says: What Sveltos deploys to canary settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-1
    cluster: canary
    standIns: [drift-agent]
    evidence: [1044]
  - id: wave-1/untouched/early-01
    verdict: pass
    says: Sveltos writes nothing to early-01 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-01
    standIns: [heartbeat]
    evidence: [1145]
  - id: wave-1/untouched/early-02
    verdict: pass
    says: Sveltos writes nothing to early-02 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-02
    standIns: [heartbeat]
    evidence: [1146]
  - id: wave-1/untouched/early-03
    verdict: pass
    says: Sveltos writes nothing to early-03 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-03
    standIns: [heartbeat]
    evidence: [1148]
  - id: wave-1/untouched/early-04
    verdict: pass
    says: Sveltos writes nothing to early-04 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-04
    standIns: [heartbeat]
    evidence: [1149]
  - id: wave-1/untouched/early-05
    verdict: pass
    says: Sveltos writes nothing to early-05 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-05
    standIns: [heartbeat]
    evidence: [1151]
  - id: wave-1/untouched/early-06
    verdict: pass
    says: Sveltos writes nothing to early-06 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-06
    standIns: [heartbeat]
    evidence: [1147]
  - id: wave-1/untouched/early-07
    verdict: pass
    says: Sveltos writes nothing to early-07 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-07
    standIns: [heartbeat]
    evidence: [1150]
  - id: wave-1/untouched/early-08
    verdict: pass
    says: Sveltos writes nothing to early-08 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-08
    standIns: [heartbeat]
    evidence: [1153]
  - id: wave-1/untouched/early-09
    verdict: pass
    says: Sveltos writes nothing to early-09 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-09
    standIns: [heartbeat]
    evidence: [1154]
  - id: wave-1/untouched/early-10
    verdict: pass
    says: Sveltos writes nothing to early-10 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-10
    standIns: [heartbeat]
    evidence: [1155]
  - id: wave-1/untouched/early-11
    verdict: pass
    says: Sveltos writes nothing to early-11 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-11
    standIns: [heartbeat]
    evidence: [1156]
  - id: wave-1/untouched/early-12
    verdict: pass
    says: Sveltos writes nothing to early-12 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-12
    standIns: [heartbeat]
    evidence: [1157]
  - id: wave-1/untouched/early-13
    verdict: pass
    says: Sveltos writes nothing to early-13 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-13
    standIns: [heartbeat]
    evidence: [1158]
  - id: wave-1/untouched/early-14
    verdict: pass
    says: Sveltos writes nothing to early-14 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: early-14
    standIns: [heartbeat]
    evidence: [1159]
  - id: wave-1/untouched/broad-01
    verdict: pass
    says: Sveltos writes nothing to broad-01 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-01
    standIns: [heartbeat]
    evidence: [1160]
  - id: wave-1/untouched/broad-02
    verdict: pass
    says: Sveltos writes nothing to broad-02 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-02
    standIns: [heartbeat]
    evidence: [1164]
  - id: wave-1/untouched/broad-03
    verdict: pass
    says: Sveltos writes nothing to broad-03 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-03
    standIns: [heartbeat]
    evidence: [1162]
  - id: wave-1/untouched/broad-04
    verdict: pass
    says: Sveltos writes nothing to broad-04 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-04
    standIns: [heartbeat]
    evidence: [1163]
  - id: wave-1/untouched/broad-05
    verdict: pass
    says: Sveltos writes nothing to broad-05 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-05
    standIns: [heartbeat]
    evidence: [1161]
  - id: wave-1/untouched/broad-06
    verdict: pass
    says: Sveltos writes nothing to broad-06 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-06
    standIns: [heartbeat]
    evidence: [1165]
  - id: wave-1/untouched/broad-07
    verdict: pass
    says: Sveltos writes nothing to broad-07 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-07
    standIns: [heartbeat]
    evidence: [1169]
  - id: wave-1/untouched/broad-08
    verdict: pass
    says: Sveltos writes nothing to broad-08 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-08
    standIns: [heartbeat]
    evidence: [1166]
  - id: wave-1/untouched/broad-09
    verdict: pass
    says: Sveltos writes nothing to broad-09 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-09
    standIns: [heartbeat]
    evidence: [1168]
  - id: wave-1/untouched/broad-10
    verdict: pass
    says: Sveltos writes nothing to broad-10 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-10
    standIns: [heartbeat]
    evidence: [1170]
  - id: wave-1/untouched/broad-11
    verdict: pass
    says: Sveltos writes nothing to broad-11 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-11
    standIns: [heartbeat]
    evidence: [1167]
  - id: wave-1/untouched/broad-12
    verdict: pass
    says: Sveltos writes nothing to broad-12 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-12
    standIns: [heartbeat]
    evidence: [1171]
  - id: wave-1/untouched/broad-13
    verdict: pass
    says: Sveltos writes nothing to broad-13 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-13
    standIns: [heartbeat]
    evidence: [1172]
  - id: wave-1/untouched/broad-14
    verdict: pass
    says: Sveltos writes nothing to broad-14 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-14
    standIns: [heartbeat]
    evidence: [1174]
  - id: wave-1/untouched/broad-15
    verdict: pass
    says: Sveltos writes nothing to broad-15 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-15
    standIns: [heartbeat]
    evidence: [1175]
  - id: wave-1/untouched/broad-16
    verdict: pass
    says: Sveltos writes nothing to broad-16 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-16
    standIns: [heartbeat]
    evidence: [1177]
  - id: wave-1/untouched/broad-17
    verdict: pass
    says: Sveltos writes nothing to broad-17 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-17
    standIns: [heartbeat]
    evidence: [1173]
  - id: wave-1/untouched/broad-18
    verdict: pass
    says: Sveltos writes nothing to broad-18 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-18
    standIns: [heartbeat]
    evidence: [1176]
  - id: wave-1/untouched/broad-19
    verdict: pass
    says: Sveltos writes nothing to broad-19 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-19
    standIns: [heartbeat]
    evidence: [1178]
  - id: wave-1/untouched/broad-20
    verdict: pass
    says: Sveltos writes nothing to broad-20 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-20
    standIns: [heartbeat]
    evidence: [1179]
  - id: wave-1/untouched/broad-21
    verdict: pass
    says: Sveltos writes nothing to broad-21 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-21
    standIns: [heartbeat]
    evidence: [1181]
  - id: wave-1/untouched/broad-22
    verdict: pass
    says: Sveltos writes nothing to broad-22 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-22
    standIns: [heartbeat]
    evidence: [1180]
  - id: wave-1/untouched/broad-23
    verdict: pass
    says: Sveltos writes nothing to broad-23 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-23
    standIns: [heartbeat]
    evidence: [1182]
  - id: wave-1/untouched/broad-24
    verdict: pass
    says: Sveltos writes nothing to broad-24 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-24
    standIns: [heartbeat]
    evidence: [1184]
  - id: wave-1/untouched/broad-25
    verdict: pass
    says: Sveltos writes nothing to broad-25 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-25
    standIns: [heartbeat]
    evidence: [1183]
  - id: wave-1/untouched/broad-26
    verdict: pass
    says: Sveltos writes nothing to broad-26 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-26
    standIns: [heartbeat]
    evidence: [1187]
  - id: wave-1/untouched/broad-27
    verdict: pass
    says: Sveltos writes nothing to broad-27 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-27
    standIns: [heartbeat]
    evidence: [1186]
  - id: wave-1/untouched/broad-28
    verdict: pass
    says: Sveltos writes nothing to broad-28 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-28
    standIns: [heartbeat]
    evidence: [1185]
  - id: wave-1/untouched/broad-29
    verdict: pass
    says: Sveltos writes nothing to broad-29 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-29
    standIns: [heartbeat]
    evidence: [1188]
  - id: wave-1/untouched/broad-30
    verdict: pass
    says: Sveltos writes nothing to broad-30 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-30
    standIns: [heartbeat]
    evidence: [1189]
  - id: wave-1/untouched/broad-31
    verdict: pass
    says: Sveltos writes nothing to broad-31 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-31
    standIns: [heartbeat]
    evidence: [1190]
  - id: wave-1/untouched/broad-32
    verdict: pass
    says: Sveltos writes nothing to broad-32 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-32
    standIns: [heartbeat]
    evidence: [1191]
  - id: wave-1/untouched/broad-33
    verdict: pass
    says: Sveltos writes nothing to broad-33 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-33
    standIns: [heartbeat]
    evidence: [1192]
  - id: wave-1/untouched/broad-34
    verdict: pass
    says: Sveltos writes nothing to broad-34 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-34
    standIns: [heartbeat]
    evidence: [1193]
  - id: wave-1/untouched/broad-35
    verdict: pass
    says: Sveltos writes nothing to broad-35 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-35
    standIns: [heartbeat]
    evidence: [1194]
  - id: wave-1/untouched/broad-36
    verdict: pass
    says: Sveltos writes nothing to broad-36 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-36
    standIns: [heartbeat]
    evidence: [1195]
  - id: wave-1/untouched/broad-37
    verdict: pass
    says: Sveltos writes nothing to broad-37 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-37
    standIns: [heartbeat]
    evidence: [1196]
  - id: wave-1/untouched/broad-38
    verdict: pass
    says: Sveltos writes nothing to broad-38 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-38
    standIns: [heartbeat]
    evidence: [1197]
  - id: wave-1/untouched/broad-39
    verdict: pass
    says: Sveltos writes nothing to broad-39 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-39
    standIns: [heartbeat]
    evidence: [1199]
  - id: wave-1/untouched/broad-40
    verdict: pass
    says: Sveltos writes nothing to broad-40 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-40
    standIns: [heartbeat]
    evidence: [1200]
  - id: wave-1/untouched/broad-41
    verdict: pass
    says: Sveltos writes nothing to broad-41 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-41
    standIns: [heartbeat]
    evidence: [1201]
  - id: wave-1/untouched/broad-42
    verdict: pass
    says: Sveltos writes nothing to broad-42 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-42
    standIns: [heartbeat]
    evidence: [1202]
  - id: wave-1/untouched/broad-43
    verdict: pass
    says: Sveltos writes nothing to broad-43 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-43
    standIns: [heartbeat]
    evidence: [1198]
  - id: wave-1/untouched/broad-44
    verdict: pass
    says: Sveltos writes nothing to broad-44 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-44
    standIns: [heartbeat]
    evidence: [1204]
  - id: wave-1/untouched/broad-45
    verdict: pass
    says: Sveltos writes nothing to broad-45 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-45
    standIns: [heartbeat]
    evidence: [1203]
  - id: wave-1/untouched/broad-46
    verdict: pass
    says: Sveltos writes nothing to broad-46 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-46
    standIns: [heartbeat]
    evidence: [1205]
  - id: wave-1/untouched/broad-47
    verdict: pass
    says: Sveltos writes nothing to broad-47 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-47
    standIns: [heartbeat]
    evidence: [1206]
  - id: wave-1/untouched/broad-48
    verdict: pass
    says: Sveltos writes nothing to broad-48 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-48
    standIns: [heartbeat]
    evidence: [1208]
  - id: wave-1/untouched/broad-49
    verdict: pass
    says: Sveltos writes nothing to broad-49 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-49
    standIns: [heartbeat]
    evidence: [1207]
  - id: wave-1/untouched/broad-50
    verdict: pass
    says: Sveltos writes nothing to broad-50 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-50
    standIns: [heartbeat]
    evidence: [1210]
  - id: wave-1/untouched/broad-51
    verdict: pass
    says: Sveltos writes nothing to broad-51 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-51
    standIns: [heartbeat]
    evidence: [1209]
  - id: wave-1/untouched/broad-52
    verdict: pass
    says: Sveltos writes nothing to broad-52 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-52
    standIns: [heartbeat]
    evidence: [1212]
  - id: wave-1/untouched/broad-53
    verdict: pass
    says: Sveltos writes nothing to broad-53 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-53
    standIns: [heartbeat]
    evidence: [1211]
  - id: wave-1/untouched/broad-54
    verdict: pass
    says: Sveltos writes nothing to broad-54 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-54
    standIns: [heartbeat]
    evidence: [1213]
  - id: wave-1/untouched/broad-55
    verdict: pass
    says: Sveltos writes nothing to broad-55 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-55
    standIns: [heartbeat]
    evidence: [1214]
  - id: wave-1/untouched/broad-56
    verdict: pass
    says: Sveltos writes nothing to broad-56 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-56
    standIns: [heartbeat]
    evidence: [1215]
  - id: wave-1/untouched/broad-57
    verdict: pass
    says: Sveltos writes nothing to broad-57 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-57
    standIns: [heartbeat]
    evidence: [1216]
  - id: wave-1/untouched/broad-58
    verdict: pass
    says: Sveltos writes nothing to broad-58 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-58
    standIns: [heartbeat]
    evidence: [1217]
  - id: wave-1/untouched/broad-59
    verdict: pass
    says: Sveltos writes nothing to broad-59 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-59
    standIns: [heartbeat]
    evidence: [1219]
  - id: wave-1/untouched/broad-60
    verdict: pass
    says: Sveltos writes nothing to broad-60 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-60
    standIns: [heartbeat]
    evidence: [1218]
  - id: wave-1/untouched/broad-61
    verdict: pass
    says: Sveltos writes nothing to broad-61 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-61
    standIns: [heartbeat]
    evidence: [1222]
  - id: wave-1/untouched/broad-62
    verdict: pass
    says: Sveltos writes nothing to broad-62 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-62
    standIns: [heartbeat]
    evidence: [1220]
  - id: wave-1/untouched/broad-63
    verdict: pass
    says: Sveltos writes nothing to broad-63 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-63
    standIns: [heartbeat]
    evidence: [1221]
  - id: wave-1/untouched/broad-64
    verdict: pass
    says: Sveltos writes nothing to broad-64 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-64
    standIns: [heartbeat]
    evidence: [1224]
  - id: wave-1/untouched/broad-65
    verdict: pass
    says: Sveltos writes nothing to broad-65 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: broad-65
    standIns: [heartbeat]
    evidence: [1223]
  - id: wave-1/gate
    verdict: pass
    says: The targets of wave-1 pass its gate.
    expected: every target healthy within 480 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: wave-1
    standIns: [heartbeat, node-agent]
    evidence: [1048, 1049, 1051, 1053, 1061, 1143, 1152]
  - id: wave-1/nothing-destroyed/canary
    verdict: pass
    says: Nothing on canary is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: canary
    standIns: []
    evidence: [182]
  - id: wave-2/checks
    verdict: pass
    says: addon/r2-b90a1fff9377 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-2
    standIns: []
    evidence: [1230]
  - id: wave-2/changes-only
    verdict: pass
    says: addon/r2-b90a1fff9377 differs from addon/r1-6a877318cffb only where the scenario says.
    expected: changes at spec.clusterSelector, and nowhere else
    observed: changes at spec.clusterSelector.matchExpressions[0].values[1]
    step: wave-2
    standIns: []
    evidence: [1230]
  - id: wave-2/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-b90a1fff9377 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-b90a1fff9377 in the registry
    observed: refused (addon/r2-b90a1fff9377 has no approval); the registry answered 404
    step: wave-2
    standIns: []
    evidence: [1231, 1232]
  - id: wave-2/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-6a877318cffb does not cover addon/r2-b90a1fff9377.
    expected: a refusal while addon/r1-6a877318cffb stands approved
    observed: refused, although addon/r1-6a877318cffb was approved
    step: wave-2
    standIns: []
    evidence: [991, 1231]
  - id: wave-2/approved
    verdict: pass
    says: Exactly addon/r2-b90a1fff9377 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:b90a1fff9377ee33671815aaf9cf50c3f6e5b7b4f7dd54b52b1d86d601757b9a by platform-team
    observed: platform-team approved sha256:b90a1fff9377ee33671815aaf9cf50c3f6e5b7b4f7dd54b52b1d86d601757b9a
    step: wave-2
    standIns: []
    evidence: [1233]
  - id: wave-2/published
    verdict: pass
    says: Once approved, addon/r2-b90a1fff9377 is published as an OCI artifact.
    expected: the registry has sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
    step: wave-2
    standIns: []
    evidence: [1234, 1235]
  - id: wave-2/new-digest
    verdict: pass
    says: addon/r2-b90a1fff9377 is published at another digest than addon/r1-6a877318cffb.
    expected: not sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
    observed: sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
    step: wave-2
    standIns: []
    evidence: [992, 1234]
  - id: wave-2/applied
    verdict: pass
    says: addon/r2-b90a1fff9377 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
    observed: pulled intact; ClusterProfile addon is as planned
    step: wave-2
    standIns: []
    evidence: [1236, 1237, 1238]
  - id: wave-2/selects
    verdict: pass
    says: Sveltos matches addon/r2-b90a1fff9377 with the planned clusters, and with no other.
    expected: canary, early-01, early-02, early-03, early-04, early-05, early-06, early-07, and 7 more
    observed: canary, early-01, early-02, early-03, early-04, early-05, early-06, early-07, and 7 more
    step: wave-2
    standIns: [heartbeat]
    evidence: [1372]
  - id: wave-2/untouched/canary
    verdict: pass
    says: Sveltos writes nothing to canary during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: canary
    standIns: [heartbeat]
    evidence: [2247]
  - id: wave-2/stays-healthy/canary
    verdict: pass
    says: canary stays healthy throughout.
    expected: the content of addon/r2-b90a1fff9377, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: canary
    standIns: [node-agent]
    evidence: [1048, 1049, 1051, 1053, 2247]
  - id: wave-2/not-upgraded/canary
    verdict: pass
    says: No Helm release on canary is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-2
    cluster: canary
    standIns: []
    evidence: [1044, 2247]
  - id: wave-2/provisioned/early-01
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-01, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-01
    standIns: [heartbeat]
    evidence: [2159]
  - id: wave-2/release/early-01
    verdict: pass
    says: early-01 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: early-01
    standIns: []
    evidence: [1229, 2064, 2327]
  - id: wave-2/available/early-01
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-01.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-01
    standIns: [node-agent]
    evidence: [1758, 1778, 1791, 1839]
  - id: wave-2/expect/early-01
    verdict: pass
    says: Deployment addon/admission on early-01 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-01
    standIns: [node-agent]
    evidence: [1839]
  - id: wave-2/settled/early-01
    verdict: pass
    says: What Sveltos deploys to early-01 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-2
    cluster: early-01
    standIns: [drift-agent]
    evidence: [1801, 2064]
  - id: wave-2/provisioned/early-02
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-02, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-02
    standIns: [heartbeat]
    evidence: [2160]
  - id: wave-2/release/early-02
    verdict: pass
    says: early-02 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-02
    standIns: []
    evidence: [1229, 2140, 2327]
  - id: wave-2/available/early-02
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-02.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-02
    standIns: [node-agent]
    evidence: [2145, 2147, 2148, 2150]
  - id: wave-2/expect/early-02
    verdict: pass
    says: Deployment addon/admission on early-02 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-02
    standIns: [node-agent]
    evidence: [2150]
  - id: wave-2/settled/early-02
    verdict: pass
    says: What Sveltos deploys to early-02 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-02
    standIns: [drift-agent]
    evidence: [2140]
  - id: wave-2/provisioned/early-03
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-03, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-03
    standIns: [heartbeat]
    evidence: [2006]
  - id: wave-2/release/early-03
    verdict: pass
    says: early-03 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-03
    standIns: []
    evidence: [1229, 1699, 2327]
  - id: wave-2/available/early-03
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-03.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-03
    standIns: [node-agent]
    evidence: [1688, 1696, 1698, 1729]
  - id: wave-2/expect/early-03
    verdict: pass
    says: Deployment addon/admission on early-03 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-03
    standIns: [node-agent]
    evidence: [1729]
  - id: wave-2/settled/early-03
    verdict: pass
    says: What Sveltos deploys to early-03 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-03
    standIns: [drift-agent]
    evidence: [1699]
  - id: wave-2/provisioned/early-04
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-04, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-04
    standIns: [heartbeat]
    evidence: [2161]
  - id: wave-2/release/early-04
    verdict: pass
    says: early-04 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: early-04
    standIns: []
    evidence: [1229, 2083, 2327]
  - id: wave-2/available/early-04
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-04.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-04
    standIns: [node-agent]
    evidence: [1888, 1890, 1892, 1894]
  - id: wave-2/expect/early-04
    verdict: pass
    says: Deployment addon/admission on early-04 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-04
    standIns: [node-agent]
    evidence: [1894]
  - id: wave-2/settled/early-04
    verdict: pass
    says: What Sveltos deploys to early-04 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-2
    cluster: early-04
    standIns: [drift-agent]
    evidence: [1886, 2083]
  - id: wave-2/provisioned/early-05
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-05, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-05
    standIns: [heartbeat]
    evidence: [1982]
  - id: wave-2/release/early-05
    verdict: pass
    says: early-05 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-05
    standIns: []
    evidence: [1229, 1614, 2327]
  - id: wave-2/available/early-05
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-05.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-05
    standIns: [node-agent]
    evidence: [1622, 1626, 1630, 1656]
  - id: wave-2/expect/early-05
    verdict: pass
    says: Deployment addon/admission on early-05 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-05
    standIns: [node-agent]
    evidence: [1656]
  - id: wave-2/settled/early-05
    verdict: pass
    says: What Sveltos deploys to early-05 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-05
    standIns: [drift-agent]
    evidence: [1614]
  - id: wave-2/provisioned/early-06
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-06, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-06
    standIns: [heartbeat]
    evidence: [1986]
  - id: wave-2/release/early-06
    verdict: pass
    says: early-06 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-06
    standIns: []
    evidence: [1229, 1765, 2327]
  - id: wave-2/available/early-06
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-06.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-06
    standIns: [node-agent]
    evidence: [1732, 1766, 1774, 1804]
  - id: wave-2/expect/early-06
    verdict: pass
    says: Deployment addon/admission on early-06 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-06
    standIns: [node-agent]
    evidence: [1804]
  - id: wave-2/settled/early-06
    verdict: pass
    says: What Sveltos deploys to early-06 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-06
    standIns: [drift-agent]
    evidence: [1765]
  - id: wave-2/provisioned/early-07
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-07, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-07
    standIns: [heartbeat]
    evidence: [1988]
  - id: wave-2/release/early-07
    verdict: pass
    says: early-07 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-07
    standIns: []
    evidence: [1229, 1909, 2327]
  - id: wave-2/available/early-07
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-07.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-07
    standIns: [node-agent]
    evidence: [1911, 1914, 1916, 1921]
  - id: wave-2/expect/early-07
    verdict: pass
    says: Deployment addon/admission on early-07 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-07
    standIns: [node-agent]
    evidence: [1921]
  - id: wave-2/settled/early-07
    verdict: pass
    says: What Sveltos deploys to early-07 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-07
    standIns: [drift-agent]
    evidence: [1909]
  - id: wave-2/provisioned/early-08
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-08, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-08
    standIns: [heartbeat]
    evidence: [2163]
  - id: wave-2/release/early-08
    verdict: pass
    says: early-08 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: early-08
    standIns: []
    evidence: [1229, 2080, 2327]
  - id: wave-2/available/early-08
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-08.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-08
    standIns: [node-agent]
    evidence: [1868, 1869, 1870, 1885]
  - id: wave-2/expect/early-08
    verdict: pass
    says: Deployment addon/admission on early-08 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-08
    standIns: [node-agent]
    evidence: [1885]
  - id: wave-2/settled/early-08
    verdict: pass
    says: What Sveltos deploys to early-08 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-2
    cluster: early-08
    standIns: [drift-agent]
    evidence: [1877, 2080]
  - id: wave-2/provisioned/early-09
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-09, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-09
    standIns: [heartbeat]
    evidence: [1973]
  - id: wave-2/release/early-09
    verdict: pass
    says: early-09 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-09
    standIns: []
    evidence: [1229, 1657, 2327]
  - id: wave-2/available/early-09
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-09.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-09
    standIns: [node-agent]
    evidence: [1660, 1661, 1663, 1665]
  - id: wave-2/expect/early-09
    verdict: pass
    says: Deployment addon/admission on early-09 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-09
    standIns: [node-agent]
    evidence: [1665]
  - id: wave-2/settled/early-09
    verdict: pass
    says: What Sveltos deploys to early-09 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-09
    standIns: [drift-agent]
    evidence: [1657]
  - id: wave-2/provisioned/early-10
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-10, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-10
    standIns: [heartbeat]
    evidence: [1974]
  - id: wave-2/release/early-10
    verdict: pass
    says: early-10 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-10
    standIns: []
    evidence: [1229, 1666, 2327]
  - id: wave-2/available/early-10
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-10.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-10
    standIns: [node-agent]
    evidence: [1668, 1669, 1670, 1673]
  - id: wave-2/expect/early-10
    verdict: pass
    says: Deployment addon/admission on early-10 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-10
    standIns: [node-agent]
    evidence: [1673]
  - id: wave-2/settled/early-10
    verdict: pass
    says: What Sveltos deploys to early-10 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-10
    standIns: [drift-agent]
    evidence: [1666]
  - id: wave-2/provisioned/early-11
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-11, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-11
    standIns: [heartbeat]
    evidence: [1981]
  - id: wave-2/release/early-11
    verdict: pass
    says: early-11 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-11
    standIns: []
    evidence: [1229, 1816, 2327]
  - id: wave-2/available/early-11
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-11.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-11
    standIns: [node-agent]
    evidence: [1823, 1824, 1825, 1857]
  - id: wave-2/expect/early-11
    verdict: pass
    says: Deployment addon/admission on early-11 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-11
    standIns: [node-agent]
    evidence: [1857]
  - id: wave-2/settled/early-11
    verdict: pass
    says: What Sveltos deploys to early-11 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-11
    standIns: [drift-agent]
    evidence: [1816]
  - id: wave-2/provisioned/early-12
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-12, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-12
    standIns: [heartbeat]
    evidence: [2158]
  - id: wave-2/release/early-12
    verdict: pass
    says: early-12 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: early-12
    standIns: []
    evidence: [1229, 2052, 2327]
  - id: wave-2/available/early-12
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-12.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-12
    standIns: [node-agent]
    evidence: [1777, 1784, 1789, 1796]
  - id: wave-2/expect/early-12
    verdict: pass
    says: Deployment addon/admission on early-12 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-12
    standIns: [node-agent]
    evidence: [1796]
  - id: wave-2/settled/early-12
    verdict: pass
    says: What Sveltos deploys to early-12 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-2
    cluster: early-12
    standIns: [drift-agent]
    evidence: [1785, 2052]
  - id: wave-2/provisioned/early-13
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-13, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-13
    standIns: [heartbeat]
    evidence: [1996]
  - id: wave-2/release/early-13
    verdict: pass
    says: early-13 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-2
    cluster: early-13
    standIns: []
    evidence: [1229, 1866, 2327]
  - id: wave-2/available/early-13
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-13.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-13
    standIns: [node-agent]
    evidence: [1871, 1872, 1873, 1876]
  - id: wave-2/expect/early-13
    verdict: pass
    says: Deployment addon/admission on early-13 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-13
    standIns: [node-agent]
    evidence: [1876]
  - id: wave-2/settled/early-13
    verdict: pass
    says: What Sveltos deploys to early-13 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: early-13
    standIns: [drift-agent]
    evidence: [1866]
  - id: wave-2/provisioned/early-14
    verdict: pass
    says: Sveltos reports Helm Provisioned on early-14, for addon/r2-b90a1fff9377.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-2
    cluster: early-14
    standIns: [heartbeat]
    evidence: [2162]
  - id: wave-2/release/early-14
    verdict: pass
    says: early-14 has the Helm releases of addon/r2-b90a1fff9377, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: early-14
    standIns: []
    evidence: [1229, 2093, 2327]
  - id: wave-2/available/early-14
    verdict: pass
    says: The workloads of addon/r2-b90a1fff9377 are available on early-14.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-2
    cluster: early-14
    standIns: [node-agent]
    evidence: [1723, 1763, 1764, 1805]
  - id: wave-2/expect/early-14
    verdict: pass
    says: Deployment addon/admission on early-14 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-2
    cluster: early-14
    standIns: [node-agent]
    evidence: [1805]
  - id: wave-2/settled/early-14
    verdict: pass
    says: What Sveltos deploys to early-14 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-2
    cluster: early-14
    standIns: [drift-agent]
    evidence: [1772, 2093]
  - id: wave-2/untouched/broad-01
    verdict: pass
    says: Sveltos writes nothing to broad-01 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-01
    standIns: [heartbeat]
    evidence: [2261]
  - id: wave-2/untouched/broad-02
    verdict: pass
    says: Sveltos writes nothing to broad-02 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-02
    standIns: [heartbeat]
    evidence: [2263]
  - id: wave-2/untouched/broad-03
    verdict: pass
    says: Sveltos writes nothing to broad-03 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-03
    standIns: [heartbeat]
    evidence: [2265]
  - id: wave-2/untouched/broad-04
    verdict: pass
    says: Sveltos writes nothing to broad-04 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-04
    standIns: [heartbeat]
    evidence: [2264]
  - id: wave-2/untouched/broad-05
    verdict: pass
    says: Sveltos writes nothing to broad-05 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-05
    standIns: [heartbeat]
    evidence: [2268]
  - id: wave-2/untouched/broad-06
    verdict: pass
    says: Sveltos writes nothing to broad-06 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-06
    standIns: [heartbeat]
    evidence: [2266]
  - id: wave-2/untouched/broad-07
    verdict: pass
    says: Sveltos writes nothing to broad-07 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-07
    standIns: [heartbeat]
    evidence: [2267]
  - id: wave-2/untouched/broad-08
    verdict: pass
    says: Sveltos writes nothing to broad-08 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-08
    standIns: [heartbeat]
    evidence: [2269]
  - id: wave-2/untouched/broad-09
    verdict: pass
    says: Sveltos writes nothing to broad-09 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-09
    standIns: [heartbeat]
    evidence: [2277]
  - id: wave-2/untouched/broad-10
    verdict: pass
    says: Sveltos writes nothing to broad-10 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-10
    standIns: [heartbeat]
    evidence: [2272]
  - id: wave-2/untouched/broad-11
    verdict: pass
    says: Sveltos writes nothing to broad-11 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-11
    standIns: [heartbeat]
    evidence: [2273]
  - id: wave-2/untouched/broad-12
    verdict: pass
    says: Sveltos writes nothing to broad-12 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-12
    standIns: [heartbeat]
    evidence: [2274]
  - id: wave-2/untouched/broad-13
    verdict: pass
    says: Sveltos writes nothing to broad-13 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-13
    standIns: [heartbeat]
    evidence: [2275]
  - id: wave-2/untouched/broad-14
    verdict: pass
    says: Sveltos writes nothing to broad-14 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-14
    standIns: [heartbeat]
    evidence: [2276]
  - id: wave-2/untouched/broad-15
    verdict: pass
    says: Sveltos writes nothing to broad-15 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-15
    standIns: [heartbeat]
    evidence: [2270]
  - id: wave-2/untouched/broad-16
    verdict: pass
    says: Sveltos writes nothing to broad-16 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-16
    standIns: [heartbeat]
    evidence: [2271]
  - id: wave-2/untouched/broad-17
    verdict: pass
    says: Sveltos writes nothing to broad-17 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-17
    standIns: [heartbeat]
    evidence: [2278]
  - id: wave-2/untouched/broad-18
    verdict: pass
    says: Sveltos writes nothing to broad-18 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-18
    standIns: [heartbeat]
    evidence: [2279]
  - id: wave-2/untouched/broad-19
    verdict: pass
    says: Sveltos writes nothing to broad-19 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-19
    standIns: [heartbeat]
    evidence: [2280]
  - id: wave-2/untouched/broad-20
    verdict: pass
    says: Sveltos writes nothing to broad-20 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-20
    standIns: [heartbeat]
    evidence: [2282]
  - id: wave-2/untouched/broad-21
    verdict: pass
    says: Sveltos writes nothing to broad-21 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-21
    standIns: [heartbeat]
    evidence: [2281]
  - id: wave-2/untouched/broad-22
    verdict: pass
    says: Sveltos writes nothing to broad-22 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-22
    standIns: [heartbeat]
    evidence: [2285]
  - id: wave-2/untouched/broad-23
    verdict: pass
    says: Sveltos writes nothing to broad-23 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-23
    standIns: [heartbeat]
    evidence: [2284]
  - id: wave-2/untouched/broad-24
    verdict: pass
    says: Sveltos writes nothing to broad-24 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-24
    standIns: [heartbeat]
    evidence: [2283]
  - id: wave-2/untouched/broad-25
    verdict: pass
    says: Sveltos writes nothing to broad-25 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-25
    standIns: [heartbeat]
    evidence: [2286]
  - id: wave-2/untouched/broad-26
    verdict: pass
    says: Sveltos writes nothing to broad-26 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-26
    standIns: [heartbeat]
    evidence: [2287]
  - id: wave-2/untouched/broad-27
    verdict: pass
    says: Sveltos writes nothing to broad-27 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-27
    standIns: [heartbeat]
    evidence: [2288]
  - id: wave-2/untouched/broad-28
    verdict: pass
    says: Sveltos writes nothing to broad-28 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-28
    standIns: [heartbeat]
    evidence: [2291]
  - id: wave-2/untouched/broad-29
    verdict: pass
    says: Sveltos writes nothing to broad-29 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-29
    standIns: [heartbeat]
    evidence: [2290]
  - id: wave-2/untouched/broad-30
    verdict: pass
    says: Sveltos writes nothing to broad-30 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-30
    standIns: [heartbeat]
    evidence: [2289]
  - id: wave-2/untouched/broad-31
    verdict: pass
    says: Sveltos writes nothing to broad-31 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-31
    standIns: [heartbeat]
    evidence: [2292]
  - id: wave-2/untouched/broad-32
    verdict: pass
    says: Sveltos writes nothing to broad-32 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-32
    standIns: [heartbeat]
    evidence: [2293]
  - id: wave-2/untouched/broad-33
    verdict: pass
    says: Sveltos writes nothing to broad-33 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-33
    standIns: [heartbeat]
    evidence: [2296]
  - id: wave-2/untouched/broad-34
    verdict: pass
    says: Sveltos writes nothing to broad-34 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-34
    standIns: [heartbeat]
    evidence: [2299]
  - id: wave-2/untouched/broad-35
    verdict: pass
    says: Sveltos writes nothing to broad-35 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-35
    standIns: [heartbeat]
    evidence: [2294]
  - id: wave-2/untouched/broad-36
    verdict: pass
    says: Sveltos writes nothing to broad-36 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-36
    standIns: [heartbeat]
    evidence: [2295]
  - id: wave-2/untouched/broad-37
    verdict: pass
    says: Sveltos writes nothing to broad-37 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-37
    standIns: [heartbeat]
    evidence: [2298]
  - id: wave-2/untouched/broad-38
    verdict: pass
    says: Sveltos writes nothing to broad-38 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-38
    standIns: [heartbeat]
    evidence: [2297]
  - id: wave-2/untouched/broad-39
    verdict: pass
    says: Sveltos writes nothing to broad-39 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-39
    standIns: [heartbeat]
    evidence: [2305]
  - id: wave-2/untouched/broad-40
    verdict: pass
    says: Sveltos writes nothing to broad-40 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-40
    standIns: [heartbeat]
    evidence: [2300]
  - id: wave-2/untouched/broad-41
    verdict: pass
    says: Sveltos writes nothing to broad-41 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-41
    standIns: [heartbeat]
    evidence: [2301]
  - id: wave-2/untouched/broad-42
    verdict: pass
    says: Sveltos writes nothing to broad-42 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-42
    standIns: [heartbeat]
    evidence: [2302]
  - id: wave-2/untouched/broad-43
    verdict: pass
    says: Sveltos writes nothing to broad-43 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-43
    standIns: [heartbeat]
    evidence: [2303]
  - id: wave-2/untouched/broad-44
    verdict: pass
    says: Sveltos writes nothing to broad-44 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-44
    standIns: [heartbeat]
    evidence: [2304]
  - id: wave-2/untouched/broad-45
    verdict: pass
    says: Sveltos writes nothing to broad-45 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-45
    standIns: [heartbeat]
    evidence: [2306]
  - id: wave-2/untouched/broad-46
    verdict: pass
    says: Sveltos writes nothing to broad-46 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-46
    standIns: [heartbeat]
    evidence: [2307]
  - id: wave-2/untouched/broad-47
    verdict: pass
    says: Sveltos writes nothing to broad-47 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-47
    standIns: [heartbeat]
    evidence: [2309]
  - id: wave-2/untouched/broad-48
    verdict: pass
    says: Sveltos writes nothing to broad-48 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-48
    standIns: [heartbeat]
    evidence: [2308]
  - id: wave-2/untouched/broad-49
    verdict: pass
    says: Sveltos writes nothing to broad-49 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-49
    standIns: [heartbeat]
    evidence: [2311]
  - id: wave-2/untouched/broad-50
    verdict: pass
    says: Sveltos writes nothing to broad-50 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-50
    standIns: [heartbeat]
    evidence: [2310]
  - id: wave-2/untouched/broad-51
    verdict: pass
    says: Sveltos writes nothing to broad-51 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-51
    standIns: [heartbeat]
    evidence: [2313]
  - id: wave-2/untouched/broad-52
    verdict: pass
    says: Sveltos writes nothing to broad-52 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-52
    standIns: [heartbeat]
    evidence: [2312]
  - id: wave-2/untouched/broad-53
    verdict: pass
    says: Sveltos writes nothing to broad-53 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-53
    standIns: [heartbeat]
    evidence: [2315]
  - id: wave-2/untouched/broad-54
    verdict: pass
    says: Sveltos writes nothing to broad-54 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-54
    standIns: [heartbeat]
    evidence: [2314]
  - id: wave-2/untouched/broad-55
    verdict: pass
    says: Sveltos writes nothing to broad-55 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-55
    standIns: [heartbeat]
    evidence: [2317]
  - id: wave-2/untouched/broad-56
    verdict: pass
    says: Sveltos writes nothing to broad-56 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-56
    standIns: [heartbeat]
    evidence: [2316]
  - id: wave-2/untouched/broad-57
    verdict: pass
    says: Sveltos writes nothing to broad-57 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-57
    standIns: [heartbeat]
    evidence: [2318]
  - id: wave-2/untouched/broad-58
    verdict: pass
    says: Sveltos writes nothing to broad-58 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-58
    standIns: [heartbeat]
    evidence: [2319]
  - id: wave-2/untouched/broad-59
    verdict: pass
    says: Sveltos writes nothing to broad-59 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-59
    standIns: [heartbeat]
    evidence: [2320]
  - id: wave-2/untouched/broad-60
    verdict: pass
    says: Sveltos writes nothing to broad-60 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-60
    standIns: [heartbeat]
    evidence: [2321]
  - id: wave-2/untouched/broad-61
    verdict: pass
    says: Sveltos writes nothing to broad-61 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-61
    standIns: [heartbeat]
    evidence: [2322]
  - id: wave-2/untouched/broad-62
    verdict: pass
    says: Sveltos writes nothing to broad-62 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-62
    standIns: [heartbeat]
    evidence: [2323]
  - id: wave-2/untouched/broad-63
    verdict: pass
    says: Sveltos writes nothing to broad-63 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-63
    standIns: [heartbeat]
    evidence: [2324]
  - id: wave-2/untouched/broad-64
    verdict: pass
    says: Sveltos writes nothing to broad-64 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-64
    standIns: [heartbeat]
    evidence: [2325]
  - id: wave-2/untouched/broad-65
    verdict: pass
    says: Sveltos writes nothing to broad-65 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: broad-65
    standIns: [heartbeat]
    evidence: [2326]
  - id: wave-2/gate
    verdict: pass
    says: The targets of wave-2 pass its gate.
    expected: every target healthy within 480 s, then for 3 s without a break
    observed: "14 of 14 passed"
    step: wave-2
    standIns: [heartbeat, node-agent]
    evidence: [1688, 1696, 1698, 1729, 1758, 1778, 1791, 1839, 2006, 2145, 2147, 2148, 2150, 2159, 2160, 2245, 2251, 2252, 2254]
  - id: wave-2/unlocked
    verdict: pass
    says: The approval of addon/r2-b90a1fff9377 follows the evidence that unlocked it.
    expected: first the gate of wave-1 opened, then the approval
    observed: the gate of wave-1 opened, and then platform-team approved
    step: wave-2
    standIns: [heartbeat, node-agent]
    evidence: [1048, 1049, 1051, 1053, 1061, 1143, 1152, 1226, 1233]
  - id: wave-2/nothing-destroyed/canary
    verdict: pass
    says: Nothing on canary is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: canary
    standIns: []
    evidence: [182]
  - id: wave-2/nothing-destroyed/early-01
    verdict: pass
    says: Nothing on early-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-01
    standIns: []
    evidence: [184]
  - id: wave-2/nothing-destroyed/early-02
    verdict: pass
    says: Nothing on early-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-02
    standIns: []
    evidence: [186]
  - id: wave-2/nothing-destroyed/early-03
    verdict: pass
    says: Nothing on early-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-03
    standIns: []
    evidence: [188]
  - id: wave-2/nothing-destroyed/early-04
    verdict: pass
    says: Nothing on early-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-04
    standIns: []
    evidence: [190]
  - id: wave-2/nothing-destroyed/early-05
    verdict: pass
    says: Nothing on early-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-05
    standIns: []
    evidence: [192]
  - id: wave-2/nothing-destroyed/early-06
    verdict: pass
    says: Nothing on early-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-06
    standIns: []
    evidence: [194]
  - id: wave-2/nothing-destroyed/early-07
    verdict: pass
    says: Nothing on early-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-07
    standIns: []
    evidence: [253]
  - id: wave-2/nothing-destroyed/early-08
    verdict: pass
    says: Nothing on early-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-08
    standIns: []
    evidence: [294]
  - id: wave-2/nothing-destroyed/early-09
    verdict: pass
    says: Nothing on early-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-09
    standIns: []
    evidence: [296]
  - id: wave-2/nothing-destroyed/early-10
    verdict: pass
    says: Nothing on early-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-10
    standIns: []
    evidence: [298]
  - id: wave-2/nothing-destroyed/early-11
    verdict: pass
    says: Nothing on early-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-11
    standIns: []
    evidence: [300]
  - id: wave-2/nothing-destroyed/early-12
    verdict: pass
    says: Nothing on early-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-12
    standIns: []
    evidence: [302]
  - id: wave-2/nothing-destroyed/early-13
    verdict: pass
    says: Nothing on early-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-13
    standIns: []
    evidence: [304]
  - id: wave-2/nothing-destroyed/early-14
    verdict: pass
    says: Nothing on early-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: early-14
    standIns: []
    evidence: [306]
  - id: wave-3/checks
    verdict: pass
    says: addon/r3-f9d6805f175b passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-3
    standIns: []
    evidence: [2332]
  - id: wave-3/changes-only
    verdict: pass
    says: addon/r3-f9d6805f175b differs from addon/r2-b90a1fff9377 only where the scenario says.
    expected: changes at spec.clusterSelector, and nowhere else
    observed: changes at spec.clusterSelector.matchExpressions[0].values[2]
    step: wave-3
    standIns: []
    evidence: [2332]
  - id: wave-3/refused-before-approval
    verdict: pass
    says: "Publishing addon/r3-f9d6805f175b is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r3-f9d6805f175b in the registry
    observed: refused (addon/r3-f9d6805f175b has no approval); the registry answered 404
    step: wave-3
    standIns: []
    evidence: [2333, 2334]
  - id: wave-3/needs-own-approval
    verdict: pass
    says: The approval of addon/r2-b90a1fff9377 does not cover addon/r3-f9d6805f175b.
    expected: a refusal while addon/r2-b90a1fff9377 stands approved
    observed: refused, although addon/r2-b90a1fff9377 was approved
    step: wave-3
    standIns: []
    evidence: [1233, 2333]
  - id: wave-3/approved
    verdict: pass
    says: Exactly addon/r3-f9d6805f175b is approved, by a declared approver, before it is published.
    expected: an approval of sha256:f9d6805f175b8496ced6cb5f0912cfa5f0d27c3f842906d330c5a92c5392acea by release-managers
    observed: release-managers approved sha256:f9d6805f175b8496ced6cb5f0912cfa5f0d27c3f842906d330c5a92c5392acea
    step: wave-3
    standIns: []
    evidence: [2335]
  - id: wave-3/published
    verdict: pass
    says: Once approved, addon/r3-f9d6805f175b is published as an OCI artifact.
    expected: the registry has sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
    step: wave-3
    standIns: []
    evidence: [2336, 2337]
  - id: wave-3/new-digest
    verdict: pass
    says: addon/r3-f9d6805f175b is published at another digest than addon/r2-b90a1fff9377.
    expected: not sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
    observed: sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
    step: wave-3
    standIns: []
    evidence: [1234, 2336]
  - id: wave-3/applied
    verdict: pass
    says: addon/r3-f9d6805f175b is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
    observed: pulled intact; ClusterProfile addon is as planned
    step: wave-3
    standIns: []
    evidence: [2338, 2339, 2340]
  - id: wave-3/selects
    verdict: pass
    says: Sveltos matches addon/r3-f9d6805f175b with the planned clusters, and with no other.
    expected: canary, early-01, early-02, early-03, early-04, early-05, early-06, early-07, and 72 more
    observed: canary, early-01, early-02, early-03, early-04, early-05, early-06, early-07, and 72 more
    step: wave-3
    standIns: [heartbeat]
    evidence: [3612]
  - id: wave-3/untouched/canary
    verdict: pass
    says: Sveltos writes nothing to canary during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: canary
    standIns: [heartbeat]
    evidence: [6909]
  - id: wave-3/stays-healthy/canary
    verdict: pass
    says: canary stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: canary
    standIns: [node-agent]
    evidence: [1048, 1049, 1051, 1053, 6909]
  - id: wave-3/not-upgraded/canary
    verdict: pass
    says: No Helm release on canary is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: canary
    standIns: []
    evidence: [1044, 6909]
  - id: wave-3/untouched/early-01
    verdict: pass
    says: Sveltos writes nothing to early-01 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-01
    standIns: [heartbeat]
    evidence: [6908]
  - id: wave-3/stays-healthy/early-01
    verdict: pass
    says: early-01 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-01
    standIns: [node-agent]
    evidence: [1758, 1778, 1791, 1839, 6908]
  - id: wave-3/not-upgraded/early-01
    verdict: pass
    says: No Helm release on early-01 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: early-01
    standIns: []
    evidence: [2064, 6908]
  - id: wave-3/untouched/early-02
    verdict: pass
    says: Sveltos writes nothing to early-02 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-02
    standIns: [heartbeat]
    evidence: [6914]
  - id: wave-3/stays-healthy/early-02
    verdict: pass
    says: early-02 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-02
    standIns: [node-agent]
    evidence: [2145, 2147, 2148, 2150, 6914]
  - id: wave-3/not-upgraded/early-02
    verdict: pass
    says: No Helm release on early-02 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-02
    standIns: []
    evidence: [2140, 6914]
  - id: wave-3/untouched/early-03
    verdict: pass
    says: Sveltos writes nothing to early-03 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-03
    standIns: [heartbeat]
    evidence: [6910]
  - id: wave-3/stays-healthy/early-03
    verdict: pass
    says: early-03 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-03
    standIns: [node-agent]
    evidence: [1688, 1696, 1698, 1729, 6910]
  - id: wave-3/not-upgraded/early-03
    verdict: pass
    says: No Helm release on early-03 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-03
    standIns: []
    evidence: [1699, 6910]
  - id: wave-3/untouched/early-04
    verdict: pass
    says: Sveltos writes nothing to early-04 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-04
    standIns: [heartbeat]
    evidence: [6911]
  - id: wave-3/stays-healthy/early-04
    verdict: pass
    says: early-04 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-04
    standIns: [node-agent]
    evidence: [1888, 1890, 1892, 1894, 6911]
  - id: wave-3/not-upgraded/early-04
    verdict: pass
    says: No Helm release on early-04 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: early-04
    standIns: []
    evidence: [2083, 6911]
  - id: wave-3/untouched/early-05
    verdict: pass
    says: Sveltos writes nothing to early-05 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-05
    standIns: [heartbeat]
    evidence: [6913]
  - id: wave-3/stays-healthy/early-05
    verdict: pass
    says: early-05 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-05
    standIns: [node-agent]
    evidence: [1622, 1626, 1630, 1656, 6913]
  - id: wave-3/not-upgraded/early-05
    verdict: pass
    says: No Helm release on early-05 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-05
    standIns: []
    evidence: [1614, 6913]
  - id: wave-3/untouched/early-06
    verdict: pass
    says: Sveltos writes nothing to early-06 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-06
    standIns: [heartbeat]
    evidence: [6912]
  - id: wave-3/stays-healthy/early-06
    verdict: pass
    says: early-06 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-06
    standIns: [node-agent]
    evidence: [1732, 1766, 1774, 1804, 6912]
  - id: wave-3/not-upgraded/early-06
    verdict: pass
    says: No Helm release on early-06 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-06
    standIns: []
    evidence: [1765, 6912]
  - id: wave-3/untouched/early-07
    verdict: pass
    says: Sveltos writes nothing to early-07 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-07
    standIns: [heartbeat]
    evidence: [6915]
  - id: wave-3/stays-healthy/early-07
    verdict: pass
    says: early-07 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-07
    standIns: [node-agent]
    evidence: [1911, 1914, 1916, 1921, 6915]
  - id: wave-3/not-upgraded/early-07
    verdict: pass
    says: No Helm release on early-07 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-07
    standIns: []
    evidence: [1909, 6915]
  - id: wave-3/untouched/early-08
    verdict: pass
    says: Sveltos writes nothing to early-08 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-08
    standIns: [heartbeat]
    evidence: [6916]
  - id: wave-3/stays-healthy/early-08
    verdict: pass
    says: early-08 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-08
    standIns: [node-agent]
    evidence: [1868, 1869, 1870, 1885, 6916]
  - id: wave-3/not-upgraded/early-08
    verdict: pass
    says: No Helm release on early-08 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: early-08
    standIns: []
    evidence: [2080, 6916]
  - id: wave-3/untouched/early-09
    verdict: pass
    says: Sveltos writes nothing to early-09 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-09
    standIns: [heartbeat]
    evidence: [6917]
  - id: wave-3/stays-healthy/early-09
    verdict: pass
    says: early-09 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-09
    standIns: [node-agent]
    evidence: [1660, 1661, 1663, 1665, 6917]
  - id: wave-3/not-upgraded/early-09
    verdict: pass
    says: No Helm release on early-09 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-09
    standIns: []
    evidence: [1657, 6917]
  - id: wave-3/untouched/early-10
    verdict: pass
    says: Sveltos writes nothing to early-10 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-10
    standIns: [heartbeat]
    evidence: [6918]
  - id: wave-3/stays-healthy/early-10
    verdict: pass
    says: early-10 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-10
    standIns: [node-agent]
    evidence: [1668, 1669, 1670, 1673, 6918]
  - id: wave-3/not-upgraded/early-10
    verdict: pass
    says: No Helm release on early-10 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-10
    standIns: []
    evidence: [1666, 6918]
  - id: wave-3/untouched/early-11
    verdict: pass
    says: Sveltos writes nothing to early-11 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-11
    standIns: [heartbeat]
    evidence: [6920]
  - id: wave-3/stays-healthy/early-11
    verdict: pass
    says: early-11 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-11
    standIns: [node-agent]
    evidence: [1823, 1824, 1825, 1857, 6920]
  - id: wave-3/not-upgraded/early-11
    verdict: pass
    says: No Helm release on early-11 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-11
    standIns: []
    evidence: [1816, 6920]
  - id: wave-3/untouched/early-12
    verdict: pass
    says: Sveltos writes nothing to early-12 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-12
    standIns: [heartbeat]
    evidence: [6921]
  - id: wave-3/stays-healthy/early-12
    verdict: pass
    says: early-12 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-12
    standIns: [node-agent]
    evidence: [1777, 1784, 1789, 1796, 6921]
  - id: wave-3/not-upgraded/early-12
    verdict: pass
    says: No Helm release on early-12 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: early-12
    standIns: []
    evidence: [2052, 6921]
  - id: wave-3/untouched/early-13
    verdict: pass
    says: Sveltos writes nothing to early-13 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-13
    standIns: [heartbeat]
    evidence: [6919]
  - id: wave-3/stays-healthy/early-13
    verdict: pass
    says: early-13 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-13
    standIns: [node-agent]
    evidence: [1871, 1872, 1873, 1876, 6919]
  - id: wave-3/not-upgraded/early-13
    verdict: pass
    says: No Helm release on early-13 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-3
    cluster: early-13
    standIns: []
    evidence: [1866, 6919]
  - id: wave-3/untouched/early-14
    verdict: pass
    says: Sveltos writes nothing to early-14 during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: early-14
    standIns: [heartbeat]
    evidence: [6922]
  - id: wave-3/stays-healthy/early-14
    verdict: pass
    says: early-14 stays healthy throughout.
    expected: the content of addon/r3-f9d6805f175b, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: early-14
    standIns: [node-agent]
    evidence: [1723, 1763, 1764, 1805, 6922]
  - id: wave-3/not-upgraded/early-14
    verdict: pass
    says: No Helm release on early-14 is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: early-14
    standIns: []
    evidence: [2093, 6922]
  - id: wave-3/provisioned/broad-01
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-01, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-01
    standIns: [heartbeat]
    evidence: [6640]
  - id: wave-3/release/broad-01
    verdict: pass
    says: broad-01 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-01
    standIns: []
    evidence: [2331, 6362, 6988]
  - id: wave-3/available/broad-01
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-01.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-01
    standIns: [node-agent]
    evidence: [3463, 3500, 3510, 3542]
  - id: wave-3/expect/broad-01
    verdict: pass
    says: Deployment addon/admission on broad-01 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-01
    standIns: [node-agent]
    evidence: [3542]
  - id: wave-3/settled/broad-01
    verdict: pass
    says: What Sveltos deploys to broad-01 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-01
    standIns: [drift-agent]
    evidence: [3513, 6362]
  - id: wave-3/provisioned/broad-02
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-02, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-02
    standIns: [heartbeat]
    evidence: [6816]
  - id: wave-3/release/broad-02
    verdict: pass
    says: broad-02 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-02
    standIns: []
    evidence: [2331, 6627, 6988]
  - id: wave-3/available/broad-02
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-02.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-02
    standIns: [node-agent]
    evidence: [4716, 4725, 4726, 4731]
  - id: wave-3/expect/broad-02
    verdict: pass
    says: Deployment addon/admission on broad-02 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-02
    standIns: [node-agent]
    evidence: [4731]
  - id: wave-3/settled/broad-02
    verdict: pass
    says: What Sveltos deploys to broad-02 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-02
    standIns: [drift-agent]
    evidence: [4693, 6627]
  - id: wave-3/provisioned/broad-03
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-03, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-03
    standIns: [heartbeat]
    evidence: [6714]
  - id: wave-3/release/broad-03
    verdict: pass
    says: broad-03 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-03
    standIns: []
    evidence: [2331, 6361, 6988]
  - id: wave-3/available/broad-03
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-03.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-03
    standIns: [node-agent]
    evidence: [3762, 3763, 3764, 3768]
  - id: wave-3/expect/broad-03
    verdict: pass
    says: Deployment addon/admission on broad-03 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-03
    standIns: [node-agent]
    evidence: [3768]
  - id: wave-3/settled/broad-03
    verdict: pass
    says: What Sveltos deploys to broad-03 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-03
    standIns: [drift-agent]
    evidence: [3761, 6361]
  - id: wave-3/provisioned/broad-04
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-04, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-04
    standIns: [heartbeat]
    evidence: [6472]
  - id: wave-3/release/broad-04
    verdict: pass
    says: broad-04 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-04
    standIns: []
    evidence: [2331, 5371, 6988]
  - id: wave-3/available/broad-04
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-04.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-04
    standIns: [node-agent]
    evidence: [5379, 5411, 5412, 5420]
  - id: wave-3/expect/broad-04
    verdict: pass
    says: Deployment addon/admission on broad-04 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-04
    standIns: [node-agent]
    evidence: [5420]
  - id: wave-3/settled/broad-04
    verdict: pass
    says: What Sveltos deploys to broad-04 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-04
    standIns: [drift-agent]
    evidence: [5371]
  - id: wave-3/provisioned/broad-05
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-05, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-05
    standIns: [heartbeat]
    evidence: [5473]
  - id: wave-3/release/broad-05
    verdict: pass
    says: broad-05 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-05
    standIns: []
    evidence: [2331, 4278, 6988]
  - id: wave-3/available/broad-05
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-05.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-05
    standIns: [node-agent]
    evidence: [4266, 4277, 4280, 4286]
  - id: wave-3/expect/broad-05
    verdict: pass
    says: Deployment addon/admission on broad-05 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-05
    standIns: [node-agent]
    evidence: [4286]
  - id: wave-3/settled/broad-05
    verdict: pass
    says: What Sveltos deploys to broad-05 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-05
    standIns: [drift-agent]
    evidence: [4278]
  - id: wave-3/provisioned/broad-06
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-06, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-06
    standIns: [heartbeat]
    evidence: [5635]
  - id: wave-3/release/broad-06
    verdict: pass
    says: broad-06 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-06
    standIns: []
    evidence: [2331, 4865, 6988]
  - id: wave-3/available/broad-06
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-06.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-06
    standIns: [node-agent]
    evidence: [4855, 4859, 4864, 4885]
  - id: wave-3/expect/broad-06
    verdict: pass
    says: Deployment addon/admission on broad-06 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-06
    standIns: [node-agent]
    evidence: [4885]
  - id: wave-3/settled/broad-06
    verdict: pass
    says: What Sveltos deploys to broad-06 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-06
    standIns: [drift-agent]
    evidence: [4865]
  - id: wave-3/provisioned/broad-07
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-07, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-07
    standIns: [heartbeat]
    evidence: [6526]
  - id: wave-3/release/broad-07
    verdict: pass
    says: broad-07 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-07
    standIns: []
    evidence: [2331, 6180, 6988]
  - id: wave-3/available/broad-07
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-07.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-07
    standIns: [node-agent]
    evidence: [3389, 3393, 3411, 3465]
  - id: wave-3/expect/broad-07
    verdict: pass
    says: Deployment addon/admission on broad-07 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-07
    standIns: [node-agent]
    evidence: [3465]
  - id: wave-3/settled/broad-07
    verdict: pass
    says: What Sveltos deploys to broad-07 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-07
    standIns: [drift-agent]
    evidence: [3347, 6180]
  - id: wave-3/provisioned/broad-08
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-08, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-08
    standIns: [heartbeat]
    evidence: [6522]
  - id: wave-3/release/broad-08
    verdict: pass
    says: broad-08 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-08
    standIns: []
    evidence: [2331, 5528, 6988]
  - id: wave-3/available/broad-08
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-08.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-08
    standIns: [node-agent]
    evidence: [5542, 5543, 5545, 5581]
  - id: wave-3/expect/broad-08
    verdict: pass
    says: Deployment addon/admission on broad-08 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-08
    standIns: [node-agent]
    evidence: [5581]
  - id: wave-3/settled/broad-08
    verdict: pass
    says: What Sveltos deploys to broad-08 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-08
    standIns: [drift-agent]
    evidence: [5528]
  - id: wave-3/provisioned/broad-09
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-09, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-09
    standIns: [heartbeat]
    evidence: [6815]
  - id: wave-3/release/broad-09
    verdict: pass
    says: broad-09 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-09
    standIns: []
    evidence: [2331, 6711, 6988]
  - id: wave-3/available/broad-09
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-09.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-09
    standIns: [node-agent]
    evidence: [5713, 5714, 5726, 5742]
  - id: wave-3/expect/broad-09
    verdict: pass
    says: Deployment addon/admission on broad-09 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-09
    standIns: [node-agent]
    evidence: [5742]
  - id: wave-3/settled/broad-09
    verdict: pass
    says: What Sveltos deploys to broad-09 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-09
    standIns: [drift-agent]
    evidence: [5704, 6711]
  - id: wave-3/provisioned/broad-10
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-10, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-10
    standIns: [heartbeat]
    evidence: [5625]
  - id: wave-3/release/broad-10
    verdict: pass
    says: broad-10 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-10
    standIns: []
    evidence: [2331, 4822, 6988]
  - id: wave-3/available/broad-10
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-10.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-10
    standIns: [node-agent]
    evidence: [4854, 4856, 4861, 4877]
  - id: wave-3/expect/broad-10
    verdict: pass
    says: Deployment addon/admission on broad-10 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-10
    standIns: [node-agent]
    evidence: [4877]
  - id: wave-3/settled/broad-10
    verdict: pass
    says: What Sveltos deploys to broad-10 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-10
    standIns: [drift-agent]
    evidence: [4822]
  - id: wave-3/provisioned/broad-11
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-11, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-11
    standIns: [heartbeat]
    evidence: [5601]
  - id: wave-3/release/broad-11
    verdict: pass
    says: broad-11 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-11
    standIns: []
    evidence: [2331, 4721, 6988]
  - id: wave-3/available/broad-11
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-11.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-11
    standIns: [node-agent]
    evidence: [4729, 4732, 4734, 4736]
  - id: wave-3/expect/broad-11
    verdict: pass
    says: Deployment addon/admission on broad-11 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-11
    standIns: [node-agent]
    evidence: [4736]
  - id: wave-3/settled/broad-11
    verdict: pass
    says: What Sveltos deploys to broad-11 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-11
    standIns: [drift-agent]
    evidence: [4721]
  - id: wave-3/provisioned/broad-12
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-12, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-12
    standIns: [heartbeat]
    evidence: [5626]
  - id: wave-3/release/broad-12
    verdict: pass
    says: broad-12 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-12
    standIns: []
    evidence: [2331, 4695, 6988]
  - id: wave-3/available/broad-12
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-12.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-12
    standIns: [node-agent]
    evidence: [4674, 4712, 4713, 4728]
  - id: wave-3/expect/broad-12
    verdict: pass
    says: Deployment addon/admission on broad-12 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-12
    standIns: [node-agent]
    evidence: [4728]
  - id: wave-3/settled/broad-12
    verdict: pass
    says: What Sveltos deploys to broad-12 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-12
    standIns: [drift-agent]
    evidence: [4695]
  - id: wave-3/provisioned/broad-13
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-13, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-13
    standIns: [heartbeat]
    evidence: [5593]
  - id: wave-3/release/broad-13
    verdict: pass
    says: broad-13 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-13
    standIns: []
    evidence: [2331, 4511, 6988]
  - id: wave-3/available/broad-13
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-13.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-13
    standIns: [node-agent]
    evidence: [4496, 4518, 4520, 4529]
  - id: wave-3/expect/broad-13
    verdict: pass
    says: Deployment addon/admission on broad-13 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-13
    standIns: [node-agent]
    evidence: [4529]
  - id: wave-3/settled/broad-13
    verdict: pass
    says: What Sveltos deploys to broad-13 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-13
    standIns: [drift-agent]
    evidence: [4511]
  - id: wave-3/provisioned/broad-14
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-14, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-14
    standIns: [heartbeat]
    evidence: [6568]
  - id: wave-3/release/broad-14
    verdict: pass
    says: broad-14 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-14
    standIns: []
    evidence: [2331, 5452, 6988]
  - id: wave-3/available/broad-14
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-14.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-14
    standIns: [node-agent]
    evidence: [5454, 5459, 5460, 5468]
  - id: wave-3/expect/broad-14
    verdict: pass
    says: Deployment addon/admission on broad-14 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-14
    standIns: [node-agent]
    evidence: [5468]
  - id: wave-3/settled/broad-14
    verdict: pass
    says: What Sveltos deploys to broad-14 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-14
    standIns: [drift-agent]
    evidence: [5452]
  - id: wave-3/provisioned/broad-15
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-15, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-15
    standIns: [heartbeat]
    evidence: [6419]
  - id: wave-3/release/broad-15
    verdict: pass
    says: broad-15 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-15
    standIns: []
    evidence: [2331, 5215, 6988]
  - id: wave-3/available/broad-15
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-15.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-15
    standIns: [node-agent]
    evidence: [5208, 5213, 5214, 5221]
  - id: wave-3/expect/broad-15
    verdict: pass
    says: Deployment addon/admission on broad-15 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-15
    standIns: [node-agent]
    evidence: [5221]
  - id: wave-3/settled/broad-15
    verdict: pass
    says: What Sveltos deploys to broad-15 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-15
    standIns: [drift-agent]
    evidence: [5215]
  - id: wave-3/provisioned/broad-16
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-16, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-16
    standIns: [heartbeat]
    evidence: [6794]
  - id: wave-3/release/broad-16
    verdict: pass
    says: broad-16 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-16
    standIns: []
    evidence: [2331, 6430, 6988]
  - id: wave-3/available/broad-16
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-16.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-16
    standIns: [node-agent]
    evidence: [3860, 3861, 3868, 3890]
  - id: wave-3/expect/broad-16
    verdict: pass
    says: Deployment addon/admission on broad-16 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-16
    standIns: [node-agent]
    evidence: [3890]
  - id: wave-3/settled/broad-16
    verdict: pass
    says: What Sveltos deploys to broad-16 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-16
    standIns: [drift-agent]
    evidence: [3846, 6430]
  - id: wave-3/provisioned/broad-17
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-17, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-17
    standIns: [heartbeat]
    evidence: [4465]
  - id: wave-3/release/broad-17
    verdict: pass
    says: broad-17 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-17
    standIns: []
    evidence: [2331, 3687, 6988]
  - id: wave-3/available/broad-17
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-17.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-17
    standIns: [node-agent]
    evidence: [3672, 3690, 3692, 3717]
  - id: wave-3/expect/broad-17
    verdict: pass
    says: Deployment addon/admission on broad-17 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-17
    standIns: [node-agent]
    evidence: [3717]
  - id: wave-3/settled/broad-17
    verdict: pass
    says: What Sveltos deploys to broad-17 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-17
    standIns: [drift-agent]
    evidence: [3687]
  - id: wave-3/provisioned/broad-18
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-18, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-18
    standIns: [heartbeat]
    evidence: [6813]
  - id: wave-3/release/broad-18
    verdict: pass
    says: broad-18 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-18
    standIns: []
    evidence: [2331, 6510, 6988]
  - id: wave-3/available/broad-18
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-18.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-18
    standIns: [node-agent]
    evidence: [4408, 4412, 4421, 4434]
  - id: wave-3/expect/broad-18
    verdict: pass
    says: Deployment addon/admission on broad-18 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-18
    standIns: [node-agent]
    evidence: [4434]
  - id: wave-3/settled/broad-18
    verdict: pass
    says: What Sveltos deploys to broad-18 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-18
    standIns: [drift-agent]
    evidence: [4428, 6510]
  - id: wave-3/provisioned/broad-19
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-19, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-19
    standIns: [heartbeat]
    evidence: [6421]
  - id: wave-3/release/broad-19
    verdict: pass
    says: broad-19 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-19
    standIns: []
    evidence: [2331, 5997, 6988]
  - id: wave-3/available/broad-19
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-19.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-19
    standIns: [node-agent]
    evidence: [6027, 6028, 6030, 6040]
  - id: wave-3/expect/broad-19
    verdict: pass
    says: Deployment addon/admission on broad-19 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-19
    standIns: [node-agent]
    evidence: [6040]
  - id: wave-3/settled/broad-19
    verdict: pass
    says: What Sveltos deploys to broad-19 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-19
    standIns: [drift-agent]
    evidence: [5997]
  - id: wave-3/provisioned/broad-20
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-20, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-20
    standIns: [heartbeat]
    evidence: [4654]
  - id: wave-3/release/broad-20
    verdict: pass
    says: broad-20 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-20
    standIns: []
    evidence: [2331, 3855, 6988]
  - id: wave-3/available/broad-20
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-20.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-20
    standIns: [node-agent]
    evidence: [3849, 3851, 3862, 3903]
  - id: wave-3/expect/broad-20
    verdict: pass
    says: Deployment addon/admission on broad-20 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-20
    standIns: [node-agent]
    evidence: [3903]
  - id: wave-3/settled/broad-20
    verdict: pass
    says: What Sveltos deploys to broad-20 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-20
    standIns: [drift-agent]
    evidence: [3855]
  - id: wave-3/provisioned/broad-21
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-21, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-21
    standIns: [heartbeat]
    evidence: [4393]
  - id: wave-3/release/broad-21
    verdict: pass
    says: broad-21 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-21
    standIns: []
    evidence: [2331, 3606, 6988]
  - id: wave-3/available/broad-21
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-21.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-21
    standIns: [node-agent]
    evidence: [3583, 3614, 3616, 3618]
  - id: wave-3/expect/broad-21
    verdict: pass
    says: Deployment addon/admission on broad-21 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-21
    standIns: [node-agent]
    evidence: [3618]
  - id: wave-3/settled/broad-21
    verdict: pass
    says: What Sveltos deploys to broad-21 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-21
    standIns: [drift-agent]
    evidence: [3606]
  - id: wave-3/provisioned/broad-22
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-22, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-22
    standIns: [heartbeat]
    evidence: [4610]
  - id: wave-3/release/broad-22
    verdict: pass
    says: broad-22 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-22
    standIns: []
    evidence: [2331, 3725, 6988]
  - id: wave-3/available/broad-22
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-22.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-22
    standIns: [node-agent]
    evidence: [3723, 3724, 3732, 3748]
  - id: wave-3/expect/broad-22
    verdict: pass
    says: Deployment addon/admission on broad-22 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-22
    standIns: [node-agent]
    evidence: [3748]
  - id: wave-3/settled/broad-22
    verdict: pass
    says: What Sveltos deploys to broad-22 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-22
    standIns: [drift-agent]
    evidence: [3725]
  - id: wave-3/provisioned/broad-23
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-23, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-23
    standIns: [heartbeat]
    evidence: [6532]
  - id: wave-3/release/broad-23
    verdict: pass
    says: broad-23 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-23
    standIns: []
    evidence: [2331, 6201, 6988]
  - id: wave-3/available/broad-23
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-23.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-23
    standIns: [node-agent]
    evidence: [6209, 6213, 6214, 6219]
  - id: wave-3/expect/broad-23
    verdict: pass
    says: Deployment addon/admission on broad-23 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-23
    standIns: [node-agent]
    evidence: [6219]
  - id: wave-3/settled/broad-23
    verdict: pass
    says: What Sveltos deploys to broad-23 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-23
    standIns: [drift-agent]
    evidence: [6201]
  - id: wave-3/provisioned/broad-24
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-24, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-24
    standIns: [heartbeat]
    evidence: [4306]
  - id: wave-3/release/broad-24
    verdict: pass
    says: broad-24 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-24
    standIns: []
    evidence: [2331, 3407, 6988]
  - id: wave-3/available/broad-24
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-24.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-24
    standIns: [node-agent]
    evidence: [3383, 3396, 3405, 3409]
  - id: wave-3/expect/broad-24
    verdict: pass
    says: Deployment addon/admission on broad-24 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-24
    standIns: [node-agent]
    evidence: [3409]
  - id: wave-3/settled/broad-24
    verdict: pass
    says: What Sveltos deploys to broad-24 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-24
    standIns: [drift-agent]
    evidence: [3407]
  - id: wave-3/provisioned/broad-25
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-25, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-25
    standIns: [heartbeat]
    evidence: [6822]
  - id: wave-3/release/broad-25
    verdict: pass
    says: broad-25 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-25
    standIns: []
    evidence: [2331, 6743, 6988]
  - id: wave-3/available/broad-25
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-25.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-25
    standIns: [node-agent]
    evidence: [6257, 6258, 6260, 6263]
  - id: wave-3/expect/broad-25
    verdict: pass
    says: Deployment addon/admission on broad-25 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-25
    standIns: [node-agent]
    evidence: [6263]
  - id: wave-3/settled/broad-25
    verdict: pass
    says: What Sveltos deploys to broad-25 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-25
    standIns: [drift-agent]
    evidence: [6254, 6743]
  - id: wave-3/provisioned/broad-26
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-26, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-26
    standIns: [heartbeat]
    evidence: [4322]
  - id: wave-3/release/broad-26
    verdict: pass
    says: broad-26 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-26
    standIns: []
    evidence: [2331, 3436, 6988]
  - id: wave-3/available/broad-26
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-26.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-26
    standIns: [node-agent]
    evidence: [3376, 3434, 3441, 3459]
  - id: wave-3/expect/broad-26
    verdict: pass
    says: Deployment addon/admission on broad-26 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-26
    standIns: [node-agent]
    evidence: [3459]
  - id: wave-3/settled/broad-26
    verdict: pass
    says: What Sveltos deploys to broad-26 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-26
    standIns: [drift-agent]
    evidence: [3436]
  - id: wave-3/provisioned/broad-27
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-27, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-27
    standIns: [heartbeat]
    evidence: [6818]
  - id: wave-3/release/broad-27
    verdict: pass
    says: broad-27 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-27
    standIns: []
    evidence: [2331, 6753, 6988]
  - id: wave-3/available/broad-27
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-27.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-27
    standIns: [node-agent]
    evidence: [5927, 5935, 5939, 5943]
  - id: wave-3/expect/broad-27
    verdict: pass
    says: Deployment addon/admission on broad-27 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-27
    standIns: [node-agent]
    evidence: [5943]
  - id: wave-3/settled/broad-27
    verdict: pass
    says: What Sveltos deploys to broad-27 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-27
    standIns: [drift-agent]
    evidence: [5919, 6753]
  - id: wave-3/provisioned/broad-28
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-28, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-28
    standIns: [heartbeat]
    evidence: [4756]
  - id: wave-3/release/broad-28
    verdict: pass
    says: broad-28 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-28
    standIns: []
    evidence: [2331, 4270, 6988]
  - id: wave-3/available/broad-28
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-28.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-28
    standIns: [node-agent]
    evidence: [4291, 4292, 4295, 4305]
  - id: wave-3/expect/broad-28
    verdict: pass
    says: Deployment addon/admission on broad-28 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-28
    standIns: [node-agent]
    evidence: [4305]
  - id: wave-3/settled/broad-28
    verdict: pass
    says: What Sveltos deploys to broad-28 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-28
    standIns: [drift-agent]
    evidence: [4270]
  - id: wave-3/provisioned/broad-29
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-29, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-29
    standIns: [heartbeat]
    evidence: [4747]
  - id: wave-3/release/broad-29
    verdict: pass
    says: broad-29 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-29
    standIns: []
    evidence: [2331, 3795, 6988]
  - id: wave-3/available/broad-29
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-29.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-29
    standIns: [node-agent]
    evidence: [3796, 3806, 3810, 3837]
  - id: wave-3/expect/broad-29
    verdict: pass
    says: Deployment addon/admission on broad-29 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-29
    standIns: [node-agent]
    evidence: [3837]
  - id: wave-3/settled/broad-29
    verdict: pass
    says: What Sveltos deploys to broad-29 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-29
    standIns: [drift-agent]
    evidence: [3795]
  - id: wave-3/provisioned/broad-30
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-30, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-30
    standIns: [heartbeat]
    evidence: [6811]
  - id: wave-3/release/broad-30
    verdict: pass
    says: broad-30 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-30
    standIns: []
    evidence: [2331, 6456, 6988]
  - id: wave-3/available/broad-30
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-30.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-30
    standIns: [node-agent]
    evidence: [4497, 4499, 4512, 4521]
  - id: wave-3/expect/broad-30
    verdict: pass
    says: Deployment addon/admission on broad-30 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-30
    standIns: [node-agent]
    evidence: [4521]
  - id: wave-3/settled/broad-30
    verdict: pass
    says: What Sveltos deploys to broad-30 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-30
    standIns: [drift-agent]
    evidence: [4503, 6456]
  - id: wave-3/provisioned/broad-31
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-31, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-31
    standIns: [heartbeat]
    evidence: [6817]
  - id: wave-3/release/broad-31
    verdict: pass
    says: broad-31 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-31
    standIns: []
    evidence: [2331, 6628, 6988]
  - id: wave-3/available/broad-31
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-31.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-31
    standIns: [node-agent]
    evidence: [4562, 4568, 4570, 4597]
  - id: wave-3/expect/broad-31
    verdict: pass
    says: Deployment addon/admission on broad-31 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-31
    standIns: [node-agent]
    evidence: [4597]
  - id: wave-3/settled/broad-31
    verdict: pass
    says: What Sveltos deploys to broad-31 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-31
    standIns: [drift-agent]
    evidence: [4589, 6628]
  - id: wave-3/provisioned/broad-32
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-32, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-32
    standIns: [heartbeat]
    evidence: [6824]
  - id: wave-3/release/broad-32
    verdict: pass
    says: broad-32 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-32
    standIns: []
    evidence: [2331, 6779, 6988]
  - id: wave-3/available/broad-32
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-32.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-32
    standIns: [node-agent]
    evidence: [5762, 5763, 5765, 5774]
  - id: wave-3/expect/broad-32
    verdict: pass
    says: Deployment addon/admission on broad-32 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-32
    standIns: [node-agent]
    evidence: [5774]
  - id: wave-3/settled/broad-32
    verdict: pass
    says: What Sveltos deploys to broad-32 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-32
    standIns: [drift-agent]
    evidence: [5760, 6779]
  - id: wave-3/provisioned/broad-33
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-33, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-33
    standIns: [heartbeat]
    evidence: [6528]
  - id: wave-3/release/broad-33
    verdict: pass
    says: broad-33 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-33
    standIns: []
    evidence: [2331, 5341, 6988]
  - id: wave-3/available/broad-33
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-33.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-33
    standIns: [node-agent]
    evidence: [5361, 5363, 5364, 5390]
  - id: wave-3/expect/broad-33
    verdict: pass
    says: Deployment addon/admission on broad-33 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-33
    standIns: [node-agent]
    evidence: [5390]
  - id: wave-3/settled/broad-33
    verdict: pass
    says: What Sveltos deploys to broad-33 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-33
    standIns: [drift-agent]
    evidence: [5341]
  - id: wave-3/provisioned/broad-34
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-34, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-34
    standIns: [heartbeat]
    evidence: [6536]
  - id: wave-3/release/broad-34
    verdict: pass
    says: broad-34 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-34
    standIns: []
    evidence: [2331, 6154, 6988]
  - id: wave-3/available/broad-34
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-34.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-34
    standIns: [node-agent]
    evidence: [6147, 6157, 6158, 6171]
  - id: wave-3/expect/broad-34
    verdict: pass
    says: Deployment addon/admission on broad-34 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-34
    standIns: [node-agent]
    evidence: [6171]
  - id: wave-3/settled/broad-34
    verdict: pass
    says: What Sveltos deploys to broad-34 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-34
    standIns: [drift-agent]
    evidence: [6154]
  - id: wave-3/provisioned/broad-35
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-35, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-35
    standIns: [heartbeat]
    evidence: [6545]
  - id: wave-3/release/broad-35
    verdict: pass
    says: broad-35 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-35
    standIns: []
    evidence: [2331, 6309, 6988]
  - id: wave-3/available/broad-35
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-35.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-35
    standIns: [node-agent]
    evidence: [3369, 3395, 3414, 3439]
  - id: wave-3/expect/broad-35
    verdict: pass
    says: Deployment addon/admission on broad-35 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-35
    standIns: [node-agent]
    evidence: [3439]
  - id: wave-3/settled/broad-35
    verdict: pass
    says: What Sveltos deploys to broad-35 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-35
    standIns: [drift-agent]
    evidence: [3375, 6309]
  - id: wave-3/provisioned/broad-36
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-36, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-36
    standIns: [heartbeat]
    evidence: [5594]
  - id: wave-3/release/broad-36
    verdict: pass
    says: broad-36 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-36
    standIns: []
    evidence: [2331, 4566, 6988]
  - id: wave-3/available/broad-36
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-36.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-36
    standIns: [node-agent]
    evidence: [4583, 4586, 4587, 4598]
  - id: wave-3/expect/broad-36
    verdict: pass
    says: Deployment addon/admission on broad-36 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-36
    standIns: [node-agent]
    evidence: [4598]
  - id: wave-3/settled/broad-36
    verdict: pass
    says: What Sveltos deploys to broad-36 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-36
    standIns: [drift-agent]
    evidence: [4566]
  - id: wave-3/provisioned/broad-37
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-37, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-37
    standIns: [heartbeat]
    evidence: [6420]
  - id: wave-3/release/broad-37
    verdict: pass
    says: broad-37 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-37
    standIns: []
    evidence: [2331, 6037, 6988]
  - id: wave-3/available/broad-37
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-37.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-37
    standIns: [node-agent]
    evidence: [6042, 6043, 6045, 6052]
  - id: wave-3/expect/broad-37
    verdict: pass
    says: Deployment addon/admission on broad-37 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-37
    standIns: [node-agent]
    evidence: [6052]
  - id: wave-3/settled/broad-37
    verdict: pass
    says: What Sveltos deploys to broad-37 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-37
    standIns: [drift-agent]
    evidence: [6037]
  - id: wave-3/provisioned/broad-38
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-38, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-38
    standIns: [heartbeat]
    evidence: [6531]
  - id: wave-3/release/broad-38
    verdict: pass
    says: broad-38 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-38
    standIns: []
    evidence: [2331, 6220, 6988]
  - id: wave-3/available/broad-38
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-38.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-38
    standIns: [node-agent]
    evidence: [3268, 3284, 3285, 3297]
  - id: wave-3/expect/broad-38
    verdict: pass
    says: Deployment addon/admission on broad-38 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-38
    standIns: [node-agent]
    evidence: [3297]
  - id: wave-3/settled/broad-38
    verdict: pass
    says: What Sveltos deploys to broad-38 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-38
    standIns: [drift-agent]
    evidence: [3295, 6220]
  - id: wave-3/provisioned/broad-39
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-39, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-39
    standIns: [heartbeat]
    evidence: [6814]
  - id: wave-3/release/broad-39
    verdict: pass
    says: broad-39 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-39
    standIns: []
    evidence: [2331, 6578, 6988]
  - id: wave-3/available/broad-39
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-39.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-39
    standIns: [node-agent]
    evidence: [4506, 4507, 4509, 4519]
  - id: wave-3/expect/broad-39
    verdict: pass
    says: Deployment addon/admission on broad-39 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-39
    standIns: [node-agent]
    evidence: [4519]
  - id: wave-3/settled/broad-39
    verdict: pass
    says: What Sveltos deploys to broad-39 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-39
    standIns: [drift-agent]
    evidence: [4500, 6578]
  - id: wave-3/provisioned/broad-40
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-40, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-40
    standIns: [heartbeat]
    evidence: [6530]
  - id: wave-3/release/broad-40
    verdict: pass
    says: broad-40 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-40
    standIns: []
    evidence: [2331, 5296, 6988]
  - id: wave-3/available/broad-40
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-40.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-40
    standIns: [node-agent]
    evidence: [5306, 5309, 5310, 5318]
  - id: wave-3/expect/broad-40
    verdict: pass
    says: Deployment addon/admission on broad-40 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-40
    standIns: [node-agent]
    evidence: [5318]
  - id: wave-3/settled/broad-40
    verdict: pass
    says: What Sveltos deploys to broad-40 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-40
    standIns: [drift-agent]
    evidence: [5296]
  - id: wave-3/provisioned/broad-41
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-41, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-41
    standIns: [heartbeat]
    evidence: [5631]
  - id: wave-3/release/broad-41
    verdict: pass
    says: broad-41 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-41
    standIns: []
    evidence: [2331, 4851, 6988]
  - id: wave-3/available/broad-41
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-41.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-41
    standIns: [node-agent]
    evidence: [4870, 4871, 4873, 4891]
  - id: wave-3/expect/broad-41
    verdict: pass
    says: Deployment addon/admission on broad-41 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-41
    standIns: [node-agent]
    evidence: [4891]
  - id: wave-3/settled/broad-41
    verdict: pass
    says: What Sveltos deploys to broad-41 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-41
    standIns: [drift-agent]
    evidence: [4851]
  - id: wave-3/provisioned/broad-42
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-42, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-42
    standIns: [heartbeat]
    evidence: [4848]
  - id: wave-3/release/broad-42
    verdict: pass
    says: broad-42 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-42
    standIns: []
    evidence: [2331, 4374, 6988]
  - id: wave-3/available/broad-42
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-42.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-42
    standIns: [node-agent]
    evidence: [4372, 4375, 4381, 4392]
  - id: wave-3/expect/broad-42
    verdict: pass
    says: Deployment addon/admission on broad-42 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-42
    standIns: [node-agent]
    evidence: [4392]
  - id: wave-3/settled/broad-42
    verdict: pass
    says: What Sveltos deploys to broad-42 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-42
    standIns: [drift-agent]
    evidence: [4374]
  - id: wave-3/provisioned/broad-43
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-43, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-43
    standIns: [heartbeat]
    evidence: [6588]
  - id: wave-3/release/broad-43
    verdict: pass
    says: broad-43 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-43
    standIns: []
    evidence: [2331, 5546, 6988]
  - id: wave-3/available/broad-43
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-43.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-43
    standIns: [node-agent]
    evidence: [5556, 5572, 5573, 5586]
  - id: wave-3/expect/broad-43
    verdict: pass
    says: Deployment addon/admission on broad-43 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-43
    standIns: [node-agent]
    evidence: [5586]
  - id: wave-3/settled/broad-43
    verdict: pass
    says: What Sveltos deploys to broad-43 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-43
    standIns: [drift-agent]
    evidence: [5546]
  - id: wave-3/provisioned/broad-44
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-44, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-44
    standIns: [heartbeat]
    evidence: [6820]
  - id: wave-3/release/broad-44
    verdict: pass
    says: broad-44 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-44
    standIns: []
    evidence: [2331, 6703, 6988]
  - id: wave-3/available/broad-44
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-44.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-44
    standIns: [node-agent]
    evidence: [6715, 6716, 6718, 6721]
  - id: wave-3/expect/broad-44
    verdict: pass
    says: Deployment addon/admission on broad-44 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-44
    standIns: [node-agent]
    evidence: [6721]
  - id: wave-3/settled/broad-44
    verdict: pass
    says: What Sveltos deploys to broad-44 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-44
    standIns: [drift-agent]
    evidence: [6703]
  - id: wave-3/provisioned/broad-45
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-45, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-45
    standIns: [heartbeat]
    evidence: [5648]
  - id: wave-3/release/broad-45
    verdict: pass
    says: broad-45 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-45
    standIns: []
    evidence: [2331, 4994, 6988]
  - id: wave-3/available/broad-45
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-45.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-45
    standIns: [node-agent]
    evidence: [5002, 5003, 5004, 5038]
  - id: wave-3/expect/broad-45
    verdict: pass
    says: Deployment addon/admission on broad-45 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-45
    standIns: [node-agent]
    evidence: [5038]
  - id: wave-3/settled/broad-45
    verdict: pass
    says: What Sveltos deploys to broad-45 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-45
    standIns: [drift-agent]
    evidence: [4994]
  - id: wave-3/provisioned/broad-46
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-46, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-46
    standIns: [heartbeat]
    evidence: [6519]
  - id: wave-3/release/broad-46
    verdict: pass
    says: broad-46 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-46
    standIns: []
    evidence: [2331, 5305, 6988]
  - id: wave-3/available/broad-46
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-46.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-46
    standIns: [node-agent]
    evidence: [5307, 5313, 5315, 5354]
  - id: wave-3/expect/broad-46
    verdict: pass
    says: Deployment addon/admission on broad-46 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-46
    standIns: [node-agent]
    evidence: [5354]
  - id: wave-3/settled/broad-46
    verdict: pass
    says: What Sveltos deploys to broad-46 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-46
    standIns: [drift-agent]
    evidence: [5305]
  - id: wave-3/provisioned/broad-47
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-47, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-47
    standIns: [heartbeat]
    evidence: [5555]
  - id: wave-3/release/broad-47
    verdict: pass
    says: broad-47 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-47
    standIns: []
    evidence: [2331, 4599, 6988]
  - id: wave-3/available/broad-47
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-47.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-47
    standIns: [node-agent]
    evidence: [4595, 4601, 4602, 4605]
  - id: wave-3/expect/broad-47
    verdict: pass
    says: Deployment addon/admission on broad-47 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-47
    standIns: [node-agent]
    evidence: [4605]
  - id: wave-3/settled/broad-47
    verdict: pass
    says: What Sveltos deploys to broad-47 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-47
    standIns: [drift-agent]
    evidence: [4599]
  - id: wave-3/provisioned/broad-48
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-48, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-48
    standIns: [heartbeat]
    evidence: [6540]
  - id: wave-3/release/broad-48
    verdict: pass
    says: broad-48 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-48
    standIns: []
    evidence: [2331, 5463, 6988]
  - id: wave-3/available/broad-48
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-48.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-48
    standIns: [node-agent]
    evidence: [5435, 5465, 5471, 5483]
  - id: wave-3/expect/broad-48
    verdict: pass
    says: Deployment addon/admission on broad-48 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-48
    standIns: [node-agent]
    evidence: [5483]
  - id: wave-3/settled/broad-48
    verdict: pass
    says: What Sveltos deploys to broad-48 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-48
    standIns: [drift-agent]
    evidence: [5463]
  - id: wave-3/provisioned/broad-49
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-49, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-49
    standIns: [heartbeat]
    evidence: [6819]
  - id: wave-3/release/broad-49
    verdict: pass
    says: broad-49 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-49
    standIns: []
    evidence: [2331, 6675, 6988]
  - id: wave-3/available/broad-49
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-49.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-49
    standIns: [node-agent]
    evidence: [5235, 5247, 5253, 5264]
  - id: wave-3/expect/broad-49
    verdict: pass
    says: Deployment addon/admission on broad-49 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-49
    standIns: [node-agent]
    evidence: [5264]
  - id: wave-3/settled/broad-49
    verdict: pass
    says: What Sveltos deploys to broad-49 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-49
    standIns: [drift-agent]
    evidence: [5254, 6675]
  - id: wave-3/provisioned/broad-50
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-50, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-50
    standIns: [heartbeat]
    evidence: [6550]
  - id: wave-3/release/broad-50
    verdict: pass
    says: broad-50 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-50
    standIns: []
    evidence: [2331, 6318, 6988]
  - id: wave-3/available/broad-50
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-50.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-50
    standIns: [node-agent]
    evidence: [3491, 3494, 3495, 3512]
  - id: wave-3/expect/broad-50
    verdict: pass
    says: Deployment addon/admission on broad-50 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-50
    standIns: [node-agent]
    evidence: [3512]
  - id: wave-3/settled/broad-50
    verdict: pass
    says: What Sveltos deploys to broad-50 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-50
    standIns: [drift-agent]
    evidence: [3501, 6318]
  - id: wave-3/provisioned/broad-51
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-51, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-51
    standIns: [heartbeat]
    evidence: [5495]
  - id: wave-3/release/broad-51
    verdict: pass
    says: broad-51 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-51
    standIns: []
    evidence: [2331, 4378, 6988]
  - id: wave-3/available/broad-51
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-51.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-51
    standIns: [node-agent]
    evidence: [4370, 4380, 4384, 4391]
  - id: wave-3/expect/broad-51
    verdict: pass
    says: Deployment addon/admission on broad-51 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-51
    standIns: [node-agent]
    evidence: [4391]
  - id: wave-3/settled/broad-51
    verdict: pass
    says: What Sveltos deploys to broad-51 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-51
    standIns: [drift-agent]
    evidence: [4378]
  - id: wave-3/provisioned/broad-52
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-52, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-52
    standIns: [heartbeat]
    evidence: [6398]
  - id: wave-3/release/broad-52
    verdict: pass
    says: broad-52 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-52
    standIns: []
    evidence: [2331, 5913, 6988]
  - id: wave-3/available/broad-52
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-52.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-52
    standIns: [node-agent]
    evidence: [5910, 5928, 5932, 5937]
  - id: wave-3/expect/broad-52
    verdict: pass
    says: Deployment addon/admission on broad-52 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-52
    standIns: [node-agent]
    evidence: [5937]
  - id: wave-3/settled/broad-52
    verdict: pass
    says: What Sveltos deploys to broad-52 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-52
    standIns: [drift-agent]
    evidence: [5913]
  - id: wave-3/provisioned/broad-53
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-53, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-53
    standIns: [heartbeat]
    evidence: [6537]
  - id: wave-3/release/broad-53
    verdict: pass
    says: broad-53 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-53
    standIns: []
    evidence: [2331, 6310, 6988]
  - id: wave-3/available/broad-53
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-53.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-53
    standIns: [node-agent]
    evidence: [3207, 3212, 3214, 3223]
  - id: wave-3/expect/broad-53
    verdict: pass
    says: Deployment addon/admission on broad-53 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-53
    standIns: [node-agent]
    evidence: [3223]
  - id: wave-3/settled/broad-53
    verdict: pass
    says: What Sveltos deploys to broad-53 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-53
    standIns: [drift-agent]
    evidence: [3219, 6310]
  - id: wave-3/provisioned/broad-54
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-54, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-54
    standIns: [heartbeat]
    evidence: [6590]
  - id: wave-3/release/broad-54
    verdict: pass
    says: broad-54 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-54
    standIns: []
    evidence: [2331, 6365, 6988]
  - id: wave-3/available/broad-54
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-54.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-54
    standIns: [node-agent]
    evidence: [3642, 3643, 3644, 3649]
  - id: wave-3/expect/broad-54
    verdict: pass
    says: Deployment addon/admission on broad-54 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-54
    standIns: [node-agent]
    evidence: [3649]
  - id: wave-3/settled/broad-54
    verdict: pass
    says: What Sveltos deploys to broad-54 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-54
    standIns: [drift-agent]
    evidence: [3647, 6365]
  - id: wave-3/provisioned/broad-55
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-55, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-55
    standIns: [heartbeat]
    evidence: [4288]
  - id: wave-3/release/broad-55
    verdict: pass
    says: broad-55 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-55
    standIns: []
    evidence: [2331, 3442, 6988]
  - id: wave-3/available/broad-55
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-55.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-55
    standIns: [node-agent]
    evidence: [3430, 3479, 3481, 3506]
  - id: wave-3/expect/broad-55
    verdict: pass
    says: Deployment addon/admission on broad-55 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-55
    standIns: [node-agent]
    evidence: [3506]
  - id: wave-3/settled/broad-55
    verdict: pass
    says: What Sveltos deploys to broad-55 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-55
    standIns: [drift-agent]
    evidence: [3442]
  - id: wave-3/provisioned/broad-56
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-56, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-56
    standIns: [heartbeat]
    evidence: [4540]
  - id: wave-3/release/broad-56
    verdict: pass
    says: broad-56 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-56
    standIns: []
    evidence: [2331, 3693, 6988]
  - id: wave-3/available/broad-56
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-56.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-56
    standIns: [node-agent]
    evidence: [3695, 3711, 3713, 3715]
  - id: wave-3/expect/broad-56
    verdict: pass
    says: Deployment addon/admission on broad-56 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-56
    standIns: [node-agent]
    evidence: [3715]
  - id: wave-3/settled/broad-56
    verdict: pass
    says: What Sveltos deploys to broad-56 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-56
    standIns: [drift-agent]
    evidence: [3693]
  - id: wave-3/provisioned/broad-57
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-57, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-57
    standIns: [heartbeat]
    evidence: [6168]
  - id: wave-3/release/broad-57
    verdict: pass
    says: broad-57 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-57
    standIns: []
    evidence: [2331, 5753, 6988]
  - id: wave-3/available/broad-57
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-57.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-57
    standIns: [node-agent]
    evidence: [5759, 5767, 5772, 5778]
  - id: wave-3/expect/broad-57
    verdict: pass
    says: Deployment addon/admission on broad-57 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-57
    standIns: [node-agent]
    evidence: [5778]
  - id: wave-3/settled/broad-57
    verdict: pass
    says: What Sveltos deploys to broad-57 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-57
    standIns: [drift-agent]
    evidence: [5753]
  - id: wave-3/provisioned/broad-58
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-58, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-58
    standIns: [heartbeat]
    evidence: [6821]
  - id: wave-3/release/broad-58
    verdict: pass
    says: broad-58 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-58
    standIns: []
    evidence: [2331, 6679, 6988]
  - id: wave-3/available/broad-58
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-58.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-58
    standIns: [node-agent]
    evidence: [5608, 5612, 5613, 5615]
  - id: wave-3/expect/broad-58
    verdict: pass
    says: Deployment addon/admission on broad-58 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-58
    standIns: [node-agent]
    evidence: [5615]
  - id: wave-3/settled/broad-58
    verdict: pass
    says: What Sveltos deploys to broad-58 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-58
    standIns: [drift-agent]
    evidence: [5584, 6679]
  - id: wave-3/provisioned/broad-59
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-59, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-59
    standIns: [heartbeat]
    evidence: [6812]
  - id: wave-3/release/broad-59
    verdict: pass
    says: broad-59 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-59
    standIns: []
    evidence: [2331, 6461, 6988]
  - id: wave-3/available/broad-59
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-59.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-59
    standIns: [node-agent]
    evidence: [4432, 4450, 4452, 4469]
  - id: wave-3/expect/broad-59
    verdict: pass
    says: Deployment addon/admission on broad-59 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-59
    standIns: [node-agent]
    evidence: [4469]
  - id: wave-3/settled/broad-59
    verdict: pass
    says: What Sveltos deploys to broad-59 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-59
    standIns: [drift-agent]
    evidence: [4466, 6461]
  - id: wave-3/provisioned/broad-60
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-60, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-60
    standIns: [heartbeat]
    evidence: [6368]
  - id: wave-3/release/broad-60
    verdict: pass
    says: broad-60 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-60
    standIns: []
    evidence: [2331, 5857, 6988]
  - id: wave-3/available/broad-60
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-60.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-60
    standIns: [node-agent]
    evidence: [5845, 5855, 5856, 5860]
  - id: wave-3/expect/broad-60
    verdict: pass
    says: Deployment addon/admission on broad-60 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-60
    standIns: [node-agent]
    evidence: [5860]
  - id: wave-3/settled/broad-60
    verdict: pass
    says: What Sveltos deploys to broad-60 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-60
    standIns: [drift-agent]
    evidence: [5857]
  - id: wave-3/provisioned/broad-61
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-61, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-61
    standIns: [heartbeat]
    evidence: [6541]
  - id: wave-3/release/broad-61
    verdict: pass
    says: broad-61 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-61
    standIns: []
    evidence: [2331, 6334, 6988]
  - id: wave-3/available/broad-61
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-61.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-61
    standIns: [node-agent]
    evidence: [3543, 3560, 3562, 3574]
  - id: wave-3/expect/broad-61
    verdict: pass
    says: Deployment addon/admission on broad-61 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-61
    standIns: [node-agent]
    evidence: [3574]
  - id: wave-3/settled/broad-61
    verdict: pass
    says: What Sveltos deploys to broad-61 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-61
    standIns: [drift-agent]
    evidence: [3555, 6334]
  - id: wave-3/provisioned/broad-62
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-62, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-62
    standIns: [heartbeat]
    evidence: [6823]
  - id: wave-3/release/broad-62
    verdict: pass
    says: broad-62 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-62
    standIns: []
    evidence: [2331, 6664, 6988]
  - id: wave-3/available/broad-62
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-62.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-62
    standIns: [node-agent]
    evidence: [5457, 5458, 5467, 5480]
  - id: wave-3/expect/broad-62
    verdict: pass
    says: Deployment addon/admission on broad-62 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-62
    standIns: [node-agent]
    evidence: [5480]
  - id: wave-3/settled/broad-62
    verdict: pass
    says: What Sveltos deploys to broad-62 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-62
    standIns: [drift-agent]
    evidence: [5444, 6664]
  - id: wave-3/provisioned/broad-63
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-63, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-63
    standIns: [heartbeat]
    evidence: [5627]
  - id: wave-3/release/broad-63
    verdict: pass
    says: broad-63 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-63
    standIns: []
    evidence: [2331, 4634, 6988]
  - id: wave-3/available/broad-63
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-63.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-63
    standIns: [node-agent]
    evidence: [4636, 4643, 4648, 4658]
  - id: wave-3/expect/broad-63
    verdict: pass
    says: Deployment addon/admission on broad-63 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-63
    standIns: [node-agent]
    evidence: [4658]
  - id: wave-3/settled/broad-63
    verdict: pass
    says: What Sveltos deploys to broad-63 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-63
    standIns: [drift-agent]
    evidence: [4634]
  - id: wave-3/provisioned/broad-64
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-64, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-64
    standIns: [heartbeat]
    evidence: [6261]
  - id: wave-3/release/broad-64
    verdict: pass
    says: broad-64 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: wave-3
    cluster: broad-64
    standIns: []
    evidence: [2331, 5719, 6988]
  - id: wave-3/available/broad-64
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-64.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-64
    standIns: [node-agent]
    evidence: [5727, 5728, 5733, 5750]
  - id: wave-3/expect/broad-64
    verdict: pass
    says: Deployment addon/admission on broad-64 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-64
    standIns: [node-agent]
    evidence: [5750]
  - id: wave-3/settled/broad-64
    verdict: pass
    says: What Sveltos deploys to broad-64 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: broad-64
    standIns: [drift-agent]
    evidence: [5719]
  - id: wave-3/provisioned/broad-65
    verdict: pass
    says: Sveltos reports Helm Provisioned on broad-65, for addon/r3-f9d6805f175b.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash cfbfa3276669c42b
    step: wave-3
    cluster: broad-65
    standIns: [heartbeat]
    evidence: [6553]
  - id: wave-3/release/broad-65
    verdict: pass
    says: broad-65 has the Helm releases of addon/r3-f9d6805f175b, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=1, background.replicas=0, cleanup.replicas=0, reports.replicas=0"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: broad-65
    standIns: []
    evidence: [2331, 6344, 6988]
  - id: wave-3/available/broad-65
    verdict: pass
    says: The workloads of addon/r3-f9d6805f175b are available on broad-65.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: wave-3
    cluster: broad-65
    standIns: [node-agent]
    evidence: [3548, 3554, 3566, 3568]
  - id: wave-3/expect/broad-65
    verdict: pass
    says: Deployment addon/admission on broad-65 is as the scenario expects.
    expected: spec.replicas=1
    observed: spec.replicas=1
    step: wave-3
    cluster: broad-65
    standIns: [node-agent]
    evidence: [3568]
  - id: wave-3/settled/broad-65
    verdict: pass
    says: What Sveltos deploys to broad-65 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: broad-65
    standIns: [drift-agent]
    evidence: [3556, 6344]
  - id: wave-3/gate
    verdict: pass
    says: The targets of wave-3 pass its gate.
    expected: every target healthy within 480 s, then for 3 s without a break
    observed: "65 of 65 passed"
    step: wave-3
    standIns: [heartbeat, node-agent]
    evidence: [3463, 3500, 3510, 3542, 3762, 3763, 3764, 3768, 4716, 4725, 4726, 4731, 6640, 6714, 6816, 6906, 6923, 6924, 6925]
  - id: wave-3/unlocked
    verdict: pass
    says: The approval of addon/r3-f9d6805f175b follows the evidence that unlocked it.
    expected: first the gate of wave-2 opened, then the approval
    observed: the gate of wave-2 opened, and then release-managers approved
    step: wave-3
    standIns: [heartbeat, node-agent]
    evidence: [1696, 1729, 1758, 1778, 1791, 1839, 2006, 2145, 2147, 2148, 2150, 2159, 2160, 2245, 2251, 2252, 2254, 2328, 2335]
  - id: wave-3/nothing-destroyed/canary
    verdict: pass
    says: Nothing on canary is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: canary
    standIns: []
    evidence: [182]
  - id: wave-3/nothing-destroyed/early-01
    verdict: pass
    says: Nothing on early-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-01
    standIns: []
    evidence: [184]
  - id: wave-3/nothing-destroyed/early-02
    verdict: pass
    says: Nothing on early-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-02
    standIns: []
    evidence: [186]
  - id: wave-3/nothing-destroyed/early-03
    verdict: pass
    says: Nothing on early-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-03
    standIns: []
    evidence: [188]
  - id: wave-3/nothing-destroyed/early-04
    verdict: pass
    says: Nothing on early-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-04
    standIns: []
    evidence: [190]
  - id: wave-3/nothing-destroyed/early-05
    verdict: pass
    says: Nothing on early-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-05
    standIns: []
    evidence: [192]
  - id: wave-3/nothing-destroyed/early-06
    verdict: pass
    says: Nothing on early-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-06
    standIns: []
    evidence: [194]
  - id: wave-3/nothing-destroyed/early-07
    verdict: pass
    says: Nothing on early-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-07
    standIns: []
    evidence: [253]
  - id: wave-3/nothing-destroyed/early-08
    verdict: pass
    says: Nothing on early-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-08
    standIns: []
    evidence: [294]
  - id: wave-3/nothing-destroyed/early-09
    verdict: pass
    says: Nothing on early-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-09
    standIns: []
    evidence: [296]
  - id: wave-3/nothing-destroyed/early-10
    verdict: pass
    says: Nothing on early-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-10
    standIns: []
    evidence: [298]
  - id: wave-3/nothing-destroyed/early-11
    verdict: pass
    says: Nothing on early-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-11
    standIns: []
    evidence: [300]
  - id: wave-3/nothing-destroyed/early-12
    verdict: pass
    says: Nothing on early-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-12
    standIns: []
    evidence: [302]
  - id: wave-3/nothing-destroyed/early-13
    verdict: pass
    says: Nothing on early-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-13
    standIns: []
    evidence: [304]
  - id: wave-3/nothing-destroyed/early-14
    verdict: pass
    says: Nothing on early-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: early-14
    standIns: []
    evidence: [306]
  - id: wave-3/nothing-destroyed/broad-01
    verdict: pass
    says: Nothing on broad-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-01
    standIns: []
    evidence: [339]
  - id: wave-3/nothing-destroyed/broad-02
    verdict: pass
    says: Nothing on broad-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-02
    standIns: []
    evidence: [387]
  - id: wave-3/nothing-destroyed/broad-03
    verdict: pass
    says: Nothing on broad-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-03
    standIns: []
    evidence: [389]
  - id: wave-3/nothing-destroyed/broad-04
    verdict: pass
    says: Nothing on broad-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-04
    standIns: []
    evidence: [391]
  - id: wave-3/nothing-destroyed/broad-05
    verdict: pass
    says: Nothing on broad-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-05
    standIns: []
    evidence: [393]
  - id: wave-3/nothing-destroyed/broad-06
    verdict: pass
    says: Nothing on broad-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-06
    standIns: []
    evidence: [395]
  - id: wave-3/nothing-destroyed/broad-07
    verdict: pass
    says: Nothing on broad-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-07
    standIns: []
    evidence: [397]
  - id: wave-3/nothing-destroyed/broad-08
    verdict: pass
    says: Nothing on broad-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-08
    standIns: []
    evidence: [416]
  - id: wave-3/nothing-destroyed/broad-09
    verdict: pass
    says: Nothing on broad-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-09
    standIns: []
    evidence: [438]
  - id: wave-3/nothing-destroyed/broad-10
    verdict: pass
    says: Nothing on broad-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-10
    standIns: []
    evidence: [482]
  - id: wave-3/nothing-destroyed/broad-11
    verdict: pass
    says: Nothing on broad-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-11
    standIns: []
    evidence: [484]
  - id: wave-3/nothing-destroyed/broad-12
    verdict: pass
    says: Nothing on broad-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-12
    standIns: []
    evidence: [486]
  - id: wave-3/nothing-destroyed/broad-13
    verdict: pass
    says: Nothing on broad-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-13
    standIns: []
    evidence: [488]
  - id: wave-3/nothing-destroyed/broad-14
    verdict: pass
    says: Nothing on broad-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-14
    standIns: []
    evidence: [490]
  - id: wave-3/nothing-destroyed/broad-15
    verdict: pass
    says: Nothing on broad-15 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-15
    standIns: []
    evidence: [492]
  - id: wave-3/nothing-destroyed/broad-16
    verdict: pass
    says: Nothing on broad-16 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-16
    standIns: []
    evidence: [526]
  - id: wave-3/nothing-destroyed/broad-17
    verdict: pass
    says: Nothing on broad-17 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-17
    standIns: []
    evidence: [533]
  - id: wave-3/nothing-destroyed/broad-18
    verdict: pass
    says: Nothing on broad-18 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-18
    standIns: []
    evidence: [579]
  - id: wave-3/nothing-destroyed/broad-19
    verdict: pass
    says: Nothing on broad-19 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-19
    standIns: []
    evidence: [581]
  - id: wave-3/nothing-destroyed/broad-20
    verdict: pass
    says: Nothing on broad-20 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-20
    standIns: []
    evidence: [583]
  - id: wave-3/nothing-destroyed/broad-21
    verdict: pass
    says: Nothing on broad-21 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-21
    standIns: []
    evidence: [585]
  - id: wave-3/nothing-destroyed/broad-22
    verdict: pass
    says: Nothing on broad-22 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-22
    standIns: []
    evidence: [587]
  - id: wave-3/nothing-destroyed/broad-23
    verdict: pass
    says: Nothing on broad-23 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-23
    standIns: []
    evidence: [589]
  - id: wave-3/nothing-destroyed/broad-24
    verdict: pass
    says: Nothing on broad-24 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-24
    standIns: []
    evidence: [609]
  - id: wave-3/nothing-destroyed/broad-25
    verdict: pass
    says: Nothing on broad-25 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-25
    standIns: []
    evidence: [621]
  - id: wave-3/nothing-destroyed/broad-26
    verdict: pass
    says: Nothing on broad-26 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-26
    standIns: []
    evidence: [655]
  - id: wave-3/nothing-destroyed/broad-27
    verdict: pass
    says: Nothing on broad-27 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-27
    standIns: []
    evidence: [657]
  - id: wave-3/nothing-destroyed/broad-28
    verdict: pass
    says: Nothing on broad-28 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-28
    standIns: []
    evidence: [659]
  - id: wave-3/nothing-destroyed/broad-29
    verdict: pass
    says: Nothing on broad-29 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-29
    standIns: []
    evidence: [661]
  - id: wave-3/nothing-destroyed/broad-30
    verdict: pass
    says: Nothing on broad-30 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-30
    standIns: []
    evidence: [663]
  - id: wave-3/nothing-destroyed/broad-31
    verdict: pass
    says: Nothing on broad-31 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-31
    standIns: []
    evidence: [665]
  - id: wave-3/nothing-destroyed/broad-32
    verdict: pass
    says: Nothing on broad-32 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-32
    standIns: []
    evidence: [683]
  - id: wave-3/nothing-destroyed/broad-33
    verdict: pass
    says: Nothing on broad-33 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-33
    standIns: []
    evidence: [693]
  - id: wave-3/nothing-destroyed/broad-34
    verdict: pass
    says: Nothing on broad-34 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-34
    standIns: []
    evidence: [713]
  - id: wave-3/nothing-destroyed/broad-35
    verdict: pass
    says: Nothing on broad-35 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-35
    standIns: []
    evidence: [715]
  - id: wave-3/nothing-destroyed/broad-36
    verdict: pass
    says: Nothing on broad-36 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-36
    standIns: []
    evidence: [717]
  - id: wave-3/nothing-destroyed/broad-37
    verdict: pass
    says: Nothing on broad-37 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-37
    standIns: []
    evidence: [719]
  - id: wave-3/nothing-destroyed/broad-38
    verdict: pass
    says: Nothing on broad-38 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-38
    standIns: []
    evidence: [741]
  - id: wave-3/nothing-destroyed/broad-39
    verdict: pass
    says: Nothing on broad-39 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-39
    standIns: []
    evidence: [754]
  - id: wave-3/nothing-destroyed/broad-40
    verdict: pass
    says: Nothing on broad-40 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-40
    standIns: []
    evidence: [764]
  - id: wave-3/nothing-destroyed/broad-41
    verdict: pass
    says: Nothing on broad-41 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-41
    standIns: []
    evidence: [793]
  - id: wave-3/nothing-destroyed/broad-42
    verdict: pass
    says: Nothing on broad-42 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-42
    standIns: []
    evidence: [784]
  - id: wave-3/nothing-destroyed/broad-43
    verdict: pass
    says: Nothing on broad-43 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-43
    standIns: []
    evidence: [786]
  - id: wave-3/nothing-destroyed/broad-44
    verdict: pass
    says: Nothing on broad-44 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-44
    standIns: []
    evidence: [788]
  - id: wave-3/nothing-destroyed/broad-45
    verdict: pass
    says: Nothing on broad-45 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-45
    standIns: []
    evidence: [790]
  - id: wave-3/nothing-destroyed/broad-46
    verdict: pass
    says: Nothing on broad-46 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-46
    standIns: []
    evidence: [814]
  - id: wave-3/nothing-destroyed/broad-47
    verdict: pass
    says: Nothing on broad-47 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-47
    standIns: []
    evidence: [816]
  - id: wave-3/nothing-destroyed/broad-48
    verdict: pass
    says: Nothing on broad-48 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-48
    standIns: []
    evidence: [847]
  - id: wave-3/nothing-destroyed/broad-49
    verdict: pass
    says: Nothing on broad-49 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-49
    standIns: []
    evidence: [853]
  - id: wave-3/nothing-destroyed/broad-50
    verdict: pass
    says: Nothing on broad-50 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-50
    standIns: []
    evidence: [855]
  - id: wave-3/nothing-destroyed/broad-51
    verdict: pass
    says: Nothing on broad-51 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-51
    standIns: []
    evidence: [857]
  - id: wave-3/nothing-destroyed/broad-52
    verdict: pass
    says: Nothing on broad-52 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-52
    standIns: []
    evidence: [859]
  - id: wave-3/nothing-destroyed/broad-53
    verdict: pass
    says: Nothing on broad-53 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-53
    standIns: []
    evidence: [861]
  - id: wave-3/nothing-destroyed/broad-54
    verdict: pass
    says: Nothing on broad-54 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-54
    standIns: []
    evidence: [886]
  - id: wave-3/nothing-destroyed/broad-55
    verdict: pass
    says: Nothing on broad-55 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-55
    standIns: []
    evidence: [888]
  - id: wave-3/nothing-destroyed/broad-56
    verdict: pass
    says: Nothing on broad-56 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-56
    standIns: []
    evidence: [920]
  - id: wave-3/nothing-destroyed/broad-57
    verdict: pass
    says: Nothing on broad-57 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-57
    standIns: []
    evidence: [926]
  - id: wave-3/nothing-destroyed/broad-58
    verdict: pass
    says: Nothing on broad-58 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-58
    standIns: []
    evidence: [928]
  - id: wave-3/nothing-destroyed/broad-59
    verdict: pass
    says: Nothing on broad-59 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-59
    standIns: []
    evidence: [930]
  - id: wave-3/nothing-destroyed/broad-60
    verdict: pass
    says: Nothing on broad-60 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-60
    standIns: []
    evidence: [932]
  - id: wave-3/nothing-destroyed/broad-61
    verdict: pass
    says: Nothing on broad-61 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-61
    standIns: []
    evidence: [934]
  - id: wave-3/nothing-destroyed/broad-62
    verdict: pass
    says: Nothing on broad-62 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-62
    standIns: []
    evidence: [959]
  - id: wave-3/nothing-destroyed/broad-63
    verdict: pass
    says: Nothing on broad-63 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-63
    standIns: []
    evidence: [961]
  - id: wave-3/nothing-destroyed/broad-64
    verdict: pass
    says: Nothing on broad-64 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-64
    standIns: []
    evidence: [979]
  - id: wave-3/nothing-destroyed/broad-65
    verdict: pass
    says: Nothing on broad-65 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: broad-65
    standIns: []
    evidence: [983]
  - id: drift/landed/canary
    verdict: pass
    says: Deployment addon/admission is changed on canary, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: canary
    standIns: []
    evidence: [1053, 6992, 7001]
  - id: drift/reported/canary
    verdict: pass
    says: Sveltos takes up a report of the drift on canary.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: canary
    standIns: [drift-agent]
    evidence: [7179, 9102]
  - id: drift/restored/canary
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on canary.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 33.4 s, written by Sveltos alone
    step: drift
    cluster: canary
    standIns: [drift-agent]
    evidence: [7001, 9539, 9540]
  - id: drift/recovered/canary
    verdict: pass
    says: After the repair, canary is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: canary
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1048, 1049, 1051, 9546, 10258]
  - id: drift/settled/canary
    verdict: pass
    says: What Sveltos deploys to canary settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: canary
    standIns: [drift-agent]
    evidence: [9102, 9576]
  - id: drift/landed/early-01
    verdict: pass
    says: Deployment addon/admission is changed on early-01, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-01
    standIns: []
    evidence: [1839, 6993, 7009]
  - id: drift/reported/early-01
    verdict: pass
    says: Sveltos takes up a report of the drift on early-01.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-01
    standIns: [drift-agent]
    evidence: [7242, 9625]
  - id: drift/restored/early-01
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-01.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 42.0 s, written by Sveltos alone
    step: drift
    cluster: early-01
    standIns: [drift-agent]
    evidence: [7009, 10074, 10075]
  - id: drift/recovered/early-01
    verdict: pass
    says: After the repair, early-01 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-01
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1758, 1778, 1791, 10082, 10274]
  - id: drift/settled/early-01
    verdict: pass
    says: What Sveltos deploys to early-01 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-01
    standIns: [drift-agent]
    evidence: [9625, 10090]
  - id: drift/landed/early-02
    verdict: pass
    says: Deployment addon/admission is changed on early-02, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-02
    standIns: []
    evidence: [2150, 6994, 7002]
  - id: drift/reported/early-02
    verdict: pass
    says: Sveltos takes up a report of the drift on early-02.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-02
    standIns: [drift-agent]
    evidence: [7183, 9267]
  - id: drift/restored/early-02
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-02.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 35.9 s, written by Sveltos alone
    step: drift
    cluster: early-02
    standIns: [drift-agent]
    evidence: [7002, 9717, 9718]
  - id: drift/recovered/early-02
    verdict: pass
    says: After the repair, early-02 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-02
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [2145, 2147, 2148, 9730, 10263]
  - id: drift/settled/early-02
    verdict: pass
    says: What Sveltos deploys to early-02 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-02
    standIns: [drift-agent]
    evidence: [9267, 9755]
  - id: drift/landed/early-03
    verdict: pass
    says: Deployment addon/admission is changed on early-03, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-03
    standIns: []
    evidence: [1729, 6995, 7005]
  - id: drift/reported/early-03
    verdict: pass
    says: Sveltos takes up a report of the drift on early-03.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-03
    standIns: [drift-agent]
    evidence: [7176, 9397]
  - id: drift/restored/early-03
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-03.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 39.8 s, written by Sveltos alone
    step: drift
    cluster: early-03
    standIns: [drift-agent]
    evidence: [7005, 9900, 9902]
  - id: drift/recovered/early-03
    verdict: pass
    says: After the repair, early-03 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-03
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1688, 1696, 1698, 9948, 10267]
  - id: drift/settled/early-03
    verdict: pass
    says: What Sveltos deploys to early-03 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-03
    standIns: [drift-agent]
    evidence: [9397, 9970]
  - id: drift/landed/early-04
    verdict: pass
    says: Deployment addon/admission is changed on early-04, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-04
    standIns: []
    evidence: [1894, 7017, 7030]
  - id: drift/reported/early-04
    verdict: pass
    says: Sveltos takes up a report of the drift on early-04.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-04
    standIns: [drift-agent]
    evidence: [7280, 8682]
  - id: drift/restored/early-04
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-04.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 28.4 s, written by Sveltos alone
    step: drift
    cluster: early-04
    standIns: [drift-agent]
    evidence: [7017, 9189, 9190]
  - id: drift/recovered/early-04
    verdict: pass
    says: After the repair, early-04 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-04
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1888, 1890, 1892, 9205, 10031]
  - id: drift/settled/early-04
    verdict: pass
    says: What Sveltos deploys to early-04 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-04
    standIns: [drift-agent]
    evidence: [8682, 9244]
  - id: drift/landed/early-05
    verdict: pass
    says: Deployment addon/admission is changed on early-05, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-05
    standIns: []
    evidence: [1656, 7010, 7029]
  - id: drift/reported/early-05
    verdict: pass
    says: Sveltos takes up a report of the drift on early-05.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-05
    standIns: [drift-agent]
    evidence: [7286, 7488]
  - id: drift/restored/early-05
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-05.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 8.1 s, written by Sveltos alone
    step: drift
    cluster: early-05
    standIns: [drift-agent]
    evidence: [7010, 7699, 7700]
  - id: drift/recovered/early-05
    verdict: pass
    says: After the repair, early-05 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-05
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1622, 1626, 1630, 7711, 8276]
  - id: drift/settled/early-05
    verdict: pass
    says: What Sveltos deploys to early-05 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-05
    standIns: [drift-agent]
    evidence: [7488, 7740]
  - id: drift/landed/early-06
    verdict: pass
    says: Deployment addon/admission is changed on early-06, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-06
    standIns: []
    evidence: [1804, 7066, 7067]
  - id: drift/reported/early-06
    verdict: pass
    says: Sveltos takes up a report of the drift on early-06.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-06
    standIns: [drift-agent]
    evidence: [7328, 8663]
  - id: drift/restored/early-06
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-06.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 27.2 s, written by Sveltos alone
    step: drift
    cluster: early-06
    standIns: [drift-agent]
    evidence: [7066, 9111, 9112]
  - id: drift/recovered/early-06
    verdict: pass
    says: After the repair, early-06 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-06
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1732, 1766, 1774, 9120, 9987]
  - id: drift/settled/early-06
    verdict: pass
    says: What Sveltos deploys to early-06 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-06
    standIns: [drift-agent]
    evidence: [8663, 9148]
  - id: drift/landed/early-07
    verdict: pass
    says: Deployment addon/admission is changed on early-07, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-07
    standIns: []
    evidence: [1921, 7011, 7019]
  - id: drift/reported/early-07
    verdict: pass
    says: Sveltos takes up a report of the drift on early-07.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-07
    standIns: [drift-agent]
    evidence: [7299, 9139]
  - id: drift/restored/early-07
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-07.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 33.8 s, written by Sveltos alone
    step: drift
    cluster: early-07
    standIns: [drift-agent]
    evidence: [7011, 9585, 9586]
  - id: drift/recovered/early-07
    verdict: pass
    says: After the repair, early-07 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-07
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1911, 1914, 1916, 9595, 10261]
  - id: drift/settled/early-07
    verdict: pass
    says: What Sveltos deploys to early-07 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-07
    standIns: [drift-agent]
    evidence: [9139, 9623]
  - id: drift/landed/early-08
    verdict: pass
    says: Deployment addon/admission is changed on early-08, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-08
    standIns: []
    evidence: [1885, 7018, 7039]
  - id: drift/reported/early-08
    verdict: pass
    says: Sveltos takes up a report of the drift on early-08.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-08
    standIns: [drift-agent]
    evidence: [7367, 7496]
  - id: drift/restored/early-08
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-08.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 8.4 s, written by Sveltos alone
    step: drift
    cluster: early-08
    standIns: [drift-agent]
    evidence: [7018, 7734, 7735]
  - id: drift/recovered/early-08
    verdict: pass
    says: After the repair, early-08 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-08
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1868, 1869, 1870, 7743, 8279]
  - id: drift/settled/early-08
    verdict: pass
    says: What Sveltos deploys to early-08 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-08
    standIns: [drift-agent]
    evidence: [7496, 7770]
  - id: drift/landed/early-09
    verdict: pass
    says: Deployment addon/admission is changed on early-09, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-09
    standIns: []
    evidence: [1665, 6996, 7006]
  - id: drift/reported/early-09
    verdict: pass
    says: Sveltos takes up a report of the drift on early-09.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-09
    standIns: [drift-agent]
    evidence: [7244, 7945]
  - id: drift/restored/early-09
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-09.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 17.2 s, written by Sveltos alone
    step: drift
    cluster: early-09
    standIns: [drift-agent]
    evidence: [7006, 8373, 8374]
  - id: drift/recovered/early-09
    verdict: pass
    says: After the repair, early-09 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-09
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1660, 1661, 1663, 8383, 8691]
  - id: drift/settled/early-09
    verdict: pass
    says: What Sveltos deploys to early-09 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-09
    standIns: [drift-agent]
    evidence: [7945, 8406]
  - id: drift/landed/early-10
    verdict: pass
    says: Deployment addon/admission is changed on early-10, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-10
    standIns: []
    evidence: [1673, 7013, 7014]
  - id: drift/reported/early-10
    verdict: pass
    says: Sveltos takes up a report of the drift on early-10.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-10
    standIns: [drift-agent]
    evidence: [7302, 8416]
  - id: drift/restored/early-10
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-10.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 23.9 s, written by Sveltos alone
    step: drift
    cluster: early-10
    standIns: [drift-agent]
    evidence: [7013, 8882, 8884]
  - id: drift/recovered/early-10
    verdict: pass
    says: After the repair, early-10 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-10
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1668, 1669, 1670, 8898, 9822]
  - id: drift/settled/early-10
    verdict: pass
    says: What Sveltos deploys to early-10 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-10
    standIns: [drift-agent]
    evidence: [8416, 8946]
  - id: drift/landed/early-11
    verdict: pass
    says: Deployment addon/admission is changed on early-11, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-11
    standIns: []
    evidence: [1857, 7037, 7053]
  - id: drift/reported/early-11
    verdict: pass
    says: Sveltos takes up a report of the drift on early-11.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-11
    standIns: [drift-agent]
    evidence: [7304, 7504]
  - id: drift/restored/early-11
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-11.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 8.5 s, written by Sveltos alone
    step: drift
    cluster: early-11
    standIns: [drift-agent]
    evidence: [7037, 7750, 7751]
  - id: drift/recovered/early-11
    verdict: pass
    says: After the repair, early-11 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-11
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1823, 1824, 1825, 7757, 8284]
  - id: drift/settled/early-11
    verdict: pass
    says: What Sveltos deploys to early-11 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-11
    standIns: [drift-agent]
    evidence: [7504, 7783]
  - id: drift/landed/early-12
    verdict: pass
    says: Deployment addon/admission is changed on early-12, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-12
    standIns: []
    evidence: [1796, 7038, 7054]
  - id: drift/reported/early-12
    verdict: pass
    says: Sveltos takes up a report of the drift on early-12.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-12
    standIns: [drift-agent]
    evidence: [7374, 9424]
  - id: drift/restored/early-12
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-12.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 39.6 s, written by Sveltos alone
    step: drift
    cluster: early-12
    standIns: [drift-agent]
    evidence: [7038, 9907, 9911]
  - id: drift/recovered/early-12
    verdict: pass
    says: After the repair, early-12 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-12
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1777, 1784, 1789, 9933, 10268]
  - id: drift/settled/early-12
    verdict: pass
    says: What Sveltos deploys to early-12 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-12
    standIns: [drift-agent]
    evidence: [9424, 9983]
  - id: drift/landed/early-13
    verdict: pass
    says: Deployment addon/admission is changed on early-13, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-13
    standIns: []
    evidence: [1876, 7024, 7025]
  - id: drift/reported/early-13
    verdict: pass
    says: Sveltos takes up a report of the drift on early-13.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-13
    standIns: [drift-agent]
    evidence: [7288, 9449]
  - id: drift/restored/early-13
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-13.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 39.1 s, written by Sveltos alone
    step: drift
    cluster: early-13
    standIns: [drift-agent]
    evidence: [7025, 9852, 9854]
  - id: drift/recovered/early-13
    verdict: pass
    says: After the repair, early-13 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-13
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1871, 1872, 1873, 9891, 10269]
  - id: drift/settled/early-13
    verdict: pass
    says: What Sveltos deploys to early-13 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-13
    standIns: [drift-agent]
    evidence: [9449, 9929]
  - id: drift/landed/early-14
    verdict: pass
    says: Deployment addon/admission is changed on early-14, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: early-14
    standIns: []
    evidence: [1805, 7016, 7031]
  - id: drift/reported/early-14
    verdict: pass
    says: Sveltos takes up a report of the drift on early-14.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: early-14
    standIns: [drift-agent]
    evidence: [7282, 8975]
  - id: drift/restored/early-14
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on early-14.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 30.8 s, written by Sveltos alone
    step: drift
    cluster: early-14
    standIns: [drift-agent]
    evidence: [7016, 9386, 9388]
  - id: drift/recovered/early-14
    verdict: pass
    says: After the repair, early-14 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: early-14
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [1723, 1763, 1764, 9396, 10232]
  - id: drift/settled/early-14
    verdict: pass
    says: What Sveltos deploys to early-14 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: early-14
    standIns: [drift-agent]
    evidence: [8975, 9420]
  - id: drift/landed/broad-01
    verdict: pass
    says: Deployment addon/admission is changed on broad-01, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-01
    standIns: []
    evidence: [3542, 7027, 7028]
  - id: drift/reported/broad-01
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-01.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-01
    standIns: [drift-agent]
    evidence: [7272, 9000]
  - id: drift/restored/broad-01
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-01.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 31.2 s, written by Sveltos alone
    step: drift
    cluster: broad-01
    standIns: [drift-agent]
    evidence: [7027, 9419, 9421]
  - id: drift/recovered/broad-01
    verdict: pass
    says: After the repair, broad-01 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-01
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3463, 3500, 3510, 9431, 9731]
  - id: drift/settled/broad-01
    verdict: pass
    says: What Sveltos deploys to broad-01 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-01
    standIns: [drift-agent]
    evidence: [9000, 9445]
  - id: drift/landed/broad-02
    verdict: pass
    says: Deployment addon/admission is changed on broad-02, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-02
    standIns: []
    evidence: [4731, 7044, 7045]
  - id: drift/reported/broad-02
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-02.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-02
    standIns: [drift-agent]
    evidence: [7276, 7559]
  - id: drift/restored/broad-02
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-02.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 9.7 s, written by Sveltos alone
    step: drift
    cluster: broad-02
    standIns: [drift-agent]
    evidence: [7045, 7854, 7855]
  - id: drift/recovered/broad-02
    verdict: pass
    says: After the repair, broad-02 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-02
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4716, 4725, 4726, 7864, 8318]
  - id: drift/settled/broad-02
    verdict: pass
    says: What Sveltos deploys to broad-02 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-02
    standIns: [drift-agent]
    evidence: [7559, 7893]
  - id: drift/landed/broad-03
    verdict: pass
    says: Deployment addon/admission is changed on broad-03, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-03
    standIns: []
    evidence: [3768, 7087, 7149]
  - id: drift/reported/broad-03
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-03.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-03
    standIns: [drift-agent]
    evidence: [7327, 7979]
  - id: drift/restored/broad-03
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-03.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 17.5 s, written by Sveltos alone
    step: drift
    cluster: broad-03
    standIns: [drift-agent]
    evidence: [7087, 8426, 8427]
  - id: drift/recovered/broad-03
    verdict: pass
    says: After the repair, broad-03 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-03
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3762, 3763, 3764, 8441, 8712]
  - id: drift/settled/broad-03
    verdict: pass
    says: What Sveltos deploys to broad-03 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-03
    standIns: [drift-agent]
    evidence: [7979, 8466]
  - id: drift/landed/broad-04
    verdict: pass
    says: Deployment addon/admission is changed on broad-04, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-04
    standIns: []
    evidence: [5420, 7021, 7048]
  - id: drift/reported/broad-04
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-04.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-04
    standIns: [drift-agent]
    evidence: [7298, 7514]
  - id: drift/restored/broad-04
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-04.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 9.2 s, written by Sveltos alone
    step: drift
    cluster: broad-04
    standIns: [drift-agent]
    evidence: [7021, 7787, 7788]
  - id: drift/recovered/broad-04
    verdict: pass
    says: After the repair, broad-04 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-04
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5379, 5411, 5412, 7800, 8288]
  - id: drift/settled/broad-04
    verdict: pass
    says: What Sveltos deploys to broad-04 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-04
    standIns: [drift-agent]
    evidence: [7514, 7824]
  - id: drift/landed/broad-05
    verdict: pass
    says: Deployment addon/admission is changed on broad-05, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-05
    standIns: []
    evidence: [4286, 6997, 7007]
  - id: drift/reported/broad-05
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-05.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-05
    standIns: [drift-agent]
    evidence: [7170, 8300]
  - id: drift/restored/broad-05
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-05.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 21.9 s, written by Sveltos alone
    step: drift
    cluster: broad-05
    standIns: [drift-agent]
    evidence: [7007, 8722, 8723]
  - id: drift/recovered/broad-05
    verdict: pass
    says: After the repair, broad-05 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-05
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4266, 4277, 4280, 8737, 9745]
  - id: drift/settled/broad-05
    verdict: pass
    says: What Sveltos deploys to broad-05 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-05
    standIns: [drift-agent]
    evidence: [8300, 8761]
  - id: drift/landed/broad-06
    verdict: pass
    says: Deployment addon/admission is changed on broad-06, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-06
    standIns: []
    evidence: [4885, 7015, 7026]
  - id: drift/reported/broad-06
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-06.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-06
    standIns: [drift-agent]
    evidence: [7248, 8270]
  - id: drift/restored/broad-06
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-06.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 21.0 s, written by Sveltos alone
    step: drift
    cluster: broad-06
    standIns: [drift-agent]
    evidence: [7015, 8684, 8685]
  - id: drift/recovered/broad-06
    verdict: pass
    says: After the repair, broad-06 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-06
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4855, 4859, 4864, 8694, 8995]
  - id: drift/settled/broad-06
    verdict: pass
    says: What Sveltos deploys to broad-06 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-06
    standIns: [drift-agent]
    evidence: [8270, 8702]
  - id: drift/landed/broad-07
    verdict: pass
    says: Deployment addon/admission is changed on broad-07, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-07
    standIns: []
    evidence: [3465, 7032, 7052]
  - id: drift/reported/broad-07
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-07.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-07
    standIns: [drift-agent]
    evidence: [7300, 8704]
  - id: drift/restored/broad-07
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-07.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 28.6 s, written by Sveltos alone
    step: drift
    cluster: broad-07
    standIns: [drift-agent]
    evidence: [7032, 9227, 9228]
  - id: drift/recovered/broad-07
    verdict: pass
    says: After the repair, broad-07 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-07
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3389, 3393, 3411, 9246, 10054]
  - id: drift/settled/broad-07
    verdict: pass
    says: What Sveltos deploys to broad-07 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-07
    standIns: [drift-agent]
    evidence: [8704, 9273]
  - id: drift/landed/broad-08
    verdict: pass
    says: Deployment addon/admission is changed on broad-08, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-08
    standIns: []
    evidence: [5581, 7035, 7049]
  - id: drift/reported/broad-08
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-08.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-08
    standIns: [drift-agent]
    evidence: [7268, 9338]
  - id: drift/restored/broad-08
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-08.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 38.5 s, written by Sveltos alone
    step: drift
    cluster: broad-08
    standIns: [drift-agent]
    evidence: [7035, 9835, 9837]
  - id: drift/recovered/broad-08
    verdict: pass
    says: After the repair, broad-08 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-08
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5542, 5543, 5545, 9842, 10265]
  - id: drift/settled/broad-08
    verdict: pass
    says: What Sveltos deploys to broad-08 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-08
    standIns: [drift-agent]
    evidence: [9338, 9868]
  - id: drift/landed/broad-09
    verdict: pass
    says: Deployment addon/admission is changed on broad-09, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-09
    standIns: []
    evidence: [5742, 7062, 7063]
  - id: drift/reported/broad-09
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-09.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-09
    standIns: [drift-agent]
    evidence: [7303, 9790]
  - id: drift/restored/broad-09
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-09.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 43.7 s, written by Sveltos alone
    step: drift
    cluster: broad-09
    standIns: [drift-agent]
    evidence: [7063, 10185, 10186]
  - id: drift/recovered/broad-09
    verdict: pass
    says: After the repair, broad-09 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-09
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5713, 5714, 5726, 10221, 10257]
  - id: drift/settled/broad-09
    verdict: pass
    says: What Sveltos deploys to broad-09 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-09
    standIns: [drift-agent]
    evidence: [9790, 10224]
  - id: drift/landed/broad-10
    verdict: pass
    says: Deployment addon/admission is changed on broad-10, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-10
    standIns: []
    evidence: [4877, 6999, 7003]
  - id: drift/reported/broad-10
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-10.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-10
    standIns: [drift-agent]
    evidence: [7184, 9802]
  - id: drift/restored/broad-10
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-10.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 44.0 s, written by Sveltos alone
    step: drift
    cluster: broad-10
    standIns: [drift-agent]
    evidence: [7003, 10162, 10163]
  - id: drift/recovered/broad-10
    verdict: pass
    says: After the repair, broad-10 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-10
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4854, 4856, 4861, 10204, 10259]
  - id: drift/settled/broad-10
    verdict: pass
    says: What Sveltos deploys to broad-10 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-10
    standIns: [drift-agent]
    evidence: [9802, 10201]
  - id: drift/landed/broad-11
    verdict: pass
    says: Deployment addon/admission is changed on broad-11, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-11
    standIns: []
    evidence: [4736, 7046, 7047]
  - id: drift/reported/broad-11
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-11.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-11
    standIns: [drift-agent]
    evidence: [7283, 7694]
  - id: drift/restored/broad-11
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-11.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 13.0 s, written by Sveltos alone
    step: drift
    cluster: broad-11
    standIns: [drift-agent]
    evidence: [7047, 8087, 8088]
  - id: drift/recovered/broad-11
    verdict: pass
    says: After the repair, broad-11 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-11
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4729, 4732, 4734, 8100, 8446]
  - id: drift/settled/broad-11
    verdict: pass
    says: What Sveltos deploys to broad-11 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-11
    standIns: [drift-agent]
    evidence: [7694, 8124]
  - id: drift/landed/broad-12
    verdict: pass
    says: Deployment addon/admission is changed on broad-12, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-12
    standIns: []
    evidence: [4728, 7033, 7059]
  - id: drift/reported/broad-12
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-12.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-12
    standIns: [drift-agent]
    evidence: [7269, 9043]
  - id: drift/restored/broad-12
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-12.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 32.3 s, written by Sveltos alone
    step: drift
    cluster: broad-12
    standIns: [drift-agent]
    evidence: [7033, 9475, 9476]
  - id: drift/recovered/broad-12
    verdict: pass
    says: After the repair, broad-12 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-12
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4674, 4712, 4713, 9482, 10254]
  - id: drift/settled/broad-12
    verdict: pass
    says: What Sveltos deploys to broad-12 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-12
    standIns: [drift-agent]
    evidence: [9043, 9510]
  - id: drift/landed/broad-13
    verdict: pass
    says: Deployment addon/admission is changed on broad-13, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-13
    standIns: []
    evidence: [4529, 7083, 7144]
  - id: drift/reported/broad-13
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-13.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-13
    standIns: [drift-agent]
    evidence: [7308, 9669]
  - id: drift/restored/broad-13
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-13.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 41.3 s, written by Sveltos alone
    step: drift
    cluster: broad-13
    standIns: [drift-agent]
    evidence: [7083, 10055, 10056]
  - id: drift/recovered/broad-13
    verdict: pass
    says: After the repair, broad-13 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-13
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4496, 4518, 4520, 10064, 10231]
  - id: drift/settled/broad-13
    verdict: pass
    says: What Sveltos deploys to broad-13 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-13
    standIns: [drift-agent]
    evidence: [9669, 10072]
  - id: drift/landed/broad-14
    verdict: pass
    says: Deployment addon/admission is changed on broad-14, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-14
    standIns: []
    evidence: [5468, 7036, 7050]
  - id: drift/reported/broad-14
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-14.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-14
    standIns: [drift-agent]
    evidence: [7255, 8731]
  - id: drift/restored/broad-14
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-14.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 28.1 s, written by Sveltos alone
    step: drift
    cluster: broad-14
    standIns: [drift-agent]
    evidence: [7036, 9161, 9162]
  - id: drift/recovered/broad-14
    verdict: pass
    says: After the repair, broad-14 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-14
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5454, 5459, 5460, 9192, 10083]
  - id: drift/settled/broad-14
    verdict: pass
    says: What Sveltos deploys to broad-14 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-14
    standIns: [drift-agent]
    evidence: [8731, 9221]
  - id: drift/landed/broad-15
    verdict: pass
    says: Deployment addon/admission is changed on broad-15, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-15
    standIns: []
    evidence: [5221, 7034, 7051]
  - id: drift/reported/broad-15
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-15.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-15
    standIns: [drift-agent]
    evidence: [7270, 9466]
  - id: drift/restored/broad-15
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-15.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 39.3 s, written by Sveltos alone
    step: drift
    cluster: broad-15
    standIns: [drift-agent]
    evidence: [7034, 9878, 9879]
  - id: drift/recovered/broad-15
    verdict: pass
    says: After the repair, broad-15 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-15
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5208, 5213, 5214, 9889, 10270]
  - id: drift/settled/broad-15
    verdict: pass
    says: What Sveltos deploys to broad-15 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-15
    standIns: [drift-agent]
    evidence: [9466, 9954]
  - id: drift/landed/broad-16
    verdict: pass
    says: Deployment addon/admission is changed on broad-16, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-16
    standIns: []
    evidence: [3890, 7072, 7073]
  - id: drift/reported/broad-16
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-16.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-16
    standIns: [drift-agent]
    evidence: [7313, 8001]
  - id: drift/restored/broad-16
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-16.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 17.9 s, written by Sveltos alone
    step: drift
    cluster: broad-16
    standIns: [drift-agent]
    evidence: [7073, 8454, 8455]
  - id: drift/recovered/broad-16
    verdict: pass
    says: After the repair, broad-16 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-16
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3860, 3861, 3868, 8475, 8751]
  - id: drift/settled/broad-16
    verdict: pass
    says: What Sveltos deploys to broad-16 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-16
    standIns: [drift-agent]
    evidence: [8001, 8502]
  - id: drift/landed/broad-17
    verdict: pass
    says: Deployment addon/admission is changed on broad-17, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-17
    standIns: []
    evidence: [3717, 7085, 7150]
  - id: drift/reported/broad-17
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-17.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-17
    standIns: [drift-agent]
    evidence: [7358, 8319]
  - id: drift/restored/broad-17
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-17.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 21.4 s, written by Sveltos alone
    step: drift
    cluster: broad-17
    standIns: [drift-agent]
    evidence: [7085, 8720, 8721]
  - id: drift/recovered/broad-17
    verdict: pass
    says: After the repair, broad-17 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-17
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3672, 3690, 3692, 8735, 9046]
  - id: drift/settled/broad-17
    verdict: pass
    says: What Sveltos deploys to broad-17 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-17
    standIns: [drift-agent]
    evidence: [8319, 8756]
  - id: drift/landed/broad-18
    verdict: pass
    says: Deployment addon/admission is changed on broad-18, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-18
    standIns: []
    evidence: [4434, 7061, 7065]
  - id: drift/reported/broad-18
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-18.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-18
    standIns: [drift-agent]
    evidence: [7373, 8014]
  - id: drift/restored/broad-18
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-18.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 18.4 s, written by Sveltos alone
    step: drift
    cluster: broad-18
    standIns: [drift-agent]
    evidence: [7065, 8489, 8491]
  - id: drift/recovered/broad-18
    verdict: pass
    says: After the repair, broad-18 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-18
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4408, 4412, 4421, 8501, 8770]
  - id: drift/settled/broad-18
    verdict: pass
    says: What Sveltos deploys to broad-18 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-18
    standIns: [drift-agent]
    evidence: [8014, 8518]
  - id: drift/landed/broad-19
    verdict: pass
    says: Deployment addon/admission is changed on broad-19, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-19
    standIns: []
    evidence: [6040, 7086, 7148]
  - id: drift/reported/broad-19
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-19.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-19
    standIns: [drift-agent]
    evidence: [7355, 8051]
  - id: drift/restored/broad-19
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-19.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 18.8 s, written by Sveltos alone
    step: drift
    cluster: broad-19
    standIns: [drift-agent]
    evidence: [7086, 8519, 8527]
  - id: drift/recovered/broad-19
    verdict: pass
    says: After the repair, broad-19 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-19
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [6027, 6028, 6030, 8529, 8815]
  - id: drift/settled/broad-19
    verdict: pass
    says: What Sveltos deploys to broad-19 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-19
    standIns: [drift-agent]
    evidence: [8051, 8572]
  - id: drift/landed/broad-20
    verdict: pass
    says: Deployment addon/admission is changed on broad-20, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-20
    standIns: []
    evidence: [3903, 7140, 7155]
  - id: drift/reported/broad-20
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-20.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-20
    standIns: [drift-agent]
    evidence: [7330, 8185]
  - id: drift/restored/broad-20
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-20.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 19.4 s, written by Sveltos alone
    step: drift
    cluster: broad-20
    standIns: [drift-agent]
    evidence: [7140, 8601, 8603]
  - id: drift/recovered/broad-20
    verdict: pass
    says: After the repair, broad-20 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-20
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3849, 3851, 3862, 8620, 8963]
  - id: drift/settled/broad-20
    verdict: pass
    says: What Sveltos deploys to broad-20 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-20
    standIns: [drift-agent]
    evidence: [8185, 8648]
  - id: drift/landed/broad-21
    verdict: pass
    says: Deployment addon/admission is changed on broad-21, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-21
    standIns: []
    evidence: [3618, 7056, 7057]
  - id: drift/reported/broad-21
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-21.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-21
    standIns: [drift-agent]
    evidence: [7277, 7585]
  - id: drift/restored/broad-21
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-21.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 10.3 s, written by Sveltos alone
    step: drift
    cluster: broad-21
    standIns: [drift-agent]
    evidence: [7057, 7898, 7899]
  - id: drift/recovered/broad-21
    verdict: pass
    says: After the repair, broad-21 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-21
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3583, 3614, 3616, 7913, 8333]
  - id: drift/settled/broad-21
    verdict: pass
    says: What Sveltos deploys to broad-21 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-21
    standIns: [drift-agent]
    evidence: [7585, 7941]
  - id: drift/landed/broad-22
    verdict: pass
    says: Deployment addon/admission is changed on broad-22, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-22
    standIns: []
    evidence: [3748, 7082, 7134]
  - id: drift/reported/broad-22
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-22.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-22
    standIns: [drift-agent]
    evidence: [7320, 7726]
  - id: drift/restored/broad-22
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-22.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 13.2 s, written by Sveltos alone
    step: drift
    cluster: broad-22
    standIns: [drift-agent]
    evidence: [7082, 8131, 8132]
  - id: drift/recovered/broad-22
    verdict: pass
    says: After the repair, broad-22 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-22
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3723, 3724, 3732, 8141, 8476]
  - id: drift/settled/broad-22
    verdict: pass
    says: What Sveltos deploys to broad-22 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-22
    standIns: [drift-agent]
    evidence: [7726, 8170]
  - id: drift/landed/broad-23
    verdict: pass
    says: Deployment addon/admission is changed on broad-23, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-23
    standIns: []
    evidence: [6219, 7074, 7077]
  - id: drift/reported/broad-23
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-23.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-23
    standIns: [drift-agent]
    evidence: [7316, 7760]
  - id: drift/restored/broad-23
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-23.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 13.0 s, written by Sveltos alone
    step: drift
    cluster: broad-23
    standIns: [drift-agent]
    evidence: [7077, 8105, 8106]
  - id: drift/recovered/broad-23
    verdict: pass
    says: After the repair, broad-23 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-23
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [6209, 6213, 6214, 8128, 8511]
  - id: drift/settled/broad-23
    verdict: pass
    says: What Sveltos deploys to broad-23 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-23
    standIns: [drift-agent]
    evidence: [7760, 8158]
  - id: drift/landed/broad-24
    verdict: pass
    says: Deployment addon/admission is changed on broad-24, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-24
    standIns: []
    evidence: [3409, 7055, 7058]
  - id: drift/reported/broad-24
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-24.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-24
    standIns: [drift-agent]
    evidence: [7281, 9702]
  - id: drift/restored/broad-24
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-24.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 42.7 s, written by Sveltos alone
    step: drift
    cluster: broad-24
    standIns: [drift-agent]
    evidence: [7058, 10120, 10124]
  - id: drift/recovered/broad-24
    verdict: pass
    says: After the repair, broad-24 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-24
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3383, 3396, 3405, 10148, 10252]
  - id: drift/settled/broad-24
    verdict: pass
    says: What Sveltos deploys to broad-24 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-24
    standIns: [drift-agent]
    evidence: [9702, 10166]
  - id: drift/landed/broad-25
    verdict: pass
    says: Deployment addon/admission is changed on broad-25, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-25
    standIns: []
    evidence: [6263, 7139, 7152]
  - id: drift/reported/broad-25
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-25.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-25
    standIns: [drift-agent]
    evidence: [7375, 9164]
  - id: drift/restored/broad-25
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-25.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 34.3 s, written by Sveltos alone
    step: drift
    cluster: broad-25
    standIns: [drift-agent]
    evidence: [7139, 9668, 9670]
  - id: drift/recovered/broad-25
    verdict: pass
    says: After the repair, broad-25 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-25
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [6257, 6258, 6260, 9693, 10262]
  - id: drift/settled/broad-25
    verdict: pass
    says: What Sveltos deploys to broad-25 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-25
    standIns: [drift-agent]
    evidence: [9164, 9706]
  - id: drift/landed/broad-26
    verdict: pass
    says: Deployment addon/admission is changed on broad-26, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-26
    standIns: []
    evidence: [3459, 7088, 7151]
  - id: drift/reported/broad-26
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-26.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-26
    standIns: [drift-agent]
    evidence: [7324, 8781]
  - id: drift/restored/broad-26
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-26.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 28.2 s, written by Sveltos alone
    step: drift
    cluster: broad-26
    standIns: [drift-agent]
    evidence: [7088, 9210, 9211]
  - id: drift/recovered/broad-26
    verdict: pass
    says: After the repair, broad-26 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-26
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3376, 3434, 3441, 9226, 9492]
  - id: drift/settled/broad-26
    verdict: pass
    says: What Sveltos deploys to broad-26 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-26
    standIns: [drift-agent]
    evidence: [8781, 9271]
  - id: drift/landed/broad-27
    verdict: pass
    says: Deployment addon/admission is changed on broad-27, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-27
    standIns: []
    evidence: [5943, 7000, 7004]
  - id: drift/reported/broad-27
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-27.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-27
    standIns: [drift-agent]
    evidence: [7166, 8336]
  - id: drift/restored/broad-27
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-27.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 22.9 s, written by Sveltos alone
    step: drift
    cluster: broad-27
    standIns: [drift-agent]
    evidence: [7004, 8795, 8796]
  - id: drift/recovered/broad-27
    verdict: pass
    says: After the repair, broad-27 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-27
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5927, 5935, 5939, 8831, 9776]
  - id: drift/settled/broad-27
    verdict: pass
    says: What Sveltos deploys to broad-27 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-27
    standIns: [drift-agent]
    evidence: [8336, 8865]
  - id: drift/landed/broad-28
    verdict: pass
    says: Deployment addon/admission is changed on broad-28, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-28
    standIns: []
    evidence: [4305, 7070, 7071]
  - id: drift/reported/broad-28
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-28.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-28
    standIns: [drift-agent]
    evidence: [7318, 7792]
  - id: drift/restored/broad-28
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-28.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 14.2 s, written by Sveltos alone
    step: drift
    cluster: broad-28
    standIns: [drift-agent]
    evidence: [7071, 8203, 8204]
  - id: drift/recovered/broad-28
    verdict: pass
    says: After the repair, broad-28 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-28
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4291, 4292, 4295, 8221, 8556]
  - id: drift/settled/broad-28
    verdict: pass
    says: What Sveltos deploys to broad-28 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-28
    standIns: [drift-agent]
    evidence: [7792, 8249]
  - id: drift/landed/broad-29
    verdict: pass
    says: Deployment addon/admission is changed on broad-29, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-29
    standIns: []
    evidence: [3837, 7012, 7020]
  - id: drift/reported/broad-29
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-29.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-29
    standIns: [drift-agent]
    evidence: [7260, 7832]
  - id: drift/restored/broad-29
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-29.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 14.4 s, written by Sveltos alone
    step: drift
    cluster: broad-29
    standIns: [drift-agent]
    evidence: [7012, 8187, 8188]
  - id: drift/recovered/broad-29
    verdict: pass
    says: After the repair, broad-29 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-29
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3796, 3806, 3810, 8197, 8589]
  - id: drift/settled/broad-29
    verdict: pass
    says: What Sveltos deploys to broad-29 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-29
    standIns: [drift-agent]
    evidence: [7832, 8233]
  - id: drift/landed/broad-30
    verdict: pass
    says: Deployment addon/admission is changed on broad-30, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-30
    standIns: []
    evidence: [4521, 7060, 7064]
  - id: drift/reported/broad-30
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-30.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-30
    standIns: [drift-agent]
    evidence: [7321, 9366]
  - id: drift/restored/broad-30
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-30.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 39.2 s, written by Sveltos alone
    step: drift
    cluster: broad-30
    standIns: [drift-agent]
    evidence: [7064, 9886, 9887]
  - id: drift/recovered/broad-30
    verdict: pass
    says: After the repair, broad-30 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-30
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4497, 4499, 4512, 9915, 10266]
  - id: drift/settled/broad-30
    verdict: pass
    says: What Sveltos deploys to broad-30 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-30
    standIns: [drift-agent]
    evidence: [9366, 9960]
  - id: drift/landed/broad-31
    verdict: pass
    says: Deployment addon/admission is changed on broad-31, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-31
    standIns: []
    evidence: [4597, 7022, 7023]
  - id: drift/reported/broad-31
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-31.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-31
    standIns: [drift-agent]
    evidence: [7293, 9500]
  - id: drift/restored/broad-31
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-31.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 40.2 s, written by Sveltos alone
    step: drift
    cluster: broad-31
    standIns: [drift-agent]
    evidence: [7022, 9961, 9964]
  - id: drift/recovered/broad-31
    verdict: pass
    says: After the repair, broad-31 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-31
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4562, 4568, 4570, 9974, 10271]
  - id: drift/settled/broad-31
    verdict: pass
    says: What Sveltos deploys to broad-31 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-31
    standIns: [drift-agent]
    evidence: [9500, 10003]
  - id: drift/landed/broad-32
    verdict: pass
    says: Deployment addon/admission is changed on broad-32, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-32
    standIns: []
    evidence: [5774, 7135, 7153]
  - id: drift/reported/broad-32
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-32.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-32
    standIns: [drift-agent]
    evidence: [7325, 8072]
  - id: drift/restored/broad-32
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-32.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 17.9 s, written by Sveltos alone
    step: drift
    cluster: broad-32
    standIns: [drift-agent]
    evidence: [7135, 8461, 8462]
  - id: drift/recovered/broad-32
    verdict: pass
    says: After the repair, broad-32 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-32
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5762, 5763, 5765, 8483, 8834]
  - id: drift/settled/broad-32
    verdict: pass
    says: What Sveltos deploys to broad-32 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-32
    standIns: [drift-agent]
    evidence: [8072, 8509]
  - id: drift/landed/broad-33
    verdict: pass
    says: Deployment addon/admission is changed on broad-33, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-33
    standIns: []
    evidence: [5390, 7078, 7079]
  - id: drift/reported/broad-33
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-33.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-33
    standIns: [drift-agent]
    evidence: [7319, 8844]
  - id: drift/restored/broad-33
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-33.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 29.0 s, written by Sveltos alone
    step: drift
    cluster: broad-33
    standIns: [drift-agent]
    evidence: [7079, 9282, 9283]
  - id: drift/recovered/broad-33
    verdict: pass
    says: After the repair, broad-33 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-33
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5361, 5363, 5364, 9303, 9558]
  - id: drift/settled/broad-33
    verdict: pass
    says: What Sveltos deploys to broad-33 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-33
    standIns: [drift-agent]
    evidence: [8844, 9323]
  - id: drift/landed/broad-34
    verdict: pass
    says: Deployment addon/admission is changed on broad-34, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-34
    standIns: []
    evidence: [6171, 7075, 7076]
  - id: drift/reported/broad-34
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-34.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-34
    standIns: [drift-agent]
    evidence: [7311, 8885]
  - id: drift/restored/broad-34
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-34.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 29.2 s, written by Sveltos alone
    step: drift
    cluster: broad-34
    standIns: [drift-agent]
    evidence: [7076, 9301, 9302]
  - id: drift/recovered/broad-34
    verdict: pass
    says: After the repair, broad-34 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-34
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [6147, 6157, 6158, 9309, 9608]
  - id: drift/settled/broad-34
    verdict: pass
    says: What Sveltos deploys to broad-34 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-34
    standIns: [drift-agent]
    evidence: [8885, 9331]
  - id: drift/landed/broad-35
    verdict: pass
    says: Deployment addon/admission is changed on broad-35, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-35
    standIns: []
    evidence: [3439, 7041, 7043]
  - id: drift/reported/broad-35
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-35.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-35
    standIns: [drift-agent]
    evidence: [7297, 8486]
  - id: drift/restored/broad-35
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-35.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 24.0 s, written by Sveltos alone
    step: drift
    cluster: broad-35
    standIns: [drift-agent]
    evidence: [7043, 8918, 8919]
  - id: drift/recovered/broad-35
    verdict: pass
    says: After the repair, broad-35 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-35
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3369, 3395, 3414, 8948, 9223]
  - id: drift/settled/broad-35
    verdict: pass
    says: What Sveltos deploys to broad-35 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-35
    standIns: [drift-agent]
    evidence: [8486, 8970]
  - id: drift/landed/broad-36
    verdict: pass
    says: Deployment addon/admission is changed on broad-36, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-36
    standIns: []
    evidence: [4598, 7210, 7223]
  - id: drift/reported/broad-36
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-36.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-36
    standIns: [drift-agent]
    evidence: [7338, 8102]
  - id: drift/restored/broad-36
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-36.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 18.8 s, written by Sveltos alone
    step: drift
    cluster: broad-36
    standIns: [drift-agent]
    evidence: [7210, 8547, 8548]
  - id: drift/recovered/broad-36
    verdict: pass
    says: After the repair, broad-36 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-36
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4583, 4586, 4587, 8555, 8859]
  - id: drift/settled/broad-36
    verdict: pass
    says: What Sveltos deploys to broad-36 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-36
    standIns: [drift-agent]
    evidence: [8102, 8586]
  - id: drift/landed/broad-37
    verdict: pass
    says: Deployment addon/admission is changed on broad-37, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-37
    standIns: []
    evidence: [6052, 7177, 7178]
  - id: drift/reported/broad-37
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-37.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-37
    standIns: [drift-agent]
    evidence: [7335, 8766]
  - id: drift/restored/broad-37
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-37.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 27.7 s, written by Sveltos alone
    step: drift
    cluster: broad-37
    standIns: [drift-agent]
    evidence: [7178, 9158, 9159]
  - id: drift/recovered/broad-37
    verdict: pass
    says: After the repair, broad-37 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-37
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [6042, 6043, 6045, 9186, 9483]
  - id: drift/settled/broad-37
    verdict: pass
    says: What Sveltos deploys to broad-37 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-37
    standIns: [drift-agent]
    evidence: [8766, 9216]
  - id: drift/landed/broad-38
    verdict: pass
    says: Deployment addon/admission is changed on broad-38, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-38
    standIns: []
    evidence: [3297, 7068, 7069]
  - id: drift/reported/broad-38
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-38.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-38
    standIns: [drift-agent]
    evidence: [7312, 8530]
  - id: drift/restored/broad-38
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-38.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 23.9 s, written by Sveltos alone
    step: drift
    cluster: broad-38
    standIns: [drift-agent]
    evidence: [7069, 8916, 8917]
  - id: drift/recovered/broad-38
    verdict: pass
    says: After the repair, broad-38 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-38
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3268, 3284, 3285, 8943, 9270]
  - id: drift/settled/broad-38
    verdict: pass
    says: What Sveltos deploys to broad-38 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-38
    standIns: [drift-agent]
    evidence: [8530, 8982]
  - id: drift/landed/broad-39
    verdict: pass
    says: Deployment addon/admission is changed on broad-39, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-39
    standIns: []
    evidence: [4519, 7211, 7212]
  - id: drift/reported/broad-39
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-39.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-39
    standIns: [drift-agent]
    evidence: [7326, 9813]
  - id: drift/restored/broad-39
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-39.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 43.4 s, written by Sveltos alone
    step: drift
    cluster: broad-39
    standIns: [drift-agent]
    evidence: [7212, 10183, 10184]
  - id: drift/recovered/broad-39
    verdict: pass
    says: After the repair, broad-39 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-39
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4506, 4507, 4509, 10207, 10260]
  - id: drift/settled/broad-39
    verdict: pass
    says: What Sveltos deploys to broad-39 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-39
    standIns: [drift-agent]
    evidence: [9813, 10213]
  - id: drift/landed/broad-40
    verdict: pass
    says: Deployment addon/admission is changed on broad-40, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-40
    standIns: []
    evidence: [5318, 6998, 7008]
  - id: drift/reported/broad-40
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-40.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-40
    standIns: [drift-agent]
    evidence: [7174, 7609]
  - id: drift/restored/broad-40
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-40.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 10.7 s, written by Sveltos alone
    step: drift
    cluster: broad-40
    standIns: [drift-agent]
    evidence: [7008, 7908, 7909]
  - id: drift/recovered/broad-40
    verdict: pass
    says: After the repair, broad-40 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-40
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5306, 5309, 5310, 7922, 8341]
  - id: drift/settled/broad-40
    verdict: pass
    says: What Sveltos deploys to broad-40 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-40
    standIns: [drift-agent]
    evidence: [7609, 7938]
  - id: drift/landed/broad-41
    verdict: pass
    says: Deployment addon/admission is changed on broad-41, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-41
    standIns: []
    evidence: [4891, 7040, 7042]
  - id: drift/reported/broad-41
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-41.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-41
    standIns: [drift-agent]
    evidence: [7275, 8235]
  - id: drift/restored/broad-41
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-41.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 20.0 s, written by Sveltos alone
    step: drift
    cluster: broad-41
    standIns: [drift-agent]
    evidence: [7042, 8627, 8629]
  - id: drift/recovered/broad-41
    verdict: pass
    says: After the repair, broad-41 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-41
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4870, 4871, 4873, 8647, 8989]
  - id: drift/settled/broad-41
    verdict: pass
    says: What Sveltos deploys to broad-41 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-41
    standIns: [drift-agent]
    evidence: [8235, 8667]
  - id: drift/landed/broad-42
    verdict: pass
    says: Deployment addon/admission is changed on broad-42, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-42
    standIns: []
    evidence: [4392, 7247, 7262]
  - id: drift/reported/broad-42
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-42.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-42
    standIns: [drift-agent]
    evidence: [7389, 9310]
  - id: drift/restored/broad-42
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-42.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 35.2 s, written by Sveltos alone
    step: drift
    cluster: broad-42
    standIns: [drift-agent]
    evidence: [7247, 9733, 9734]
  - id: drift/recovered/broad-42
    verdict: pass
    says: After the repair, broad-42 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-42
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4372, 4375, 4381, 9752, 10264]
  - id: drift/settled/broad-42
    verdict: pass
    says: What Sveltos deploys to broad-42 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-42
    standIns: [drift-agent]
    evidence: [9310, 9771]
  - id: drift/landed/broad-43
    verdict: pass
    says: Deployment addon/admission is changed on broad-43, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-43
    standIns: []
    evidence: [5586, 7230, 7237]
  - id: drift/reported/broad-43
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-43.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-43
    standIns: [drift-agent]
    evidence: [7390, 7623]
  - id: drift/restored/broad-43
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-43.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 10.2 s, written by Sveltos alone
    step: drift
    cluster: broad-43
    standIns: [drift-agent]
    evidence: [7230, 7931, 7932]
  - id: drift/recovered/broad-43
    verdict: pass
    says: After the repair, broad-43 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-43
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5556, 5572, 5573, 7951, 8351]
  - id: drift/settled/broad-43
    verdict: pass
    says: What Sveltos deploys to broad-43 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-43
    standIns: [drift-agent]
    evidence: [7623, 7973]
  - id: drift/landed/broad-44
    verdict: pass
    says: Deployment addon/admission is changed on broad-44, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-44
    standIns: []
    evidence: [6721, 7164, 7165]
  - id: drift/reported/broad-44
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-44.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-44
    standIns: [drift-agent]
    evidence: [7370, 8353]
  - id: drift/restored/broad-44
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-44.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 22.4 s, written by Sveltos alone
    step: drift
    cluster: broad-44
    standIns: [drift-agent]
    evidence: [7164, 8803, 8804]
  - id: drift/recovered/broad-44
    verdict: pass
    says: After the repair, broad-44 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-44
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [6715, 6716, 6718, 8820, 9086]
  - id: drift/settled/broad-44
    verdict: pass
    says: What Sveltos deploys to broad-44 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-44
    standIns: [drift-agent]
    evidence: [8353, 8853]
  - id: drift/landed/broad-45
    verdict: pass
    says: Deployment addon/admission is changed on broad-45, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-45
    standIns: []
    evidence: [5038, 7219, 7229]
  - id: drift/reported/broad-45
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-45.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-45
    standIns: [drift-agent]
    evidence: [7387, 9075]
  - id: drift/restored/broad-45
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-45.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 32.4 s, written by Sveltos alone
    step: drift
    cluster: broad-45
    standIns: [drift-agent]
    evidence: [7219, 9519, 9520]
  - id: drift/recovered/broad-45
    verdict: pass
    says: After the repair, broad-45 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-45
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5002, 5003, 5004, 9530, 10256]
  - id: drift/settled/broad-45
    verdict: pass
    says: What Sveltos deploys to broad-45 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-45
    standIns: [drift-agent]
    evidence: [9075, 9555]
  - id: drift/landed/broad-46
    verdict: pass
    says: Deployment addon/admission is changed on broad-46, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-46
    standIns: []
    evidence: [5354, 7141, 7158]
  - id: drift/reported/broad-46
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-46.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-46
    standIns: [drift-agent]
    evidence: [7361, 7638]
  - id: drift/restored/broad-46
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-46.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 11.1 s, written by Sveltos alone
    step: drift
    cluster: broad-46
    standIns: [drift-agent]
    evidence: [7141, 7981, 7982]
  - id: drift/recovered/broad-46
    verdict: pass
    says: After the repair, broad-46 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-46
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5307, 5313, 5315, 7990, 8375]
  - id: drift/settled/broad-46
    verdict: pass
    says: What Sveltos deploys to broad-46 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-46
    standIns: [drift-agent]
    evidence: [7638, 8000]
  - id: drift/landed/broad-47
    verdict: pass
    says: Deployment addon/admission is changed on broad-47, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-47
    standIns: []
    evidence: [4605, 7180, 7182]
  - id: drift/reported/broad-47
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-47.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-47
    standIns: [drift-agent]
    evidence: [7336, 7872]
  - id: drift/restored/broad-47
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-47.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 14.3 s, written by Sveltos alone
    step: drift
    cluster: broad-47
    standIns: [drift-agent]
    evidence: [7180, 8215, 8217]
  - id: drift/recovered/broad-47
    verdict: pass
    says: After the repair, broad-47 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-47
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4595, 4601, 4602, 8234, 8653]
  - id: drift/settled/broad-47
    verdict: pass
    says: What Sveltos deploys to broad-47 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-47
    standIns: [drift-agent]
    evidence: [7872, 8262]
  - id: drift/landed/broad-48
    verdict: pass
    says: Deployment addon/admission is changed on broad-48, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-48
    standIns: []
    evidence: [5483, 7146, 7147]
  - id: drift/reported/broad-48
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-48.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-48
    standIns: [drift-agent]
    evidence: [7329, 8579]
  - id: drift/restored/broad-48
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-48.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 25.5 s, written by Sveltos alone
    step: drift
    cluster: broad-48
    standIns: [drift-agent]
    evidence: [7147, 9017, 9018]
  - id: drift/recovered/broad-48
    verdict: pass
    says: After the repair, broad-48 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-48
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5435, 5465, 5471, 9031, 9314]
  - id: drift/settled/broad-48
    verdict: pass
    says: What Sveltos deploys to broad-48 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-48
    standIns: [drift-agent]
    evidence: [8579, 9056]
  - id: drift/landed/broad-49
    verdict: pass
    says: Deployment addon/admission is changed on broad-49, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-49
    standIns: []
    evidence: [5264, 7215, 7225]
  - id: drift/reported/broad-49
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-49.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-49
    standIns: [drift-agent]
    evidence: [7366, 7473]
  - id: drift/restored/broad-49
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-49.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 5.8 s, written by Sveltos alone
    step: drift
    cluster: broad-49
    standIns: [drift-agent]
    evidence: [7215, 7593, 7594]
  - id: drift/recovered/broad-49
    verdict: pass
    says: After the repair, broad-49 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-49
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5235, 5247, 5253, 7616, 8245]
  - id: drift/settled/broad-49
    verdict: pass
    says: What Sveltos deploys to broad-49 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-49
    standIns: [drift-agent]
    evidence: [7473, 7628]
  - id: drift/landed/broad-50
    verdict: pass
    says: Deployment addon/admission is changed on broad-50, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-50
    standIns: []
    evidence: [3512, 7168, 7169]
  - id: drift/reported/broad-50
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-50.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-50
    standIns: [drift-agent]
    evidence: [7337, 9089]
  - id: drift/restored/broad-50
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-50.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 32.2 s, written by Sveltos alone
    step: drift
    cluster: broad-50
    standIns: [drift-agent]
    evidence: [7169, 9493, 9494]
  - id: drift/recovered/broad-50
    verdict: pass
    says: After the repair, broad-50 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-50
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3491, 3494, 3495, 9506, 9787]
  - id: drift/settled/broad-50
    verdict: pass
    says: What Sveltos deploys to broad-50 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-50
    standIns: [drift-agent]
    evidence: [9089, 9533]
  - id: drift/landed/broad-51
    verdict: pass
    says: Deployment addon/admission is changed on broad-51, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-51
    standIns: []
    evidence: [4391, 7081, 7138]
  - id: drift/reported/broad-51
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-51.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-51
    standIns: [drift-agent]
    evidence: [7310, 7905]
  - id: drift/restored/broad-51
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-51.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 16.5 s, written by Sveltos alone
    step: drift
    cluster: broad-51
    standIns: [drift-agent]
    evidence: [7081, 8354, 8355]
  - id: drift/recovered/broad-51
    verdict: pass
    says: After the repair, broad-51 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-51
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4370, 4380, 4384, 8367, 9384]
  - id: drift/settled/broad-51
    verdict: pass
    says: What Sveltos deploys to broad-51 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-51
    standIns: [drift-agent]
    evidence: [7905, 8394]
  - id: drift/landed/broad-52
    verdict: pass
    says: Deployment addon/admission is changed on broad-52, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-52
    standIns: []
    evidence: [5937, 7171, 7172]
  - id: drift/reported/broad-52
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-52.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-52
    standIns: [drift-agent]
    evidence: [7349, 9728]
  - id: drift/restored/broad-52
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-52.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 42.5 s, written by Sveltos alone
    step: drift
    cluster: broad-52
    standIns: [drift-agent]
    evidence: [7172, 10114, 10115]
  - id: drift/recovered/broad-52
    verdict: pass
    says: After the repair, broad-52 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-52
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5910, 5928, 5932, 10135, 10253]
  - id: drift/settled/broad-52
    verdict: pass
    says: What Sveltos deploys to broad-52 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-52
    standIns: [drift-agent]
    evidence: [9728, 10161]
  - id: drift/landed/broad-53
    verdict: pass
    says: Deployment addon/admission is changed on broad-53, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-53
    standIns: []
    evidence: [3223, 7084, 7145]
  - id: drift/reported/broad-53
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-53.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-53
    standIns: [drift-agent]
    evidence: [7315, 8624]
  - id: drift/restored/broad-53
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-53.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 25.6 s, written by Sveltos alone
    step: drift
    cluster: broad-53
    standIns: [drift-agent]
    evidence: [7084, 9024, 9026]
  - id: drift/recovered/broad-53
    verdict: pass
    says: After the repair, broad-53 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-53
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3207, 3212, 3214, 9039, 9342]
  - id: drift/settled/broad-53
    verdict: pass
    says: What Sveltos deploys to broad-53 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-53
    standIns: [drift-agent]
    evidence: [8624, 9064]
  - id: drift/landed/broad-54
    verdict: pass
    says: Deployment addon/admission is changed on broad-54, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-54
    standIns: []
    evidence: [3649, 7217, 7228]
  - id: drift/reported/broad-54
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-54.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-54
    standIns: [drift-agent]
    evidence: [7346, 8149]
  - id: drift/restored/broad-54
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-54.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 19.4 s, written by Sveltos alone
    step: drift
    cluster: broad-54
    standIns: [drift-agent]
    evidence: [7217, 8613, 8614]
  - id: drift/recovered/broad-54
    verdict: pass
    says: After the repair, broad-54 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-54
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3642, 3643, 3644, 8623, 8896]
  - id: drift/settled/broad-54
    verdict: pass
    says: What Sveltos deploys to broad-54 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-54
    standIns: [drift-agent]
    evidence: [8149, 8661]
  - id: drift/landed/broad-55
    verdict: pass
    says: Deployment addon/admission is changed on broad-55, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-55
    standIns: []
    evidence: [3506, 7142, 7157]
  - id: drift/reported/broad-55
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-55.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-55
    standIns: [drift-agent]
    evidence: [7331, 7530]
  - id: drift/restored/broad-55
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-55.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 9.1 s, written by Sveltos alone
    step: drift
    cluster: broad-55
    standIns: [drift-agent]
    evidence: [7142, 7810, 7811]
  - id: drift/recovered/broad-55
    verdict: pass
    says: After the repair, broad-55 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-55
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3430, 3479, 3481, 7828, 8298]
  - id: drift/settled/broad-55
    verdict: pass
    says: What Sveltos deploys to broad-55 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-55
    standIns: [drift-agent]
    evidence: [7530, 7852]
  - id: drift/landed/broad-56
    verdict: pass
    says: Deployment addon/admission is changed on broad-56, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-56
    standIns: []
    evidence: [3715, 7143, 7156]
  - id: drift/reported/broad-56
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-56.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-56
    standIns: [drift-agent]
    evidence: [7322, 7650]
  - id: drift/restored/broad-56
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-56.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 11.9 s, written by Sveltos alone
    step: drift
    cluster: broad-56
    standIns: [drift-agent]
    evidence: [7143, 8015, 8016]
  - id: drift/recovered/broad-56
    verdict: pass
    says: After the repair, broad-56 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-56
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3695, 3711, 3713, 8026, 8384]
  - id: drift/settled/broad-56
    verdict: pass
    says: What Sveltos deploys to broad-56 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-56
    standIns: [drift-agent]
    evidence: [7650, 8052]
  - id: drift/landed/broad-57
    verdict: pass
    says: Deployment addon/admission is changed on broad-57, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-57
    standIns: []
    evidence: [5778, 7167, 7181]
  - id: drift/reported/broad-57
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-57.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-57
    standIns: [drift-agent]
    evidence: [7340, 9761]
  - id: drift/restored/broad-57
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-57.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 42.5 s, written by Sveltos alone
    step: drift
    cluster: broad-57
    standIns: [drift-agent]
    evidence: [7181, 10125, 10126]
  - id: drift/recovered/broad-57
    verdict: pass
    says: After the repair, broad-57 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-57
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5759, 5767, 5772, 10150, 10255]
  - id: drift/settled/broad-57
    verdict: pass
    says: What Sveltos deploys to broad-57 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-57
    standIns: [drift-agent]
    evidence: [9761, 10164]
  - id: drift/landed/broad-58
    verdict: pass
    says: Deployment addon/admission is changed on broad-58, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-58
    standIns: []
    evidence: [5615, 7080, 7136]
  - id: drift/reported/broad-58
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-58.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-58
    standIns: [drift-agent]
    evidence: [7317, 9544]
  - id: drift/restored/broad-58
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-58.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 40.7 s, written by Sveltos alone
    step: drift
    cluster: broad-58
    standIns: [drift-agent]
    evidence: [7080, 10016, 10018]
  - id: drift/recovered/broad-58
    verdict: pass
    says: After the repair, broad-58 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-58
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5608, 5612, 5613, 10029, 10272]
  - id: drift/settled/broad-58
    verdict: pass
    says: What Sveltos deploys to broad-58 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-58
    standIns: [drift-agent]
    evidence: [9544, 10042]
  - id: drift/landed/broad-59
    verdict: pass
    says: Deployment addon/admission is changed on broad-59, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-59
    standIns: []
    evidence: [4469, 7137, 7154]
  - id: drift/reported/broad-59
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-59.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-59
    standIns: [drift-agent]
    evidence: [7323, 7544]
  - id: drift/restored/broad-59
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-59.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 9.4 s, written by Sveltos alone
    step: drift
    cluster: broad-59
    standIns: [drift-agent]
    evidence: [7137, 7843, 7844]
  - id: drift/recovered/broad-59
    verdict: pass
    says: After the repair, broad-59 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-59
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4432, 4450, 4452, 7862, 8301]
  - id: drift/settled/broad-59
    verdict: pass
    says: What Sveltos deploys to broad-59 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-59
    standIns: [drift-agent]
    evidence: [7544, 7875]
  - id: drift/landed/broad-60
    verdict: pass
    says: Deployment addon/admission is changed on broad-60, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-60
    standIns: []
    evidence: [5860, 7238, 7241]
  - id: drift/reported/broad-60
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-60.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-60
    standIns: [drift-agent]
    evidence: [7391, 9218]
  - id: drift/restored/broad-60
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-60.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 33.2 s, written by Sveltos alone
    step: drift
    cluster: broad-60
    standIns: [drift-agent]
    evidence: [7238, 9604, 9606]
  - id: drift/recovered/broad-60
    verdict: pass
    says: After the repair, broad-60 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-60
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5845, 5855, 5856, 9622, 9846]
  - id: drift/settled/broad-60
    verdict: pass
    says: What Sveltos deploys to broad-60 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-60
    standIns: [drift-agent]
    evidence: [9218, 9650]
  - id: drift/landed/broad-61
    verdict: pass
    says: Deployment addon/admission is changed on broad-61, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-61
    standIns: []
    evidence: [3574, 7214, 7224]
  - id: drift/reported/broad-61
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-61.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-61
    standIns: [drift-agent]
    evidence: [7333, 7673]
  - id: drift/restored/broad-61
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-61.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 12.0 s, written by Sveltos alone
    step: drift
    cluster: broad-61
    standIns: [drift-agent]
    evidence: [7214, 8034, 8035]
  - id: drift/recovered/broad-61
    verdict: pass
    says: After the repair, broad-61 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-61
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3543, 3560, 3562, 8045, 8414]
  - id: drift/settled/broad-61
    verdict: pass
    says: What Sveltos deploys to broad-61 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-61
    standIns: [drift-agent]
    evidence: [7673, 8063]
  - id: drift/landed/broad-62
    verdict: pass
    says: Deployment addon/admission is changed on broad-62, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-62
    standIns: []
    evidence: [5480, 7218, 7226]
  - id: drift/reported/broad-62
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-62.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-62
    standIns: [drift-agent]
    evidence: [7345, 8927]
  - id: drift/restored/broad-62
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-62.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 29.6 s, written by Sveltos alone
    step: drift
    cluster: broad-62
    standIns: [drift-agent]
    evidence: [7218, 9345, 9350]
  - id: drift/recovered/broad-62
    verdict: pass
    says: After the repair, broad-62 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-62
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5457, 5458, 5467, 9359, 9649]
  - id: drift/settled/broad-62
    verdict: pass
    says: What Sveltos deploys to broad-62 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-62
    standIns: [drift-agent]
    evidence: [8927, 9382]
  - id: drift/landed/broad-63
    verdict: pass
    says: Deployment addon/admission is changed on broad-63, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-63
    standIns: []
    evidence: [4658, 7236, 7240]
  - id: drift/reported/broad-63
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-63.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-63
    standIns: [drift-agent]
    evidence: [7388, 8392]
  - id: drift/restored/broad-63
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-63.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 22.0 s, written by Sveltos alone
    step: drift
    cluster: broad-63
    standIns: [drift-agent]
    evidence: [7240, 8797, 8798]
  - id: drift/recovered/broad-63
    verdict: pass
    says: After the repair, broad-63 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-63
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [4636, 4643, 4648, 8813, 9118]
  - id: drift/settled/broad-63
    verdict: pass
    says: What Sveltos deploys to broad-63 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-63
    standIns: [drift-agent]
    evidence: [8392, 8847]
  - id: drift/landed/broad-64
    verdict: pass
    says: Deployment addon/admission is changed on broad-64, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-64
    standIns: []
    evidence: [5750, 7213, 7220]
  - id: drift/reported/broad-64
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-64.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-64
    standIns: [drift-agent]
    evidence: [7356, 9575]
  - id: drift/restored/broad-64
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-64.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 40.5 s, written by Sveltos alone
    step: drift
    cluster: broad-64
    standIns: [drift-agent]
    evidence: [7220, 10024, 10025]
  - id: drift/recovered/broad-64
    verdict: pass
    says: After the repair, broad-64 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-64
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [5727, 5728, 5733, 10034, 10273]
  - id: drift/settled/broad-64
    verdict: pass
    says: What Sveltos deploys to broad-64 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-64
    standIns: [drift-agent]
    evidence: [9575, 10048]
  - id: drift/landed/broad-65
    verdict: pass
    says: Deployment addon/admission is changed on broad-65, and that is seen to land.
    expected: spec.replicas=0
    observed: spec.replicas=1, then spec.replicas=0
    step: drift
    cluster: broad-65
    standIns: []
    evidence: [3568, 7216, 7227]
  - id: drift/reported/broad-65
    verdict: pass
    says: Sveltos takes up a report of the drift on broad-65.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: broad-65
    standIns: [drift-agent]
    evidence: [7357, 7478]
  - id: drift/restored/broad-65
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on broad-65.
    expected: spec.replicas=1, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=1 after 7.2 s, written by Sveltos alone
    step: drift
    cluster: broad-65
    standIns: [drift-agent]
    evidence: [7216, 7679, 7680]
  - id: drift/recovered/broad-65
    verdict: pass
    says: After the repair, broad-65 is Provisioned and healthy again.
    expected: addon/r3-f9d6805f175b Provisioned, as planned and available
    observed: Helm Provisioned, hash cfbfa3276669c42b; Deployment addon/admission 1/1; Deployment addon/background 0/0; Deployment addon/cleanup 0/0; Deployment addon/reports 0/0
    step: drift
    cluster: broad-65
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [3548, 3554, 3566, 7697, 8263]
  - id: drift/settled/broad-65
    verdict: pass
    says: What Sveltos deploys to broad-65 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: broad-65
    standIns: [drift-agent]
    evidence: [7478, 7724]
  - id: drift/nothing-destroyed/canary
    verdict: pass
    says: Nothing on canary is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: canary
    standIns: []
    evidence: [182]
  - id: drift/nothing-destroyed/early-01
    verdict: pass
    says: Nothing on early-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-01
    standIns: []
    evidence: [184]
  - id: drift/nothing-destroyed/early-02
    verdict: pass
    says: Nothing on early-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-02
    standIns: []
    evidence: [186]
  - id: drift/nothing-destroyed/early-03
    verdict: pass
    says: Nothing on early-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-03
    standIns: []
    evidence: [188]
  - id: drift/nothing-destroyed/early-04
    verdict: pass
    says: Nothing on early-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-04
    standIns: []
    evidence: [190]
  - id: drift/nothing-destroyed/early-05
    verdict: pass
    says: Nothing on early-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-05
    standIns: []
    evidence: [192]
  - id: drift/nothing-destroyed/early-06
    verdict: pass
    says: Nothing on early-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-06
    standIns: []
    evidence: [194]
  - id: drift/nothing-destroyed/early-07
    verdict: pass
    says: Nothing on early-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-07
    standIns: []
    evidence: [253]
  - id: drift/nothing-destroyed/early-08
    verdict: pass
    says: Nothing on early-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-08
    standIns: []
    evidence: [294]
  - id: drift/nothing-destroyed/early-09
    verdict: pass
    says: Nothing on early-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-09
    standIns: []
    evidence: [296]
  - id: drift/nothing-destroyed/early-10
    verdict: pass
    says: Nothing on early-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-10
    standIns: []
    evidence: [298]
  - id: drift/nothing-destroyed/early-11
    verdict: pass
    says: Nothing on early-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-11
    standIns: []
    evidence: [300]
  - id: drift/nothing-destroyed/early-12
    verdict: pass
    says: Nothing on early-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-12
    standIns: []
    evidence: [302]
  - id: drift/nothing-destroyed/early-13
    verdict: pass
    says: Nothing on early-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-13
    standIns: []
    evidence: [304]
  - id: drift/nothing-destroyed/early-14
    verdict: pass
    says: Nothing on early-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: early-14
    standIns: []
    evidence: [306]
  - id: drift/nothing-destroyed/broad-01
    verdict: pass
    says: Nothing on broad-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-01
    standIns: []
    evidence: [339]
  - id: drift/nothing-destroyed/broad-02
    verdict: pass
    says: Nothing on broad-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-02
    standIns: []
    evidence: [387]
  - id: drift/nothing-destroyed/broad-03
    verdict: pass
    says: Nothing on broad-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-03
    standIns: []
    evidence: [389]
  - id: drift/nothing-destroyed/broad-04
    verdict: pass
    says: Nothing on broad-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-04
    standIns: []
    evidence: [391]
  - id: drift/nothing-destroyed/broad-05
    verdict: pass
    says: Nothing on broad-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-05
    standIns: []
    evidence: [393]
  - id: drift/nothing-destroyed/broad-06
    verdict: pass
    says: Nothing on broad-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-06
    standIns: []
    evidence: [395]
  - id: drift/nothing-destroyed/broad-07
    verdict: pass
    says: Nothing on broad-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-07
    standIns: []
    evidence: [397]
  - id: drift/nothing-destroyed/broad-08
    verdict: pass
    says: Nothing on broad-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-08
    standIns: []
    evidence: [416]
  - id: drift/nothing-destroyed/broad-09
    verdict: pass
    says: Nothing on broad-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-09
    standIns: []
    evidence: [438]
  - id: drift/nothing-destroyed/broad-10
    verdict: pass
    says: Nothing on broad-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-10
    standIns: []
    evidence: [482]
  - id: drift/nothing-destroyed/broad-11
    verdict: pass
    says: Nothing on broad-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-11
    standIns: []
    evidence: [484]
  - id: drift/nothing-destroyed/broad-12
    verdict: pass
    says: Nothing on broad-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-12
    standIns: []
    evidence: [486]
  - id: drift/nothing-destroyed/broad-13
    verdict: pass
    says: Nothing on broad-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-13
    standIns: []
    evidence: [488]
  - id: drift/nothing-destroyed/broad-14
    verdict: pass
    says: Nothing on broad-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-14
    standIns: []
    evidence: [490]
  - id: drift/nothing-destroyed/broad-15
    verdict: pass
    says: Nothing on broad-15 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-15
    standIns: []
    evidence: [492]
  - id: drift/nothing-destroyed/broad-16
    verdict: pass
    says: Nothing on broad-16 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-16
    standIns: []
    evidence: [526]
  - id: drift/nothing-destroyed/broad-17
    verdict: pass
    says: Nothing on broad-17 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-17
    standIns: []
    evidence: [533]
  - id: drift/nothing-destroyed/broad-18
    verdict: pass
    says: Nothing on broad-18 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-18
    standIns: []
    evidence: [579]
  - id: drift/nothing-destroyed/broad-19
    verdict: pass
    says: Nothing on broad-19 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-19
    standIns: []
    evidence: [581]
  - id: drift/nothing-destroyed/broad-20
    verdict: pass
    says: Nothing on broad-20 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-20
    standIns: []
    evidence: [583]
  - id: drift/nothing-destroyed/broad-21
    verdict: pass
    says: Nothing on broad-21 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-21
    standIns: []
    evidence: [585]
  - id: drift/nothing-destroyed/broad-22
    verdict: pass
    says: Nothing on broad-22 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-22
    standIns: []
    evidence: [587]
  - id: drift/nothing-destroyed/broad-23
    verdict: pass
    says: Nothing on broad-23 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-23
    standIns: []
    evidence: [589]
  - id: drift/nothing-destroyed/broad-24
    verdict: pass
    says: Nothing on broad-24 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-24
    standIns: []
    evidence: [609]
  - id: drift/nothing-destroyed/broad-25
    verdict: pass
    says: Nothing on broad-25 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-25
    standIns: []
    evidence: [621]
  - id: drift/nothing-destroyed/broad-26
    verdict: pass
    says: Nothing on broad-26 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-26
    standIns: []
    evidence: [655]
  - id: drift/nothing-destroyed/broad-27
    verdict: pass
    says: Nothing on broad-27 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-27
    standIns: []
    evidence: [657]
  - id: drift/nothing-destroyed/broad-28
    verdict: pass
    says: Nothing on broad-28 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-28
    standIns: []
    evidence: [659]
  - id: drift/nothing-destroyed/broad-29
    verdict: pass
    says: Nothing on broad-29 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-29
    standIns: []
    evidence: [661]
  - id: drift/nothing-destroyed/broad-30
    verdict: pass
    says: Nothing on broad-30 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-30
    standIns: []
    evidence: [663]
  - id: drift/nothing-destroyed/broad-31
    verdict: pass
    says: Nothing on broad-31 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-31
    standIns: []
    evidence: [665]
  - id: drift/nothing-destroyed/broad-32
    verdict: pass
    says: Nothing on broad-32 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-32
    standIns: []
    evidence: [683]
  - id: drift/nothing-destroyed/broad-33
    verdict: pass
    says: Nothing on broad-33 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-33
    standIns: []
    evidence: [693]
  - id: drift/nothing-destroyed/broad-34
    verdict: pass
    says: Nothing on broad-34 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-34
    standIns: []
    evidence: [713]
  - id: drift/nothing-destroyed/broad-35
    verdict: pass
    says: Nothing on broad-35 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-35
    standIns: []
    evidence: [715]
  - id: drift/nothing-destroyed/broad-36
    verdict: pass
    says: Nothing on broad-36 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-36
    standIns: []
    evidence: [717]
  - id: drift/nothing-destroyed/broad-37
    verdict: pass
    says: Nothing on broad-37 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-37
    standIns: []
    evidence: [719]
  - id: drift/nothing-destroyed/broad-38
    verdict: pass
    says: Nothing on broad-38 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-38
    standIns: []
    evidence: [741]
  - id: drift/nothing-destroyed/broad-39
    verdict: pass
    says: Nothing on broad-39 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-39
    standIns: []
    evidence: [754]
  - id: drift/nothing-destroyed/broad-40
    verdict: pass
    says: Nothing on broad-40 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-40
    standIns: []
    evidence: [764]
  - id: drift/nothing-destroyed/broad-41
    verdict: pass
    says: Nothing on broad-41 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-41
    standIns: []
    evidence: [793]
  - id: drift/nothing-destroyed/broad-42
    verdict: pass
    says: Nothing on broad-42 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-42
    standIns: []
    evidence: [784]
  - id: drift/nothing-destroyed/broad-43
    verdict: pass
    says: Nothing on broad-43 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-43
    standIns: []
    evidence: [786]
  - id: drift/nothing-destroyed/broad-44
    verdict: pass
    says: Nothing on broad-44 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-44
    standIns: []
    evidence: [788]
  - id: drift/nothing-destroyed/broad-45
    verdict: pass
    says: Nothing on broad-45 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-45
    standIns: []
    evidence: [790]
  - id: drift/nothing-destroyed/broad-46
    verdict: pass
    says: Nothing on broad-46 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-46
    standIns: []
    evidence: [814]
  - id: drift/nothing-destroyed/broad-47
    verdict: pass
    says: Nothing on broad-47 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-47
    standIns: []
    evidence: [816]
  - id: drift/nothing-destroyed/broad-48
    verdict: pass
    says: Nothing on broad-48 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-48
    standIns: []
    evidence: [847]
  - id: drift/nothing-destroyed/broad-49
    verdict: pass
    says: Nothing on broad-49 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-49
    standIns: []
    evidence: [853]
  - id: drift/nothing-destroyed/broad-50
    verdict: pass
    says: Nothing on broad-50 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-50
    standIns: []
    evidence: [855]
  - id: drift/nothing-destroyed/broad-51
    verdict: pass
    says: Nothing on broad-51 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-51
    standIns: []
    evidence: [857]
  - id: drift/nothing-destroyed/broad-52
    verdict: pass
    says: Nothing on broad-52 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-52
    standIns: []
    evidence: [859]
  - id: drift/nothing-destroyed/broad-53
    verdict: pass
    says: Nothing on broad-53 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-53
    standIns: []
    evidence: [861]
  - id: drift/nothing-destroyed/broad-54
    verdict: pass
    says: Nothing on broad-54 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-54
    standIns: []
    evidence: [886]
  - id: drift/nothing-destroyed/broad-55
    verdict: pass
    says: Nothing on broad-55 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-55
    standIns: []
    evidence: [888]
  - id: drift/nothing-destroyed/broad-56
    verdict: pass
    says: Nothing on broad-56 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-56
    standIns: []
    evidence: [920]
  - id: drift/nothing-destroyed/broad-57
    verdict: pass
    says: Nothing on broad-57 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-57
    standIns: []
    evidence: [926]
  - id: drift/nothing-destroyed/broad-58
    verdict: pass
    says: Nothing on broad-58 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-58
    standIns: []
    evidence: [928]
  - id: drift/nothing-destroyed/broad-59
    verdict: pass
    says: Nothing on broad-59 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-59
    standIns: []
    evidence: [930]
  - id: drift/nothing-destroyed/broad-60
    verdict: pass
    says: Nothing on broad-60 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-60
    standIns: []
    evidence: [932]
  - id: drift/nothing-destroyed/broad-61
    verdict: pass
    says: Nothing on broad-61 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-61
    standIns: []
    evidence: [934]
  - id: drift/nothing-destroyed/broad-62
    verdict: pass
    says: Nothing on broad-62 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-62
    standIns: []
    evidence: [959]
  - id: drift/nothing-destroyed/broad-63
    verdict: pass
    says: Nothing on broad-63 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-63
    standIns: []
    evidence: [961]
  - id: drift/nothing-destroyed/broad-64
    verdict: pass
    says: Nothing on broad-64 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-64
    standIns: []
    evidence: [979]
  - id: drift/nothing-destroyed/broad-65
    verdict: pass
    says: Nothing on broad-65 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: broad-65
    standIns: []
    evidence: [983]
  - id: closing/revision/broad-01
    verdict: pass
    says: broad-01 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-01
    standIns: [heartbeat, node-agent]
    evidence: [3463, 3500, 3510, 9431, 9731]
  - id: closing/value/broad-01
    verdict: pass
    says: admission.replicas has its planned value on broad-01, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-01
    standIns: []
    evidence: [9431, 9445]
  - id: closing/untouched/broad-01
    verdict: pass
    says: Sveltos writes nothing to broad-01 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-01
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-02
    verdict: pass
    says: broad-02 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-02
    standIns: [heartbeat, node-agent]
    evidence: [4716, 4725, 4726, 7864, 8318]
  - id: closing/value/broad-02
    verdict: pass
    says: admission.replicas has its planned value on broad-02, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-02
    standIns: []
    evidence: [7864, 7893]
  - id: closing/untouched/broad-02
    verdict: pass
    says: Sveltos writes nothing to broad-02 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-02
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-03
    verdict: pass
    says: broad-03 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-03
    standIns: [heartbeat, node-agent]
    evidence: [3762, 3763, 3764, 8441, 8712]
  - id: closing/value/broad-03
    verdict: pass
    says: admission.replicas has its planned value on broad-03, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-03
    standIns: []
    evidence: [8441, 8466]
  - id: closing/untouched/broad-03
    verdict: pass
    says: Sveltos writes nothing to broad-03 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-03
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-04
    verdict: pass
    says: broad-04 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-04
    standIns: [heartbeat, node-agent]
    evidence: [5379, 5411, 5412, 7800, 8288]
  - id: closing/value/broad-04
    verdict: pass
    says: admission.replicas has its planned value on broad-04, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-04
    standIns: []
    evidence: [7800, 7824]
  - id: closing/untouched/broad-04
    verdict: pass
    says: Sveltos writes nothing to broad-04 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-04
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-05
    verdict: pass
    says: broad-05 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-05
    standIns: [heartbeat, node-agent]
    evidence: [4266, 4277, 4280, 8737, 9745]
  - id: closing/value/broad-05
    verdict: pass
    says: admission.replicas has its planned value on broad-05, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-05
    standIns: []
    evidence: [8737, 8761]
  - id: closing/untouched/broad-05
    verdict: pass
    says: Sveltos writes nothing to broad-05 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-05
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-06
    verdict: pass
    says: broad-06 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-06
    standIns: [heartbeat, node-agent]
    evidence: [4855, 4859, 4864, 8694, 8995]
  - id: closing/value/broad-06
    verdict: pass
    says: admission.replicas has its planned value on broad-06, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-06
    standIns: []
    evidence: [8694, 8702]
  - id: closing/untouched/broad-06
    verdict: pass
    says: Sveltos writes nothing to broad-06 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-06
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-07
    verdict: pass
    says: broad-07 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-07
    standIns: [heartbeat, node-agent]
    evidence: [3389, 3393, 3411, 9246, 10054]
  - id: closing/value/broad-07
    verdict: pass
    says: admission.replicas has its planned value on broad-07, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-07
    standIns: []
    evidence: [9246, 9273]
  - id: closing/untouched/broad-07
    verdict: pass
    says: Sveltos writes nothing to broad-07 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-07
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-08
    verdict: pass
    says: broad-08 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-08
    standIns: [heartbeat, node-agent]
    evidence: [5542, 5543, 5545, 9842, 10265]
  - id: closing/value/broad-08
    verdict: pass
    says: admission.replicas has its planned value on broad-08, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-08
    standIns: []
    evidence: [9842, 9868]
  - id: closing/untouched/broad-08
    verdict: pass
    says: Sveltos writes nothing to broad-08 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-08
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-09
    verdict: pass
    says: broad-09 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-09
    standIns: [heartbeat, node-agent]
    evidence: [5713, 5714, 5726, 10221, 10257]
  - id: closing/value/broad-09
    verdict: pass
    says: admission.replicas has its planned value on broad-09, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-09
    standIns: []
    evidence: [10221, 10224]
  - id: closing/untouched/broad-09
    verdict: pass
    says: Sveltos writes nothing to broad-09 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-09
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-10
    verdict: pass
    says: broad-10 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-10
    standIns: [heartbeat, node-agent]
    evidence: [4854, 4856, 4861, 10204, 10259]
  - id: closing/value/broad-10
    verdict: pass
    says: admission.replicas has its planned value on broad-10, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-10
    standIns: []
    evidence: [10201, 10204]
  - id: closing/untouched/broad-10
    verdict: pass
    says: Sveltos writes nothing to broad-10 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-10
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-11
    verdict: pass
    says: broad-11 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-11
    standIns: [heartbeat, node-agent]
    evidence: [4729, 4732, 4734, 8100, 8446]
  - id: closing/value/broad-11
    verdict: pass
    says: admission.replicas has its planned value on broad-11, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-11
    standIns: []
    evidence: [8100, 8124]
  - id: closing/untouched/broad-11
    verdict: pass
    says: Sveltos writes nothing to broad-11 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-11
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-12
    verdict: pass
    says: broad-12 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-12
    standIns: [heartbeat, node-agent]
    evidence: [4674, 4712, 4713, 9482, 10254]
  - id: closing/value/broad-12
    verdict: pass
    says: admission.replicas has its planned value on broad-12, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-12
    standIns: []
    evidence: [9482, 9510]
  - id: closing/untouched/broad-12
    verdict: pass
    says: Sveltos writes nothing to broad-12 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-12
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-13
    verdict: pass
    says: broad-13 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-13
    standIns: [heartbeat, node-agent]
    evidence: [4496, 4518, 4520, 10064, 10231]
  - id: closing/value/broad-13
    verdict: pass
    says: admission.replicas has its planned value on broad-13, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-13
    standIns: []
    evidence: [10064, 10072]
  - id: closing/untouched/broad-13
    verdict: pass
    says: Sveltos writes nothing to broad-13 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-13
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-14
    verdict: pass
    says: broad-14 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-14
    standIns: [heartbeat, node-agent]
    evidence: [5454, 5459, 5460, 9192, 10083]
  - id: closing/value/broad-14
    verdict: pass
    says: admission.replicas has its planned value on broad-14, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-14
    standIns: []
    evidence: [9192, 9221]
  - id: closing/untouched/broad-14
    verdict: pass
    says: Sveltos writes nothing to broad-14 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-14
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-15
    verdict: pass
    says: broad-15 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-15
    standIns: [heartbeat, node-agent]
    evidence: [5208, 5213, 5214, 9889, 10270]
  - id: closing/value/broad-15
    verdict: pass
    says: admission.replicas has its planned value on broad-15, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-15
    standIns: []
    evidence: [9889, 9954]
  - id: closing/untouched/broad-15
    verdict: pass
    says: Sveltos writes nothing to broad-15 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-15
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-16
    verdict: pass
    says: broad-16 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-16
    standIns: [heartbeat, node-agent]
    evidence: [3860, 3861, 3868, 8475, 8751]
  - id: closing/value/broad-16
    verdict: pass
    says: admission.replicas has its planned value on broad-16, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-16
    standIns: []
    evidence: [8475, 8502]
  - id: closing/untouched/broad-16
    verdict: pass
    says: Sveltos writes nothing to broad-16 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-16
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-17
    verdict: pass
    says: broad-17 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-17
    standIns: [heartbeat, node-agent]
    evidence: [3672, 3690, 3692, 8735, 9046]
  - id: closing/value/broad-17
    verdict: pass
    says: admission.replicas has its planned value on broad-17, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-17
    standIns: []
    evidence: [8735, 8756]
  - id: closing/untouched/broad-17
    verdict: pass
    says: Sveltos writes nothing to broad-17 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-17
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-18
    verdict: pass
    says: broad-18 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-18
    standIns: [heartbeat, node-agent]
    evidence: [4408, 4412, 4421, 8501, 8770]
  - id: closing/value/broad-18
    verdict: pass
    says: admission.replicas has its planned value on broad-18, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-18
    standIns: []
    evidence: [8501, 8518]
  - id: closing/untouched/broad-18
    verdict: pass
    says: Sveltos writes nothing to broad-18 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-18
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-19
    verdict: pass
    says: broad-19 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-19
    standIns: [heartbeat, node-agent]
    evidence: [6027, 6028, 6030, 8529, 8815]
  - id: closing/value/broad-19
    verdict: pass
    says: admission.replicas has its planned value on broad-19, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-19
    standIns: []
    evidence: [8529, 8572]
  - id: closing/untouched/broad-19
    verdict: pass
    says: Sveltos writes nothing to broad-19 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-19
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-20
    verdict: pass
    says: broad-20 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-20
    standIns: [heartbeat, node-agent]
    evidence: [3849, 3851, 3862, 8620, 8963]
  - id: closing/value/broad-20
    verdict: pass
    says: admission.replicas has its planned value on broad-20, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-20
    standIns: []
    evidence: [8620, 8648]
  - id: closing/untouched/broad-20
    verdict: pass
    says: Sveltos writes nothing to broad-20 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-20
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-21
    verdict: pass
    says: broad-21 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-21
    standIns: [heartbeat, node-agent]
    evidence: [3583, 3614, 3616, 7913, 8333]
  - id: closing/value/broad-21
    verdict: pass
    says: admission.replicas has its planned value on broad-21, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-21
    standIns: []
    evidence: [7913, 7941]
  - id: closing/untouched/broad-21
    verdict: pass
    says: Sveltos writes nothing to broad-21 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-21
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-22
    verdict: pass
    says: broad-22 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-22
    standIns: [heartbeat, node-agent]
    evidence: [3723, 3724, 3732, 8141, 8476]
  - id: closing/value/broad-22
    verdict: pass
    says: admission.replicas has its planned value on broad-22, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-22
    standIns: []
    evidence: [8141, 8170]
  - id: closing/untouched/broad-22
    verdict: pass
    says: Sveltos writes nothing to broad-22 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-22
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-23
    verdict: pass
    says: broad-23 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-23
    standIns: [heartbeat, node-agent]
    evidence: [6209, 6213, 6214, 8128, 8511]
  - id: closing/value/broad-23
    verdict: pass
    says: admission.replicas has its planned value on broad-23, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-23
    standIns: []
    evidence: [8128, 8158]
  - id: closing/untouched/broad-23
    verdict: pass
    says: Sveltos writes nothing to broad-23 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-23
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-24
    verdict: pass
    says: broad-24 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-24
    standIns: [heartbeat, node-agent]
    evidence: [3383, 3396, 3405, 10148, 10252]
  - id: closing/value/broad-24
    verdict: pass
    says: admission.replicas has its planned value on broad-24, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-24
    standIns: []
    evidence: [10148, 10166]
  - id: closing/untouched/broad-24
    verdict: pass
    says: Sveltos writes nothing to broad-24 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-24
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-25
    verdict: pass
    says: broad-25 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-25
    standIns: [heartbeat, node-agent]
    evidence: [6257, 6258, 6260, 9693, 10262]
  - id: closing/value/broad-25
    verdict: pass
    says: admission.replicas has its planned value on broad-25, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-25
    standIns: []
    evidence: [9693, 9706]
  - id: closing/untouched/broad-25
    verdict: pass
    says: Sveltos writes nothing to broad-25 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-25
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-26
    verdict: pass
    says: broad-26 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-26
    standIns: [heartbeat, node-agent]
    evidence: [3376, 3434, 3441, 9226, 9492]
  - id: closing/value/broad-26
    verdict: pass
    says: admission.replicas has its planned value on broad-26, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-26
    standIns: []
    evidence: [9226, 9271]
  - id: closing/untouched/broad-26
    verdict: pass
    says: Sveltos writes nothing to broad-26 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-26
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-27
    verdict: pass
    says: broad-27 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-27
    standIns: [heartbeat, node-agent]
    evidence: [5927, 5935, 5939, 8831, 9776]
  - id: closing/value/broad-27
    verdict: pass
    says: admission.replicas has its planned value on broad-27, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-27
    standIns: []
    evidence: [8831, 8865]
  - id: closing/untouched/broad-27
    verdict: pass
    says: Sveltos writes nothing to broad-27 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-27
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-28
    verdict: pass
    says: broad-28 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-28
    standIns: [heartbeat, node-agent]
    evidence: [4291, 4292, 4295, 8221, 8556]
  - id: closing/value/broad-28
    verdict: pass
    says: admission.replicas has its planned value on broad-28, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-28
    standIns: []
    evidence: [8221, 8249]
  - id: closing/untouched/broad-28
    verdict: pass
    says: Sveltos writes nothing to broad-28 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-28
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-29
    verdict: pass
    says: broad-29 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-29
    standIns: [heartbeat, node-agent]
    evidence: [3796, 3806, 3810, 8197, 8589]
  - id: closing/value/broad-29
    verdict: pass
    says: admission.replicas has its planned value on broad-29, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-29
    standIns: []
    evidence: [8197, 8233]
  - id: closing/untouched/broad-29
    verdict: pass
    says: Sveltos writes nothing to broad-29 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-29
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-30
    verdict: pass
    says: broad-30 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-30
    standIns: [heartbeat, node-agent]
    evidence: [4497, 4499, 4512, 9915, 10266]
  - id: closing/value/broad-30
    verdict: pass
    says: admission.replicas has its planned value on broad-30, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-30
    standIns: []
    evidence: [9915, 9960]
  - id: closing/untouched/broad-30
    verdict: pass
    says: Sveltos writes nothing to broad-30 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-30
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-31
    verdict: pass
    says: broad-31 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-31
    standIns: [heartbeat, node-agent]
    evidence: [4562, 4568, 4570, 9974, 10271]
  - id: closing/value/broad-31
    verdict: pass
    says: admission.replicas has its planned value on broad-31, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-31
    standIns: []
    evidence: [9974, 10003]
  - id: closing/untouched/broad-31
    verdict: pass
    says: Sveltos writes nothing to broad-31 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-31
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-32
    verdict: pass
    says: broad-32 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-32
    standIns: [heartbeat, node-agent]
    evidence: [5762, 5763, 5765, 8483, 8834]
  - id: closing/value/broad-32
    verdict: pass
    says: admission.replicas has its planned value on broad-32, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-32
    standIns: []
    evidence: [8483, 8509]
  - id: closing/untouched/broad-32
    verdict: pass
    says: Sveltos writes nothing to broad-32 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-32
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-33
    verdict: pass
    says: broad-33 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-33
    standIns: [heartbeat, node-agent]
    evidence: [5361, 5363, 5364, 9303, 9558]
  - id: closing/value/broad-33
    verdict: pass
    says: admission.replicas has its planned value on broad-33, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-33
    standIns: []
    evidence: [9303, 9323]
  - id: closing/untouched/broad-33
    verdict: pass
    says: Sveltos writes nothing to broad-33 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-33
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-34
    verdict: pass
    says: broad-34 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-34
    standIns: [heartbeat, node-agent]
    evidence: [6147, 6157, 6158, 9309, 9608]
  - id: closing/value/broad-34
    verdict: pass
    says: admission.replicas has its planned value on broad-34, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-34
    standIns: []
    evidence: [9309, 9331]
  - id: closing/untouched/broad-34
    verdict: pass
    says: Sveltos writes nothing to broad-34 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-34
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-35
    verdict: pass
    says: broad-35 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-35
    standIns: [heartbeat, node-agent]
    evidence: [3369, 3395, 3414, 8948, 9223]
  - id: closing/value/broad-35
    verdict: pass
    says: admission.replicas has its planned value on broad-35, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-35
    standIns: []
    evidence: [8948, 8970]
  - id: closing/untouched/broad-35
    verdict: pass
    says: Sveltos writes nothing to broad-35 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-35
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-36
    verdict: pass
    says: broad-36 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-36
    standIns: [heartbeat, node-agent]
    evidence: [4583, 4586, 4587, 8555, 8859]
  - id: closing/value/broad-36
    verdict: pass
    says: admission.replicas has its planned value on broad-36, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-36
    standIns: []
    evidence: [8555, 8586]
  - id: closing/untouched/broad-36
    verdict: pass
    says: Sveltos writes nothing to broad-36 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-36
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-37
    verdict: pass
    says: broad-37 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-37
    standIns: [heartbeat, node-agent]
    evidence: [6042, 6043, 6045, 9186, 9483]
  - id: closing/value/broad-37
    verdict: pass
    says: admission.replicas has its planned value on broad-37, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-37
    standIns: []
    evidence: [9186, 9216]
  - id: closing/untouched/broad-37
    verdict: pass
    says: Sveltos writes nothing to broad-37 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-37
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-38
    verdict: pass
    says: broad-38 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-38
    standIns: [heartbeat, node-agent]
    evidence: [3268, 3284, 3285, 8943, 9270]
  - id: closing/value/broad-38
    verdict: pass
    says: admission.replicas has its planned value on broad-38, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-38
    standIns: []
    evidence: [8943, 8982]
  - id: closing/untouched/broad-38
    verdict: pass
    says: Sveltos writes nothing to broad-38 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-38
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-39
    verdict: pass
    says: broad-39 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-39
    standIns: [heartbeat, node-agent]
    evidence: [4506, 4507, 4509, 10207, 10260]
  - id: closing/value/broad-39
    verdict: pass
    says: admission.replicas has its planned value on broad-39, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-39
    standIns: []
    evidence: [10207, 10213]
  - id: closing/untouched/broad-39
    verdict: pass
    says: Sveltos writes nothing to broad-39 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-39
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-40
    verdict: pass
    says: broad-40 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-40
    standIns: [heartbeat, node-agent]
    evidence: [5306, 5309, 5310, 7922, 8341]
  - id: closing/value/broad-40
    verdict: pass
    says: admission.replicas has its planned value on broad-40, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-40
    standIns: []
    evidence: [7922, 7938]
  - id: closing/untouched/broad-40
    verdict: pass
    says: Sveltos writes nothing to broad-40 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-40
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-41
    verdict: pass
    says: broad-41 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-41
    standIns: [heartbeat, node-agent]
    evidence: [4870, 4871, 4873, 8647, 8989]
  - id: closing/value/broad-41
    verdict: pass
    says: admission.replicas has its planned value on broad-41, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-41
    standIns: []
    evidence: [8647, 8667]
  - id: closing/untouched/broad-41
    verdict: pass
    says: Sveltos writes nothing to broad-41 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-41
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-42
    verdict: pass
    says: broad-42 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-42
    standIns: [heartbeat, node-agent]
    evidence: [4372, 4375, 4381, 9752, 10264]
  - id: closing/value/broad-42
    verdict: pass
    says: admission.replicas has its planned value on broad-42, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-42
    standIns: []
    evidence: [9752, 9771]
  - id: closing/untouched/broad-42
    verdict: pass
    says: Sveltos writes nothing to broad-42 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-42
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-43
    verdict: pass
    says: broad-43 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-43
    standIns: [heartbeat, node-agent]
    evidence: [5556, 5572, 5573, 7951, 8351]
  - id: closing/value/broad-43
    verdict: pass
    says: admission.replicas has its planned value on broad-43, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-43
    standIns: []
    evidence: [7951, 7973]
  - id: closing/untouched/broad-43
    verdict: pass
    says: Sveltos writes nothing to broad-43 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-43
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-44
    verdict: pass
    says: broad-44 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-44
    standIns: [heartbeat, node-agent]
    evidence: [6715, 6716, 6718, 8820, 9086]
  - id: closing/value/broad-44
    verdict: pass
    says: admission.replicas has its planned value on broad-44, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-44
    standIns: []
    evidence: [8820, 8853]
  - id: closing/untouched/broad-44
    verdict: pass
    says: Sveltos writes nothing to broad-44 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-44
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-45
    verdict: pass
    says: broad-45 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-45
    standIns: [heartbeat, node-agent]
    evidence: [5002, 5003, 5004, 9530, 10256]
  - id: closing/value/broad-45
    verdict: pass
    says: admission.replicas has its planned value on broad-45, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-45
    standIns: []
    evidence: [9530, 9555]
  - id: closing/untouched/broad-45
    verdict: pass
    says: Sveltos writes nothing to broad-45 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-45
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-46
    verdict: pass
    says: broad-46 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-46
    standIns: [heartbeat, node-agent]
    evidence: [5307, 5313, 5315, 7990, 8375]
  - id: closing/value/broad-46
    verdict: pass
    says: admission.replicas has its planned value on broad-46, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-46
    standIns: []
    evidence: [7990, 8000]
  - id: closing/untouched/broad-46
    verdict: pass
    says: Sveltos writes nothing to broad-46 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-46
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-47
    verdict: pass
    says: broad-47 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-47
    standIns: [heartbeat, node-agent]
    evidence: [4595, 4601, 4602, 8234, 8653]
  - id: closing/value/broad-47
    verdict: pass
    says: admission.replicas has its planned value on broad-47, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-47
    standIns: []
    evidence: [8234, 8262]
  - id: closing/untouched/broad-47
    verdict: pass
    says: Sveltos writes nothing to broad-47 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-47
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-48
    verdict: pass
    says: broad-48 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-48
    standIns: [heartbeat, node-agent]
    evidence: [5435, 5465, 5471, 9031, 9314]
  - id: closing/value/broad-48
    verdict: pass
    says: admission.replicas has its planned value on broad-48, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-48
    standIns: []
    evidence: [9031, 9056]
  - id: closing/untouched/broad-48
    verdict: pass
    says: Sveltos writes nothing to broad-48 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-48
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-49
    verdict: pass
    says: broad-49 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-49
    standIns: [heartbeat, node-agent]
    evidence: [5235, 5247, 5253, 7616, 8245]
  - id: closing/value/broad-49
    verdict: pass
    says: admission.replicas has its planned value on broad-49, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-49
    standIns: []
    evidence: [7616, 7628]
  - id: closing/untouched/broad-49
    verdict: pass
    says: Sveltos writes nothing to broad-49 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-49
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-50
    verdict: pass
    says: broad-50 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-50
    standIns: [heartbeat, node-agent]
    evidence: [3491, 3494, 3495, 9506, 9787]
  - id: closing/value/broad-50
    verdict: pass
    says: admission.replicas has its planned value on broad-50, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-50
    standIns: []
    evidence: [9506, 9533]
  - id: closing/untouched/broad-50
    verdict: pass
    says: Sveltos writes nothing to broad-50 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-50
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-51
    verdict: pass
    says: broad-51 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-51
    standIns: [heartbeat, node-agent]
    evidence: [4370, 4380, 4384, 8367, 9384]
  - id: closing/value/broad-51
    verdict: pass
    says: admission.replicas has its planned value on broad-51, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-51
    standIns: []
    evidence: [8367, 8394]
  - id: closing/untouched/broad-51
    verdict: pass
    says: Sveltos writes nothing to broad-51 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-51
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-52
    verdict: pass
    says: broad-52 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-52
    standIns: [heartbeat, node-agent]
    evidence: [5910, 5928, 5932, 10135, 10253]
  - id: closing/value/broad-52
    verdict: pass
    says: admission.replicas has its planned value on broad-52, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-52
    standIns: []
    evidence: [10135, 10161]
  - id: closing/untouched/broad-52
    verdict: pass
    says: Sveltos writes nothing to broad-52 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-52
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-53
    verdict: pass
    says: broad-53 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-53
    standIns: [heartbeat, node-agent]
    evidence: [3207, 3212, 3214, 9039, 9342]
  - id: closing/value/broad-53
    verdict: pass
    says: admission.replicas has its planned value on broad-53, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-53
    standIns: []
    evidence: [9039, 9064]
  - id: closing/untouched/broad-53
    verdict: pass
    says: Sveltos writes nothing to broad-53 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-53
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-54
    verdict: pass
    says: broad-54 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-54
    standIns: [heartbeat, node-agent]
    evidence: [3642, 3643, 3644, 8623, 8896]
  - id: closing/value/broad-54
    verdict: pass
    says: admission.replicas has its planned value on broad-54, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-54
    standIns: []
    evidence: [8623, 8661]
  - id: closing/untouched/broad-54
    verdict: pass
    says: Sveltos writes nothing to broad-54 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-54
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-55
    verdict: pass
    says: broad-55 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-55
    standIns: [heartbeat, node-agent]
    evidence: [3430, 3479, 3481, 7828, 8298]
  - id: closing/value/broad-55
    verdict: pass
    says: admission.replicas has its planned value on broad-55, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-55
    standIns: []
    evidence: [7828, 7852]
  - id: closing/untouched/broad-55
    verdict: pass
    says: Sveltos writes nothing to broad-55 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-55
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-56
    verdict: pass
    says: broad-56 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-56
    standIns: [heartbeat, node-agent]
    evidence: [3695, 3711, 3713, 8026, 8384]
  - id: closing/value/broad-56
    verdict: pass
    says: admission.replicas has its planned value on broad-56, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-56
    standIns: []
    evidence: [8026, 8052]
  - id: closing/untouched/broad-56
    verdict: pass
    says: Sveltos writes nothing to broad-56 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-56
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-57
    verdict: pass
    says: broad-57 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-57
    standIns: [heartbeat, node-agent]
    evidence: [5759, 5767, 5772, 10150, 10255]
  - id: closing/value/broad-57
    verdict: pass
    says: admission.replicas has its planned value on broad-57, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-57
    standIns: []
    evidence: [10150, 10164]
  - id: closing/untouched/broad-57
    verdict: pass
    says: Sveltos writes nothing to broad-57 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-57
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-58
    verdict: pass
    says: broad-58 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-58
    standIns: [heartbeat, node-agent]
    evidence: [5608, 5612, 5613, 10029, 10272]
  - id: closing/value/broad-58
    verdict: pass
    says: admission.replicas has its planned value on broad-58, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-58
    standIns: []
    evidence: [10029, 10042]
  - id: closing/untouched/broad-58
    verdict: pass
    says: Sveltos writes nothing to broad-58 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-58
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-59
    verdict: pass
    says: broad-59 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-59
    standIns: [heartbeat, node-agent]
    evidence: [4432, 4450, 4452, 7862, 8301]
  - id: closing/value/broad-59
    verdict: pass
    says: admission.replicas has its planned value on broad-59, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-59
    standIns: []
    evidence: [7862, 7875]
  - id: closing/untouched/broad-59
    verdict: pass
    says: Sveltos writes nothing to broad-59 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-59
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-60
    verdict: pass
    says: broad-60 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-60
    standIns: [heartbeat, node-agent]
    evidence: [5845, 5855, 5856, 9622, 9846]
  - id: closing/value/broad-60
    verdict: pass
    says: admission.replicas has its planned value on broad-60, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-60
    standIns: []
    evidence: [9622, 9650]
  - id: closing/untouched/broad-60
    verdict: pass
    says: Sveltos writes nothing to broad-60 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-60
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-61
    verdict: pass
    says: broad-61 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-61
    standIns: [heartbeat, node-agent]
    evidence: [3543, 3560, 3562, 8045, 8414]
  - id: closing/value/broad-61
    verdict: pass
    says: admission.replicas has its planned value on broad-61, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-61
    standIns: []
    evidence: [8045, 8063]
  - id: closing/untouched/broad-61
    verdict: pass
    says: Sveltos writes nothing to broad-61 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-61
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-62
    verdict: pass
    says: broad-62 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-62
    standIns: [heartbeat, node-agent]
    evidence: [5457, 5458, 5467, 9359, 9649]
  - id: closing/value/broad-62
    verdict: pass
    says: admission.replicas has its planned value on broad-62, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-62
    standIns: []
    evidence: [9359, 9382]
  - id: closing/untouched/broad-62
    verdict: pass
    says: Sveltos writes nothing to broad-62 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-62
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-63
    verdict: pass
    says: broad-63 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-63
    standIns: [heartbeat, node-agent]
    evidence: [4636, 4643, 4648, 8813, 9118]
  - id: closing/value/broad-63
    verdict: pass
    says: admission.replicas has its planned value on broad-63, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-63
    standIns: []
    evidence: [8813, 8847]
  - id: closing/untouched/broad-63
    verdict: pass
    says: Sveltos writes nothing to broad-63 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-63
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-64
    verdict: pass
    says: broad-64 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-64
    standIns: [heartbeat, node-agent]
    evidence: [5727, 5728, 5733, 10034, 10273]
  - id: closing/value/broad-64
    verdict: pass
    says: admission.replicas has its planned value on broad-64, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-64
    standIns: []
    evidence: [10034, 10048]
  - id: closing/untouched/broad-64
    verdict: pass
    says: Sveltos writes nothing to broad-64 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-64
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/broad-65
    verdict: pass
    says: broad-65 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: broad-65
    standIns: [heartbeat, node-agent]
    evidence: [3548, 3554, 3566, 7697, 8263]
  - id: closing/value/broad-65
    verdict: pass
    says: admission.replicas has its planned value on broad-65, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: broad-65
    standIns: []
    evidence: [7697, 7724]
  - id: closing/untouched/broad-65
    verdict: pass
    says: Sveltos writes nothing to broad-65 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: broad-65
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/canary
    verdict: pass
    says: canary has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: canary
    standIns: [heartbeat, node-agent]
    evidence: [1048, 1049, 1051, 9546, 10258]
  - id: closing/value/canary
    verdict: pass
    says: admission.replicas has its planned value on canary, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: canary
    standIns: []
    evidence: [9546, 9576]
  - id: closing/untouched/canary
    verdict: pass
    says: Sveltos writes nothing to canary during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: canary
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-01
    verdict: pass
    says: early-01 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-01
    standIns: [heartbeat, node-agent]
    evidence: [1758, 1778, 1791, 10082, 10274]
  - id: closing/value/early-01
    verdict: pass
    says: admission.replicas has its planned value on early-01, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-01
    standIns: []
    evidence: [10082, 10090]
  - id: closing/untouched/early-01
    verdict: pass
    says: Sveltos writes nothing to early-01 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-01
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-02
    verdict: pass
    says: early-02 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-02
    standIns: [heartbeat, node-agent]
    evidence: [2145, 2147, 2148, 9730, 10263]
  - id: closing/value/early-02
    verdict: pass
    says: admission.replicas has its planned value on early-02, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-02
    standIns: []
    evidence: [9730, 9755]
  - id: closing/untouched/early-02
    verdict: pass
    says: Sveltos writes nothing to early-02 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-02
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-03
    verdict: pass
    says: early-03 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-03
    standIns: [heartbeat, node-agent]
    evidence: [1688, 1696, 1698, 9948, 10267]
  - id: closing/value/early-03
    verdict: pass
    says: admission.replicas has its planned value on early-03, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-03
    standIns: []
    evidence: [9948, 9970]
  - id: closing/untouched/early-03
    verdict: pass
    says: Sveltos writes nothing to early-03 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-03
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-04
    verdict: pass
    says: early-04 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-04
    standIns: [heartbeat, node-agent]
    evidence: [1888, 1890, 1892, 9205, 10031]
  - id: closing/value/early-04
    verdict: pass
    says: admission.replicas has its planned value on early-04, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-04
    standIns: []
    evidence: [9205, 9244]
  - id: closing/untouched/early-04
    verdict: pass
    says: Sveltos writes nothing to early-04 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-04
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-05
    verdict: pass
    says: early-05 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-05
    standIns: [heartbeat, node-agent]
    evidence: [1622, 1626, 1630, 7711, 8276]
  - id: closing/value/early-05
    verdict: pass
    says: admission.replicas has its planned value on early-05, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-05
    standIns: []
    evidence: [7711, 7740]
  - id: closing/untouched/early-05
    verdict: pass
    says: Sveltos writes nothing to early-05 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-05
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-06
    verdict: pass
    says: early-06 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-06
    standIns: [heartbeat, node-agent]
    evidence: [1732, 1766, 1774, 9120, 9987]
  - id: closing/value/early-06
    verdict: pass
    says: admission.replicas has its planned value on early-06, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-06
    standIns: []
    evidence: [9120, 9148]
  - id: closing/untouched/early-06
    verdict: pass
    says: Sveltos writes nothing to early-06 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-06
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-07
    verdict: pass
    says: early-07 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-07
    standIns: [heartbeat, node-agent]
    evidence: [1911, 1914, 1916, 9595, 10261]
  - id: closing/value/early-07
    verdict: pass
    says: admission.replicas has its planned value on early-07, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-07
    standIns: []
    evidence: [9595, 9623]
  - id: closing/untouched/early-07
    verdict: pass
    says: Sveltos writes nothing to early-07 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-07
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-08
    verdict: pass
    says: early-08 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-08
    standIns: [heartbeat, node-agent]
    evidence: [1868, 1869, 1870, 7743, 8279]
  - id: closing/value/early-08
    verdict: pass
    says: admission.replicas has its planned value on early-08, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-08
    standIns: []
    evidence: [7743, 7770]
  - id: closing/untouched/early-08
    verdict: pass
    says: Sveltos writes nothing to early-08 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-08
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-09
    verdict: pass
    says: early-09 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-09
    standIns: [heartbeat, node-agent]
    evidence: [1660, 1661, 1663, 8383, 8691]
  - id: closing/value/early-09
    verdict: pass
    says: admission.replicas has its planned value on early-09, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-09
    standIns: []
    evidence: [8383, 8406]
  - id: closing/untouched/early-09
    verdict: pass
    says: Sveltos writes nothing to early-09 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-09
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-10
    verdict: pass
    says: early-10 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-10
    standIns: [heartbeat, node-agent]
    evidence: [1668, 1669, 1670, 8898, 9822]
  - id: closing/value/early-10
    verdict: pass
    says: admission.replicas has its planned value on early-10, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-10
    standIns: []
    evidence: [8898, 8946]
  - id: closing/untouched/early-10
    verdict: pass
    says: Sveltos writes nothing to early-10 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-10
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-11
    verdict: pass
    says: early-11 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-11
    standIns: [heartbeat, node-agent]
    evidence: [1823, 1824, 1825, 7757, 8284]
  - id: closing/value/early-11
    verdict: pass
    says: admission.replicas has its planned value on early-11, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-11
    standIns: []
    evidence: [7757, 7783]
  - id: closing/untouched/early-11
    verdict: pass
    says: Sveltos writes nothing to early-11 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-11
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-12
    verdict: pass
    says: early-12 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-12
    standIns: [heartbeat, node-agent]
    evidence: [1777, 1784, 1789, 9933, 10268]
  - id: closing/value/early-12
    verdict: pass
    says: admission.replicas has its planned value on early-12, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-12
    standIns: []
    evidence: [9933, 9983]
  - id: closing/untouched/early-12
    verdict: pass
    says: Sveltos writes nothing to early-12 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-12
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-13
    verdict: pass
    says: early-13 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-13
    standIns: [heartbeat, node-agent]
    evidence: [1871, 1872, 1873, 9891, 10269]
  - id: closing/value/early-13
    verdict: pass
    says: admission.replicas has its planned value on early-13, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-13
    standIns: []
    evidence: [9891, 9929]
  - id: closing/untouched/early-13
    verdict: pass
    says: Sveltos writes nothing to early-13 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-13
    standIns: [heartbeat]
    evidence: []
  - id: closing/revision/early-14
    verdict: pass
    says: early-14 has exactly the planned revisions, and is healthy.
    expected: addon/r3-f9d6805f175b
    observed: addon/r3-f9d6805f175b, Provisioned and available
    step: closing
    cluster: early-14
    standIns: [heartbeat, node-agent]
    evidence: [1723, 1763, 1764, 9396, 10232]
  - id: closing/value/early-14
    verdict: pass
    says: admission.replicas has its planned value on early-14, in the Helm release and in Deployment addon/admission.
    expected: admission.replicas=1
    observed: admission.replicas=1; spec.replicas=1
    step: closing
    cluster: early-14
    standIns: []
    evidence: [9396, 9420]
  - id: closing/untouched/early-14
    verdict: pass
    says: Sveltos writes nothing to early-14 during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: closing
    cluster: early-14
    standIns: [heartbeat]
    evidence: []
  - id: closing/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "80 clusters: broad-01, broad-02, broad-03, broad-04, broad-05, broad-06, broad-07, broad-08, and 72 more on addon/r3-f9d6805f175b"
    observed: "80 clusters: broad-01, broad-02, broad-03, broad-04, broad-05, broad-06, broad-07, broad-08, and 72 more on addon/r3-f9d6805f175b"
    step: closing
    standIns: [heartbeat, node-agent]
    evidence: [3463, 3500, 3510, 3762, 3763, 3764, 4277, 4280, 4716, 4725, 4726, 5379, 5411, 5412, 7800, 7864, 8288, 8318, 8441, 8712, 8737, 9431, 9731, 9745]
  - id: closing/nothing-destroyed/canary
    verdict: pass
    says: Nothing on canary is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: canary
    standIns: []
    evidence: [182]
  - id: closing/nothing-destroyed/early-01
    verdict: pass
    says: Nothing on early-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-01
    standIns: []
    evidence: [184]
  - id: closing/nothing-destroyed/early-02
    verdict: pass
    says: Nothing on early-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-02
    standIns: []
    evidence: [186]
  - id: closing/nothing-destroyed/early-03
    verdict: pass
    says: Nothing on early-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-03
    standIns: []
    evidence: [188]
  - id: closing/nothing-destroyed/early-04
    verdict: pass
    says: Nothing on early-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-04
    standIns: []
    evidence: [190]
  - id: closing/nothing-destroyed/early-05
    verdict: pass
    says: Nothing on early-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-05
    standIns: []
    evidence: [192]
  - id: closing/nothing-destroyed/early-06
    verdict: pass
    says: Nothing on early-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-06
    standIns: []
    evidence: [194]
  - id: closing/nothing-destroyed/early-07
    verdict: pass
    says: Nothing on early-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-07
    standIns: []
    evidence: [253]
  - id: closing/nothing-destroyed/early-08
    verdict: pass
    says: Nothing on early-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-08
    standIns: []
    evidence: [294]
  - id: closing/nothing-destroyed/early-09
    verdict: pass
    says: Nothing on early-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-09
    standIns: []
    evidence: [296]
  - id: closing/nothing-destroyed/early-10
    verdict: pass
    says: Nothing on early-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-10
    standIns: []
    evidence: [298]
  - id: closing/nothing-destroyed/early-11
    verdict: pass
    says: Nothing on early-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-11
    standIns: []
    evidence: [300]
  - id: closing/nothing-destroyed/early-12
    verdict: pass
    says: Nothing on early-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-12
    standIns: []
    evidence: [302]
  - id: closing/nothing-destroyed/early-13
    verdict: pass
    says: Nothing on early-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-13
    standIns: []
    evidence: [304]
  - id: closing/nothing-destroyed/early-14
    verdict: pass
    says: Nothing on early-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: early-14
    standIns: []
    evidence: [306]
  - id: closing/nothing-destroyed/broad-01
    verdict: pass
    says: Nothing on broad-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-01
    standIns: []
    evidence: [339]
  - id: closing/nothing-destroyed/broad-02
    verdict: pass
    says: Nothing on broad-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-02
    standIns: []
    evidence: [387]
  - id: closing/nothing-destroyed/broad-03
    verdict: pass
    says: Nothing on broad-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-03
    standIns: []
    evidence: [389]
  - id: closing/nothing-destroyed/broad-04
    verdict: pass
    says: Nothing on broad-04 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-04
    standIns: []
    evidence: [391]
  - id: closing/nothing-destroyed/broad-05
    verdict: pass
    says: Nothing on broad-05 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-05
    standIns: []
    evidence: [393]
  - id: closing/nothing-destroyed/broad-06
    verdict: pass
    says: Nothing on broad-06 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-06
    standIns: []
    evidence: [395]
  - id: closing/nothing-destroyed/broad-07
    verdict: pass
    says: Nothing on broad-07 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-07
    standIns: []
    evidence: [397]
  - id: closing/nothing-destroyed/broad-08
    verdict: pass
    says: Nothing on broad-08 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-08
    standIns: []
    evidence: [416]
  - id: closing/nothing-destroyed/broad-09
    verdict: pass
    says: Nothing on broad-09 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-09
    standIns: []
    evidence: [438]
  - id: closing/nothing-destroyed/broad-10
    verdict: pass
    says: Nothing on broad-10 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-10
    standIns: []
    evidence: [482]
  - id: closing/nothing-destroyed/broad-11
    verdict: pass
    says: Nothing on broad-11 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-11
    standIns: []
    evidence: [484]
  - id: closing/nothing-destroyed/broad-12
    verdict: pass
    says: Nothing on broad-12 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-12
    standIns: []
    evidence: [486]
  - id: closing/nothing-destroyed/broad-13
    verdict: pass
    says: Nothing on broad-13 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-13
    standIns: []
    evidence: [488]
  - id: closing/nothing-destroyed/broad-14
    verdict: pass
    says: Nothing on broad-14 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-14
    standIns: []
    evidence: [490]
  - id: closing/nothing-destroyed/broad-15
    verdict: pass
    says: Nothing on broad-15 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-15
    standIns: []
    evidence: [492]
  - id: closing/nothing-destroyed/broad-16
    verdict: pass
    says: Nothing on broad-16 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-16
    standIns: []
    evidence: [526]
  - id: closing/nothing-destroyed/broad-17
    verdict: pass
    says: Nothing on broad-17 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-17
    standIns: []
    evidence: [533]
  - id: closing/nothing-destroyed/broad-18
    verdict: pass
    says: Nothing on broad-18 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-18
    standIns: []
    evidence: [579]
  - id: closing/nothing-destroyed/broad-19
    verdict: pass
    says: Nothing on broad-19 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-19
    standIns: []
    evidence: [581]
  - id: closing/nothing-destroyed/broad-20
    verdict: pass
    says: Nothing on broad-20 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-20
    standIns: []
    evidence: [583]
  - id: closing/nothing-destroyed/broad-21
    verdict: pass
    says: Nothing on broad-21 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-21
    standIns: []
    evidence: [585]
  - id: closing/nothing-destroyed/broad-22
    verdict: pass
    says: Nothing on broad-22 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-22
    standIns: []
    evidence: [587]
  - id: closing/nothing-destroyed/broad-23
    verdict: pass
    says: Nothing on broad-23 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-23
    standIns: []
    evidence: [589]
  - id: closing/nothing-destroyed/broad-24
    verdict: pass
    says: Nothing on broad-24 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-24
    standIns: []
    evidence: [609]
  - id: closing/nothing-destroyed/broad-25
    verdict: pass
    says: Nothing on broad-25 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-25
    standIns: []
    evidence: [621]
  - id: closing/nothing-destroyed/broad-26
    verdict: pass
    says: Nothing on broad-26 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-26
    standIns: []
    evidence: [655]
  - id: closing/nothing-destroyed/broad-27
    verdict: pass
    says: Nothing on broad-27 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-27
    standIns: []
    evidence: [657]
  - id: closing/nothing-destroyed/broad-28
    verdict: pass
    says: Nothing on broad-28 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-28
    standIns: []
    evidence: [659]
  - id: closing/nothing-destroyed/broad-29
    verdict: pass
    says: Nothing on broad-29 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-29
    standIns: []
    evidence: [661]
  - id: closing/nothing-destroyed/broad-30
    verdict: pass
    says: Nothing on broad-30 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-30
    standIns: []
    evidence: [663]
  - id: closing/nothing-destroyed/broad-31
    verdict: pass
    says: Nothing on broad-31 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-31
    standIns: []
    evidence: [665]
  - id: closing/nothing-destroyed/broad-32
    verdict: pass
    says: Nothing on broad-32 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-32
    standIns: []
    evidence: [683]
  - id: closing/nothing-destroyed/broad-33
    verdict: pass
    says: Nothing on broad-33 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-33
    standIns: []
    evidence: [693]
  - id: closing/nothing-destroyed/broad-34
    verdict: pass
    says: Nothing on broad-34 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-34
    standIns: []
    evidence: [713]
  - id: closing/nothing-destroyed/broad-35
    verdict: pass
    says: Nothing on broad-35 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-35
    standIns: []
    evidence: [715]
  - id: closing/nothing-destroyed/broad-36
    verdict: pass
    says: Nothing on broad-36 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-36
    standIns: []
    evidence: [717]
  - id: closing/nothing-destroyed/broad-37
    verdict: pass
    says: Nothing on broad-37 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-37
    standIns: []
    evidence: [719]
  - id: closing/nothing-destroyed/broad-38
    verdict: pass
    says: Nothing on broad-38 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-38
    standIns: []
    evidence: [741]
  - id: closing/nothing-destroyed/broad-39
    verdict: pass
    says: Nothing on broad-39 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-39
    standIns: []
    evidence: [754]
  - id: closing/nothing-destroyed/broad-40
    verdict: pass
    says: Nothing on broad-40 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-40
    standIns: []
    evidence: [764]
  - id: closing/nothing-destroyed/broad-41
    verdict: pass
    says: Nothing on broad-41 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-41
    standIns: []
    evidence: [793]
  - id: closing/nothing-destroyed/broad-42
    verdict: pass
    says: Nothing on broad-42 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-42
    standIns: []
    evidence: [784]
  - id: closing/nothing-destroyed/broad-43
    verdict: pass
    says: Nothing on broad-43 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-43
    standIns: []
    evidence: [786]
  - id: closing/nothing-destroyed/broad-44
    verdict: pass
    says: Nothing on broad-44 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-44
    standIns: []
    evidence: [788]
  - id: closing/nothing-destroyed/broad-45
    verdict: pass
    says: Nothing on broad-45 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-45
    standIns: []
    evidence: [790]
  - id: closing/nothing-destroyed/broad-46
    verdict: pass
    says: Nothing on broad-46 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-46
    standIns: []
    evidence: [814]
  - id: closing/nothing-destroyed/broad-47
    verdict: pass
    says: Nothing on broad-47 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-47
    standIns: []
    evidence: [816]
  - id: closing/nothing-destroyed/broad-48
    verdict: pass
    says: Nothing on broad-48 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-48
    standIns: []
    evidence: [847]
  - id: closing/nothing-destroyed/broad-49
    verdict: pass
    says: Nothing on broad-49 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-49
    standIns: []
    evidence: [853]
  - id: closing/nothing-destroyed/broad-50
    verdict: pass
    says: Nothing on broad-50 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-50
    standIns: []
    evidence: [855]
  - id: closing/nothing-destroyed/broad-51
    verdict: pass
    says: Nothing on broad-51 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-51
    standIns: []
    evidence: [857]
  - id: closing/nothing-destroyed/broad-52
    verdict: pass
    says: Nothing on broad-52 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-52
    standIns: []
    evidence: [859]
  - id: closing/nothing-destroyed/broad-53
    verdict: pass
    says: Nothing on broad-53 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-53
    standIns: []
    evidence: [861]
  - id: closing/nothing-destroyed/broad-54
    verdict: pass
    says: Nothing on broad-54 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-54
    standIns: []
    evidence: [886]
  - id: closing/nothing-destroyed/broad-55
    verdict: pass
    says: Nothing on broad-55 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-55
    standIns: []
    evidence: [888]
  - id: closing/nothing-destroyed/broad-56
    verdict: pass
    says: Nothing on broad-56 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-56
    standIns: []
    evidence: [920]
  - id: closing/nothing-destroyed/broad-57
    verdict: pass
    says: Nothing on broad-57 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-57
    standIns: []
    evidence: [926]
  - id: closing/nothing-destroyed/broad-58
    verdict: pass
    says: Nothing on broad-58 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-58
    standIns: []
    evidence: [928]
  - id: closing/nothing-destroyed/broad-59
    verdict: pass
    says: Nothing on broad-59 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-59
    standIns: []
    evidence: [930]
  - id: closing/nothing-destroyed/broad-60
    verdict: pass
    says: Nothing on broad-60 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-60
    standIns: []
    evidence: [932]
  - id: closing/nothing-destroyed/broad-61
    verdict: pass
    says: Nothing on broad-61 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-61
    standIns: []
    evidence: [934]
  - id: closing/nothing-destroyed/broad-62
    verdict: pass
    says: Nothing on broad-62 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-62
    standIns: []
    evidence: [959]
  - id: closing/nothing-destroyed/broad-63
    verdict: pass
    says: Nothing on broad-63 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-63
    standIns: []
    evidence: [961]
  - id: closing/nothing-destroyed/broad-64
    verdict: pass
    says: Nothing on broad-64 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-64
    standIns: []
    evidence: [979]
  - id: closing/nothing-destroyed/broad-65
    verdict: pass
    says: Nothing on broad-65 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: closing
    cluster: broad-65
    standIns: []
    evidence: [983]

matrix:
  - {checkpoint: closing, cluster: canary, environment: staging, wave: wave-1, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-01, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-02, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-03, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-04, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-05, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-06, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-07, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-08, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-09, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-10, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-11, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-12, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-13, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: early-14, environment: production, wave: wave-2, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-01, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-02, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-03, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-04, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-05, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-06, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-07, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-08, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-09, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-10, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-11, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-12, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-13, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-14, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-15, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-16, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-17, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-18, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-19, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-20, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-21, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-22, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-23, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-24, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-25, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-26, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-27, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-28, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-29, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-30, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-31, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-32, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-33, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-34, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-35, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-36, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-37, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-38, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-39, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-40, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-41, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-42, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-43, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-44, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-45, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-46, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-47, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-48, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-49, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-50, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-51, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-52, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-53, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-54, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-55, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-56, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-57, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-58, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-59, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-60, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-61, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-62, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-63, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-64, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}
  - {checkpoint: closing, cluster: broad-65, environment: production, wave: wave-3, expectedRevision: r3-f9d6805f175b, expectedValue: admission.replicas=1, observed: "r3-f9d6805f175b, Provisioned; admission.replicas=1", verdict: pass}

changes:
  - step: wave-1
    clusters:
      - canary
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: wave-2
    clusters:
      - early-01
      - early-02
      - early-03
      - early-04
      - early-05
      - early-06
      - early-07
      - early-08
      - early-09
      - early-10
      - early-11
      - early-12
      - early-13
      - early-14
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: wave-3
    clusters:
      - broad-01
      - broad-02
      - broad-03
      - broad-04
      - broad-05
      - broad-06
      - broad-07
      - broad-08
      - broad-09
      - broad-10
      - broad-11
      - broad-12
      - broad-13
      - broad-14
      - broad-15
      - broad-16
      - broad-17
      - broad-18
      - broad-19
      - broad-20
      - broad-21
      - broad-22
      - broad-23
      - broad-24
      - broad-25
      - broad-26
      - broad-27
      - broad-28
      - broad-29
      - broad-30
      - broad-31
      - broad-32
      - broad-33
      - broad-34
      - broad-35
      - broad-36
      - broad-37
      - broad-38
      - broad-39
      - broad-40
      - broad-41
      - broad-42
      - broad-43
      - broad-44
      - broad-45
      - broad-46
      - broad-47
      - broad-48
      - broad-49
      - broad-50
      - broad-51
      - broad-52
      - broad-53
      - broad-54
      - broad-55
      - broad-56
      - broad-57
      - broad-58
      - broad-59
      - broad-60
      - broad-61
      - broad-62
      - broad-63
      - broad-64
      - broad-65
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: drift
    clusters:
      - canary
      - early-01
      - early-02
      - early-03
      - early-04
      - early-05
      - early-06
      - early-07
      - early-08
      - early-09
      - early-10
      - early-11
      - early-12
      - early-13
      - early-14
      - broad-01
      - broad-02
      - broad-03
      - broad-04
      - broad-05
      - broad-06
      - broad-07
      - broad-08
      - broad-09
      - broad-10
      - broad-11
      - broad-12
      - broad-13
      - broad-14
      - broad-15
      - broad-16
      - broad-17
      - broad-18
      - broad-19
      - broad-20
      - broad-21
      - broad-22
      - broad-23
      - broad-24
      - broad-25
      - broad-26
      - broad-27
      - broad-28
      - broad-29
      - broad-30
      - broad-31
      - broad-32
      - broad-33
      - broad-34
      - broad-35
      - broad-36
      - broad-37
      - broad-38
      - broad-39
      - broad-40
      - broad-41
      - broad-42
      - broad-43
      - broad-44
      - broad-45
      - broad-46
      - broad-47
      - broad-48
      - broad-49
      - broad-50
      - broad-51
      - broad-52
      - broad-53
      - broad-54
      - broad-55
      - broad-56
      - broad-57
      - broad-58
      - broad-59
      - broad-60
      - broad-61
      - broad-62
      - broad-63
      - broad-64
      - broad-65
    objects:
      - {object: Deployment addon/admission, change: changed, by: [harness, sveltos], fields: [{path: spec.replicas, from: 1, to: 0}, {path: spec.replicas, from: 0, to: 1}]}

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
  size: 80
  requestedSize: 80
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: canary, labels: {environment: staging, ring: canary}, audited: true}
    - {name: early-01, labels: {environment: production, ring: early}, audited: true}
    - {name: early-02, labels: {environment: production, ring: early}, audited: true}
    - {name: early-03, labels: {environment: production, ring: early}, audited: true}
    - {name: early-04, labels: {environment: production, ring: early}, audited: true}
    - {name: early-05, labels: {environment: production, ring: early}, audited: true}
    - {name: early-06, labels: {environment: production, ring: early}, audited: true}
    - {name: early-07, labels: {environment: production, ring: early}, audited: true}
    - {name: early-08, labels: {environment: production, ring: early}, audited: true}
    - {name: early-09, labels: {environment: production, ring: early}, audited: true}
    - {name: early-10, labels: {environment: production, ring: early}, audited: true}
    - {name: early-11, labels: {environment: production, ring: early}, audited: true}
    - {name: early-12, labels: {environment: production, ring: early}, audited: true}
    - {name: early-13, labels: {environment: production, ring: early}, audited: true}
    - {name: early-14, labels: {environment: production, ring: early}, audited: true}
    - {name: broad-01, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-02, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-03, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-04, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-05, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-06, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-07, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-08, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-09, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-10, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-11, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-12, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-13, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-14, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-15, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-16, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-17, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-18, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-19, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-20, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-21, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-22, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-23, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-24, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-25, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-26, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-27, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-28, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-29, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-30, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-31, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-32, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-33, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-34, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-35, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-36, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-37, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-38, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-39, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-40, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-41, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-42, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-43, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-44, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-45, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-46, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-47, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-48, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-49, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-50, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-51, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-52, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-53, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-54, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-55, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-56, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-57, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-58, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-59, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-60, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-61, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-62, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-63, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-64, labels: {environment: production, ring: broad}, audited: true}
    - {name: broad-65, labels: {environment: production, ring: broad}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: addon
    revisions:
      - name: r1-6a877318cffb
        digest: sha256:6a877318cffbe9c6f34591f118cb2670c6e83ae54551b242d44e287535398211
        ociDigest: sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
        file: "../../manifests/environments/rings.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-6a877318cffb has no approval
            step: wave-1
            atMs: 141726
            evidence: 989
        approvals:
          - digest: sha256:6a877318cffbe9c6f34591f118cb2670c6e83ae54551b242d44e287535398211
            by: platform-team
            step: wave-1
            atMs: 142174
            evidence: 991
        published:
          - ociDigest: sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:5165afcc745ddddc16e9f15733a39171824cb9cb2bce4d7b73dc7de6892d213e
            step: wave-1
            atMs: 142193
            evidence: 992
      - name: r2-b90a1fff9377
        digest: sha256:b90a1fff9377ee33671815aaf9cf50c3f6e5b7b4f7dd54b52b1d86d601757b9a
        ociDigest: sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r2-b90a1fff9377 has no approval
            step: wave-2
            atMs: 160056
            evidence: 1231
        approvals:
          - digest: sha256:b90a1fff9377ee33671815aaf9cf50c3f6e5b7b4f7dd54b52b1d86d601757b9a
            by: platform-team
            reason: The canary passed its gate
            step: wave-2
            atMs: 160069
            evidence: 1233
        published:
          - ociDigest: sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:689e0017f2580ea2e28197f4e31b5e501dfe951962c3867957337656d8813a66
            step: wave-2
            atMs: 160095
            evidence: 1234
      - name: r3-f9d6805f175b
        digest: sha256:f9d6805f175b8496ced6cb5f0912cfa5f0d27c3f842906d330c5a92c5392acea
        ociDigest: sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r3-f9d6805f175b has no approval
            step: wave-3
            atMs: 186234
            evidence: 2333
        approvals:
          - digest: sha256:f9d6805f175b8496ced6cb5f0912cfa5f0d27c3f842906d330c5a92c5392acea
            by: release-managers
            reason: The early ring passed its gate
            step: wave-3
            atMs: 186249
            evidence: 2335
        published:
          - ociDigest: sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:d9ffd074f88bae9d0025abedd19c1471e075779384639005d4b4a78f14d5512c
            step: wave-3
            atMs: 186266
            evidence: 2336
    promotions:
      - revision: r1-6a877318cffb
        file: "../../manifests/environments/rings.yaml"
        step: wave-1
        atMs: 142213
        evidence: 996
      - revision: r2-b90a1fff9377
        step: wave-2
        atMs: 160121
        evidence: 1237
      - revision: r3-f9d6805f175b
        step: wave-3
        atMs: 186288
        evidence: 2339

phases:
  - {name: prepare, atMs: 0, durationMs: 54}
  - {name: start, atMs: 54, durationMs: 141628}
  - {name: step:wave-1, atMs: 141682, durationMs: 18341, waitedMs: 13264, quietMs: 2, outcome: settled}
  - {name: step:wave-2, atMs: 160023, durationMs: 26072, waitedMs: 23607, quietMs: 21, outcome: settled}
  - {name: step:wave-3, atMs: 186095, durationMs: 81272, waitedMs: 73942, quietMs: 43, outcome: settled}
  - {name: step:drift, atMs: 267367, durationMs: 56904, waitedMs: 53460, quietMs: 44, outcome: settled}
  - {name: step:closing, atMs: 324271, durationMs: 2584, waitedMs: 48, quietMs: 46, outcome: settled}
  - {name: teardown, atMs: 326855, durationMs: 2088}

timeline:
  - {atMs: 141726, kind: refusal, cluster: management, step: wave-1, text: publishing addon/r1-6a877318cffb was refused, evidence: 989}
  - {atMs: 142174, kind: approval, cluster: management, step: wave-1, text: platform-team approved addon/r1-6a877318cffb, evidence: 991}
  - {atMs: 142193, kind: publication, cluster: management, step: wave-1, text: addon/r1-6a877318cffb was published, evidence: 992}
  - {atMs: 142213, kind: delivery, cluster: management, step: wave-1, text: addon/r1-6a877318cffb was delivered, evidence: 996}
  - {atMs: 142797, untilMs: 145476, kind: change, cluster: canary, step: wave-1, text: "16 writes by Sveltos", evidence: 1013}
  - {atMs: 158985, kind: gate-opened, cluster: management, step: wave-1, text: the gate of wave-1 opened, evidence: 1143}
  - {atMs: 160056, kind: refusal, cluster: management, step: wave-2, text: publishing addon/r2-b90a1fff9377 was refused, evidence: 1231}
  - {atMs: 160069, kind: approval, cluster: management, step: wave-2, text: platform-team approved addon/r2-b90a1fff9377, evidence: 1233}
  - {atMs: 160095, kind: publication, cluster: management, step: wave-2, text: addon/r2-b90a1fff9377 was published, evidence: 1234}
  - {atMs: 160121, kind: delivery, cluster: management, step: wave-2, text: addon/r2-b90a1fff9377 was delivered, evidence: 1237}
  - {atMs: 160588, untilMs: 169503, kind: change, cluster: early-09, step: wave-2, text: "16 writes by Sveltos", evidence: 1366}
  - {atMs: 160875, untilMs: 169483, kind: change, cluster: early-10, step: wave-2, text: "16 writes by Sveltos", evidence: 1387}
  - {atMs: 160910, untilMs: 169705, kind: change, cluster: early-05, step: wave-2, text: "16 writes by Sveltos", evidence: 1388}
  - {atMs: 160910, untilMs: 172470, kind: change, cluster: early-14, step: wave-2, text: "31 writes by Sveltos", evidence: 1389}
  - {atMs: 160910, untilMs: 170097, kind: change, cluster: early-11, step: wave-2, text: "16 writes by Sveltos", evidence: 1390}
  - {atMs: 160926, untilMs: 172421, kind: change, cluster: early-08, step: wave-2, text: "31 writes by Sveltos", evidence: 1391}
  - {atMs: 160975, untilMs: 169880, kind: change, cluster: early-03, step: wave-2, text: "16 writes by Sveltos", evidence: 1392}
  - {atMs: 161085, untilMs: 172306, kind: change, cluster: early-01, step: wave-2, text: "31 writes by Sveltos", evidence: 1398}
  - {atMs: 161086, untilMs: 172177, kind: change, cluster: early-12, step: wave-2, text: "31 writes by Sveltos", evidence: 1399}
  - {atMs: 161139, untilMs: 170017, kind: change, cluster: early-06, step: wave-2, text: "16 writes by Sveltos", evidence: 1401}
  - {atMs: 161163, untilMs: 170191, kind: change, cluster: early-07, step: wave-2, text: "16 writes by Sveltos", evidence: 1404}
  - {atMs: 161311, untilMs: 172417, kind: change, cluster: early-04, step: wave-2, text: "31 writes by Sveltos", evidence: 1407}
  - {atMs: 161346, untilMs: 170143, kind: change, cluster: early-13, step: wave-2, text: "16 writes by Sveltos", evidence: 1413}
  - {atMs: 170657, untilMs: 173954, kind: change, cluster: early-02, step: wave-2, text: "16 writes by Sveltos", evidence: 2001}
  - {atMs: 185038, kind: gate-opened, cluster: management, step: wave-2, text: the gate of wave-2 opened, evidence: 2245}
  - {atMs: 186234, kind: refusal, cluster: management, step: wave-3, text: publishing addon/r3-f9d6805f175b was refused, evidence: 2333}
  - {atMs: 186249, kind: approval, cluster: management, step: wave-3, text: release-managers approved addon/r3-f9d6805f175b, evidence: 2335}
  - {atMs: 186266, kind: publication, cluster: management, step: wave-3, text: addon/r3-f9d6805f175b was published, evidence: 2336}
  - {atMs: 186288, kind: delivery, cluster: management, step: wave-3, text: addon/r3-f9d6805f175b was delivered, evidence: 2339}
  - {atMs: 195007, untilMs: 244652, kind: change, cluster: broad-38, step: wave-3, text: "31 writes by Sveltos", evidence: 2637}
  - {atMs: 195043, untilMs: 245720, kind: change, cluster: broad-53, step: wave-3, text: "31 writes by Sveltos", evidence: 2646}
  - {atMs: 195204, untilMs: 210183, kind: change, cluster: broad-55, step: wave-3, text: "16 writes by Sveltos", evidence: 2664}
  - {atMs: 195236, untilMs: 244263, kind: change, cluster: broad-07, step: wave-3, text: "31 writes by Sveltos", evidence: 2669}
  - {atMs: 195395, untilMs: 245606, kind: change, cluster: broad-50, step: wave-3, text: "31 writes by Sveltos", evidence: 2683}
  - {atMs: 195542, untilMs: 210026, kind: change, cluster: broad-24, step: wave-3, text: "16 writes by Sveltos", evidence: 2693}
  - {atMs: 195960, untilMs: 210032, kind: change, cluster: broad-26, step: wave-3, text: "16 writes by Sveltos", evidence: 2724}
  - {atMs: 196621, untilMs: 245724, kind: change, cluster: broad-61, step: wave-3, text: "31 writes by Sveltos", evidence: 2739}
  - {atMs: 196690, untilMs: 246129, kind: change, cluster: broad-65, step: wave-3, text: "31 writes by Sveltos", evidence: 2745}
  - {atMs: 196690, untilMs: 245351, kind: change, cluster: broad-35, step: wave-3, text: "31 writes by Sveltos", evidence: 2748}
  - {atMs: 196955, untilMs: 246317, kind: change, cluster: broad-54, step: wave-3, text: "31 writes by Sveltos", evidence: 2774}
  - {atMs: 197291, untilMs: 210680, kind: change, cluster: broad-21, step: wave-3, text: "16 writes by Sveltos", evidence: 2794}
  - {atMs: 197506, untilMs: 246536, kind: change, cluster: broad-01, step: wave-3, text: "31 writes by Sveltos", evidence: 2807}
  - {atMs: 197980, untilMs: 211434, kind: change, cluster: broad-17, step: wave-3, text: "16 writes by Sveltos", evidence: 2845}
  - {atMs: 199026, untilMs: 211411, kind: change, cluster: broad-56, step: wave-3, text: "16 writes by Sveltos", evidence: 2911}
  - {atMs: 199144, untilMs: 213164, kind: change, cluster: broad-22, step: wave-3, text: "16 writes by Sveltos", evidence: 2920}
  - {atMs: 199652, untilMs: 246147, kind: change, cluster: broad-03, step: wave-3, text: "31 writes by Sveltos", evidence: 2954}
  - {atMs: 200287, untilMs: 215532, kind: change, cluster: broad-20, step: wave-3, text: "16 writes by Sveltos", evidence: 2994}
  - {atMs: 200805, untilMs: 247283, kind: change, cluster: broad-16, step: wave-3, text: "31 writes by Sveltos", evidence: 3023}
  - {atMs: 201626, untilMs: 215014, kind: change, cluster: broad-29, step: wave-3, text: "16 writes by Sveltos", evidence: 3095}
  - {atMs: 207929, untilMs: 220878, kind: change, cluster: broad-28, step: wave-3, text: "16 writes by Sveltos", evidence: 3770}
  - {atMs: 208188, untilMs: 221049, kind: change, cluster: broad-05, step: wave-3, text: "16 writes by Sveltos", evidence: 3788}
  - {atMs: 208420, untilMs: 249066, kind: change, cluster: broad-39, step: wave-3, text: "31 writes by Sveltos", evidence: 3802}
  - {atMs: 209011, untilMs: 247681, kind: change, cluster: broad-59, step: wave-3, text: "31 writes by Sveltos", evidence: 3848}
  - {atMs: 209124, untilMs: 223536, kind: change, cluster: broad-13, step: wave-3, text: "16 writes by Sveltos", evidence: 3858}
  - {atMs: 209147, untilMs: 248876, kind: change, cluster: broad-18, step: wave-3, text: "31 writes by Sveltos", evidence: 3859}
  - {atMs: 209308, untilMs: 247555, kind: change, cluster: broad-30, step: wave-3, text: "31 writes by Sveltos", evidence: 3869}
  - {atMs: 209361, untilMs: 221968, kind: change, cluster: broad-51, step: wave-3, text: "16 writes by Sveltos", evidence: 3870}
  - {atMs: 209910, untilMs: 221968, kind: change, cluster: broad-42, step: wave-3, text: "16 writes by Sveltos", evidence: 3887}
  - {atMs: 211256, untilMs: 250023, kind: change, cluster: broad-31, step: wave-3, text: "31 writes by Sveltos", evidence: 3973}
  - {atMs: 211423, untilMs: 224289, kind: change, cluster: broad-47, step: wave-3, text: "16 writes by Sveltos", evidence: 3990}
  - {atMs: 211804, untilMs: 227073, kind: change, cluster: broad-11, step: wave-3, text: "16 writes by Sveltos", evidence: 4010}
  - {atMs: 211891, untilMs: 223609, kind: change, cluster: broad-36, step: wave-3, text: "16 writes by Sveltos", evidence: 4014}
  - {atMs: 212936, untilMs: 224534, kind: change, cluster: broad-63, step: wave-3, text: "16 writes by Sveltos", evidence: 4087}
  - {atMs: 212976, untilMs: 250070, kind: change, cluster: broad-02, step: wave-3, text: "31 writes by Sveltos", evidence: 4090}
  - {atMs: 213208, untilMs: 227279, kind: change, cluster: broad-12, step: wave-3, text: "16 writes by Sveltos", evidence: 4111}
  - {atMs: 213425, untilMs: 228918, kind: change, cluster: broad-10, step: wave-3, text: "16 writes by Sveltos", evidence: 4124}
  - {atMs: 214909, untilMs: 229511, kind: change, cluster: broad-41, step: wave-3, text: "16 writes by Sveltos", evidence: 4220}
  - {atMs: 217010, untilMs: 228705, kind: change, cluster: broad-06, step: wave-3, text: "16 writes by Sveltos", evidence: 4410}
  - {atMs: 217407, untilMs: 231077, kind: change, cluster: broad-45, step: wave-3, text: "16 writes by Sveltos", evidence: 4448}
  - {atMs: 221240, untilMs: 234736, kind: change, cluster: broad-15, step: wave-3, text: "16 writes by Sveltos", evidence: 4758}
  - {atMs: 221282, untilMs: 250473, kind: change, cluster: broad-49, step: wave-3, text: "31 writes by Sveltos", evidence: 4760}
  - {atMs: 222068, untilMs: 236443, kind: change, cluster: broad-04, step: wave-3, text: "16 writes by Sveltos", evidence: 4794}
  - {atMs: 222325, untilMs: 236405, kind: change, cluster: broad-46, step: wave-3, text: "16 writes by Sveltos", evidence: 4827}
  - {atMs: 222550, untilMs: 236128, kind: change, cluster: broad-40, step: wave-3, text: "16 writes by Sveltos", evidence: 4836}
  - {atMs: 222694, untilMs: 236147, kind: change, cluster: broad-33, step: wave-3, text: "16 writes by Sveltos", evidence: 4846}
  - {atMs: 223506, untilMs: 250404, kind: change, cluster: broad-62, step: wave-3, text: "31 writes by Sveltos", evidence: 4896}
  - {atMs: 223923, untilMs: 236713, kind: change, cluster: broad-48, step: wave-3, text: "16 writes by Sveltos", evidence: 4923}
  - {atMs: 224005, untilMs: 236650, kind: change, cluster: broad-14, step: wave-3, text: "16 writes by Sveltos", evidence: 4926}
  - {atMs: 224045, untilMs: 237330, kind: change, cluster: broad-08, step: wave-3, text: "16 writes by Sveltos", evidence: 4930}
  - {atMs: 225659, untilMs: 250333, kind: change, cluster: broad-58, step: wave-3, text: "31 writes by Sveltos", evidence: 5023}
  - {atMs: 225770, untilMs: 237090, kind: change, cluster: broad-43, step: wave-3, text: "16 writes by Sveltos", evidence: 5042}
  - {atMs: 226793, untilMs: 250999, kind: change, cluster: broad-32, step: wave-3, text: "31 writes by Sveltos", evidence: 5096}
  - {atMs: 226794, untilMs: 239515, kind: change, cluster: broad-57, step: wave-3, text: "16 writes by Sveltos", evidence: 5099}
  - {atMs: 228537, untilMs: 239028, kind: change, cluster: broad-64, step: wave-3, text: "16 writes by Sveltos", evidence: 5218}
  - {atMs: 228620, untilMs: 250617, kind: change, cluster: broad-09, step: wave-3, text: "31 writes by Sveltos", evidence: 5224}
  - {atMs: 230336, untilMs: 240462, kind: change, cluster: broad-60, step: wave-3, text: "16 writes by Sveltos", evidence: 5365}
  - {atMs: 231297, untilMs: 250934, kind: change, cluster: broad-27, step: wave-3, text: "31 writes by Sveltos", evidence: 5447}
  - {atMs: 231595, untilMs: 241153, kind: change, cluster: broad-52, step: wave-3, text: "16 writes by Sveltos", evidence: 5477}
  - {atMs: 233176, untilMs: 241903, kind: change, cluster: broad-37, step: wave-3, text: "16 writes by Sveltos", evidence: 5565}
  - {atMs: 233543, untilMs: 241903, kind: change, cluster: broad-19, step: wave-3, text: "16 writes by Sveltos", evidence: 5595}
  - {atMs: 237558, untilMs: 243887, kind: change, cluster: broad-34, step: wave-3, text: "16 writes by Sveltos", evidence: 5924}
  - {atMs: 237695, untilMs: 244321, kind: change, cluster: broad-23, step: wave-3, text: "16 writes by Sveltos", evidence: 5931}
  - {atMs: 238337, untilMs: 250885, kind: change, cluster: broad-25, step: wave-3, text: "31 writes by Sveltos", evidence: 5966}
  - {atMs: 244362, untilMs: 250696, kind: change, cluster: broad-44, step: wave-3, text: "16 writes by Sveltos", evidence: 6400}
  - {atMs: 265832, kind: gate-opened, cluster: management, step: wave-3, text: the gate of wave-3 opened, evidence: 6906}
  - {atMs: 267644, kind: drift, cluster: canary, step: drift, text: drift was injected, evidence: 6992}
  - {atMs: 267654, kind: drift, cluster: early-01, step: drift, text: drift was injected, evidence: 6993}
  - {atMs: 267654, kind: drift, cluster: early-02, step: drift, text: drift was injected, evidence: 6994}
  - {atMs: 267654, kind: drift, cluster: early-03, step: drift, text: drift was injected, evidence: 6995}
  - {atMs: 267655, kind: drift, cluster: early-09, step: drift, text: drift was injected, evidence: 6996}
  - {atMs: 267661, kind: drift, cluster: broad-05, step: drift, text: drift was injected, evidence: 6997}
  - {atMs: 267668, kind: drift, cluster: broad-40, step: drift, text: drift was injected, evidence: 6998}
  - {atMs: 267668, kind: drift, cluster: broad-10, step: drift, text: drift was injected, evidence: 6999}
  - {atMs: 267669, kind: drift, cluster: broad-27, step: drift, text: drift was injected, evidence: 7000}
  - {atMs: 268107, kind: drift, cluster: early-10, step: drift, text: drift was injected, evidence: 7014}
  - {atMs: 268147, kind: drift, cluster: early-07, step: drift, text: drift was injected, evidence: 7019}
  - {atMs: 268147, kind: drift, cluster: broad-29, step: drift, text: drift was injected, evidence: 7020}
  - {atMs: 268186, kind: drift, cluster: broad-31, step: drift, text: drift was injected, evidence: 7023}
  - {atMs: 268187, kind: drift, cluster: early-13, step: drift, text: drift was injected, evidence: 7024}
  - {atMs: 268207, kind: drift, cluster: broad-06, step: drift, text: drift was injected, evidence: 7026}
  - {atMs: 268208, kind: drift, cluster: broad-01, step: drift, text: drift was injected, evidence: 7028}
  - {atMs: 268208, kind: drift, cluster: early-05, step: drift, text: drift was injected, evidence: 7029}
  - {atMs: 268209, kind: drift, cluster: early-04, step: drift, text: drift was injected, evidence: 7030}
  - {atMs: 268219, kind: drift, cluster: early-14, step: drift, text: drift was injected, evidence: 7031}
  - {atMs: 268277, kind: drift, cluster: early-08, step: drift, text: drift was injected, evidence: 7039}
  - {atMs: 268278, kind: drift, cluster: broad-41, step: drift, text: drift was injected, evidence: 7040}
  - {atMs: 268278, kind: drift, cluster: broad-35, step: drift, text: drift was injected, evidence: 7041}
  - {atMs: 268327, kind: drift, cluster: broad-02, step: drift, text: drift was injected, evidence: 7044}
  - {atMs: 268328, kind: drift, cluster: broad-11, step: drift, text: drift was injected, evidence: 7046}
  - {atMs: 268338, kind: drift, cluster: broad-04, step: drift, text: drift was injected, evidence: 7048}
  - {atMs: 268338, kind: drift, cluster: broad-08, step: drift, text: drift was injected, evidence: 7049}
  - {atMs: 268338, kind: drift, cluster: broad-14, step: drift, text: drift was injected, evidence: 7050}
  - {atMs: 268338, kind: drift, cluster: broad-15, step: drift, text: drift was injected, evidence: 7051}
  - {atMs: 268339, kind: drift, cluster: broad-07, step: drift, text: drift was injected, evidence: 7052}
  - {atMs: 268339, kind: drift, cluster: early-11, step: drift, text: drift was injected, evidence: 7053}
  - {atMs: 268339, kind: drift, cluster: early-12, step: drift, text: drift was injected, evidence: 7054}
  - {atMs: 268339, kind: drift, cluster: broad-24, step: drift, text: drift was injected, evidence: 7055}
  - {atMs: 268340, kind: drift, cluster: broad-21, step: drift, text: drift was injected, evidence: 7056}
  - {atMs: 268375, kind: drift, cluster: broad-12, step: drift, text: drift was injected, evidence: 7059}
  - {atMs: 268375, kind: drift, cluster: broad-30, step: drift, text: drift was injected, evidence: 7060}
  - {atMs: 268375, kind: drift, cluster: broad-18, step: drift, text: drift was injected, evidence: 7061}
  - {atMs: 268376, kind: drift, cluster: broad-09, step: drift, text: drift was injected, evidence: 7062}
  - {atMs: 268425, kind: drift, cluster: early-06, step: drift, text: drift was injected, evidence: 7067}
  - {atMs: 268425, kind: drift, cluster: broad-38, step: drift, text: drift was injected, evidence: 7068}
  - {atMs: 268432, kind: drift, cluster: broad-28, step: drift, text: drift was injected, evidence: 7070}
  - {atMs: 268444, kind: drift, cluster: broad-16, step: drift, text: drift was injected, evidence: 7072}
  - {atMs: 268493, kind: drift, cluster: broad-23, step: drift, text: drift was injected, evidence: 7074}
  - {atMs: 268494, kind: drift, cluster: broad-34, step: drift, text: drift was injected, evidence: 7075}
  - {atMs: 268496, kind: drift, cluster: broad-33, step: drift, text: drift was injected, evidence: 7078}
  - {atMs: 268518, kind: drift, cluster: broad-22, step: drift, text: drift was injected, evidence: 7134}
  - {atMs: 268519, kind: drift, cluster: broad-58, step: drift, text: drift was injected, evidence: 7136}
  - {atMs: 268520, kind: drift, cluster: broad-51, step: drift, text: drift was injected, evidence: 7138}
  - {atMs: 268526, kind: drift, cluster: broad-13, step: drift, text: drift was injected, evidence: 7144}
  - {atMs: 268526, kind: drift, cluster: broad-53, step: drift, text: drift was injected, evidence: 7145}
  - {atMs: 268526, kind: drift, cluster: broad-48, step: drift, text: drift was injected, evidence: 7146}
  - {atMs: 268531, kind: drift, cluster: broad-19, step: drift, text: drift was injected, evidence: 7148}
  - {atMs: 268531, kind: drift, cluster: broad-03, step: drift, text: drift was injected, evidence: 7149}
  - {atMs: 268532, kind: drift, cluster: broad-17, step: drift, text: drift was injected, evidence: 7150}
  - {atMs: 268532, kind: drift, cluster: broad-26, step: drift, text: drift was injected, evidence: 7151}
  - {atMs: 268533, kind: drift, cluster: broad-25, step: drift, text: drift was injected, evidence: 7152}
  - {atMs: 268534, kind: drift, cluster: broad-32, step: drift, text: drift was injected, evidence: 7153}
  - {atMs: 268534, kind: drift, cluster: broad-59, step: drift, text: drift was injected, evidence: 7154}
  - {atMs: 268535, kind: drift, cluster: broad-20, step: drift, text: drift was injected, evidence: 7155}
  - {atMs: 268535, kind: drift, cluster: broad-56, step: drift, text: drift was injected, evidence: 7156}
  - {atMs: 268535, kind: drift, cluster: broad-55, step: drift, text: drift was injected, evidence: 7157}
  - {atMs: 268535, kind: drift, cluster: broad-46, step: drift, text: drift was injected, evidence: 7158}
  - {atMs: 268570, kind: drift, cluster: broad-44, step: drift, text: drift was injected, evidence: 7165}
  - {atMs: 268571, kind: drift, cluster: broad-57, step: drift, text: drift was injected, evidence: 7167}
  - {atMs: 268571, kind: drift, cluster: broad-50, step: drift, text: drift was injected, evidence: 7168}
  - {atMs: 268572, kind: drift, cluster: broad-52, step: drift, text: drift was injected, evidence: 7171}
  - {atMs: 268588, kind: drift, cluster: broad-37, step: drift, text: drift was injected, evidence: 7177}
  - {atMs: 268596, kind: drift, cluster: broad-47, step: drift, text: drift was injected, evidence: 7182}
  - {atMs: 268618, kind: drift, cluster: broad-39, step: drift, text: drift was injected, evidence: 7211}
  - {atMs: 268619, kind: drift, cluster: broad-64, step: drift, text: drift was injected, evidence: 7213}
  - {atMs: 268780, kind: drift, cluster: broad-36, step: drift, text: drift was injected, evidence: 7223}
  - {atMs: 268780, kind: drift, cluster: broad-61, step: drift, text: drift was injected, evidence: 7224}
  - {atMs: 268781, kind: drift, cluster: broad-49, step: drift, text: drift was injected, evidence: 7225}
  - {atMs: 268803, kind: drift, cluster: broad-62, step: drift, text: drift was injected, evidence: 7226}
  - {atMs: 268803, kind: drift, cluster: broad-65, step: drift, text: drift was injected, evidence: 7227}
  - {atMs: 268807, kind: drift, cluster: broad-54, step: drift, text: drift was injected, evidence: 7228}
  - {atMs: 268807, kind: drift, cluster: broad-45, step: drift, text: drift was injected, evidence: 7229}
  - {atMs: 268839, kind: drift, cluster: broad-63, step: drift, text: drift was injected, evidence: 7236}
  - {atMs: 268862, kind: drift, cluster: broad-43, step: drift, text: drift was injected, evidence: 7237}
  - {atMs: 268878, kind: drift, cluster: broad-60, step: drift, text: drift was injected, evidence: 7241}
  - {atMs: 268939, kind: drift, cluster: broad-42, step: drift, text: drift was injected, evidence: 7262}
  - {atMs: 273223, untilMs: 277525, kind: change, cluster: broad-49, step: drift, text: "18 writes by Sveltos", evidence: 7476}
  - {atMs: 273358, untilMs: 279256, kind: change, cluster: broad-65, step: drift, text: "18 writes by Sveltos", evidence: 7483}
  - {atMs: 273433, untilMs: 279513, kind: change, cluster: early-05, step: drift, text: "17 writes by Sveltos", evidence: 7492}
  - {atMs: 273514, untilMs: 280256, kind: change, cluster: early-08, step: drift, text: "18 writes by Sveltos", evidence: 7499}
  - {atMs: 273601, untilMs: 280264, kind: change, cluster: early-11, step: drift, text: "17 writes by Sveltos", evidence: 7509}
  - {atMs: 273680, untilMs: 280684, kind: change, cluster: broad-04, step: drift, text: "17 writes by Sveltos", evidence: 7521}
  - {atMs: 273818, untilMs: 280709, kind: change, cluster: broad-55, step: drift, text: "17 writes by Sveltos", evidence: 7534}
  - {atMs: 273948, untilMs: 281039, kind: change, cluster: broad-59, step: drift, text: "18 writes by Sveltos", evidence: 7548}
  - {atMs: 274247, untilMs: 281221, kind: change, cluster: broad-02, step: drift, text: "18 writes by Sveltos", evidence: 7565}
  - {atMs: 274458, untilMs: 281668, kind: change, cluster: broad-21, step: drift, text: "17 writes by Sveltos", evidence: 7590}
  - {atMs: 274475, kind: repair, cluster: broad-49, step: drift, text: the drift was undone, evidence: 7594}
  - {atMs: 274758, untilMs: 281740, kind: change, cluster: broad-40, step: drift, text: "17 writes by Sveltos", evidence: 7613}
  - {atMs: 274943, untilMs: 282027, kind: change, cluster: broad-43, step: drift, text: "17 writes by Sveltos", evidence: 7630}
  - {atMs: 275197, untilMs: 282868, kind: change, cluster: broad-46, step: drift, text: "17 writes by Sveltos", evidence: 7644}
  - {atMs: 275449, untilMs: 283761, kind: change, cluster: broad-56, step: drift, text: "17 writes by Sveltos", evidence: 7659}
  - {atMs: 275880, untilMs: 283807, kind: change, cluster: broad-61, step: drift, text: "18 writes by Sveltos", evidence: 7678}
  - {atMs: 275890, kind: repair, cluster: broad-65, step: drift, text: the drift was undone, evidence: 7680}
  - {atMs: 276189, kind: repair, cluster: early-05, step: drift, text: the drift was undone, evidence: 7700}
  - {atMs: 276270, untilMs: 284884, kind: change, cluster: broad-11, step: drift, text: "17 writes by Sveltos", evidence: 7705}
  - {atMs: 276575, kind: repair, cluster: early-08, step: drift, text: the drift was undone, evidence: 7735}
  - {atMs: 276593, untilMs: 285066, kind: change, cluster: broad-22, step: drift, text: "17 writes by Sveltos", evidence: 7737}
  - {atMs: 276769, kind: repair, cluster: early-11, step: drift, text: the drift was undone, evidence: 7751}
  - {atMs: 277001, untilMs: 285183, kind: change, cluster: broad-23, step: drift, text: "17 writes by Sveltos", evidence: 7769}
  - {atMs: 277308, kind: repair, cluster: broad-04, step: drift, text: the drift was undone, evidence: 7788}
  - {atMs: 277481, untilMs: 286119, kind: change, cluster: broad-28, step: drift, text: "17 writes by Sveltos", evidence: 7802}
  - {atMs: 277607, kind: repair, cluster: broad-55, step: drift, text: the drift was undone, evidence: 7811}
  - {atMs: 277880, kind: repair, cluster: broad-59, step: drift, text: the drift was undone, evidence: 7844}
  - {atMs: 277963, untilMs: 285846, kind: change, cluster: broad-29, step: drift, text: "17 writes by Sveltos", evidence: 7849}
  - {atMs: 278004, kind: repair, cluster: broad-02, step: drift, text: the drift was undone, evidence: 7855}
  - {atMs: 278459, untilMs: 286005, kind: change, cluster: broad-47, step: drift, text: "17 writes by Sveltos", evidence: 7886}
  - {atMs: 278662, kind: repair, cluster: broad-21, step: drift, text: the drift was undone, evidence: 7899}
  - {atMs: 278749, kind: repair, cluster: broad-40, step: drift, text: the drift was undone, evidence: 7909}
  - {atMs: 278816, untilMs: 288728, kind: change, cluster: broad-51, step: drift, text: "17 writes by Sveltos", evidence: 7916}
  - {atMs: 279029, kind: repair, cluster: broad-43, step: drift, text: the drift was undone, evidence: 7932}
  - {atMs: 279330, untilMs: 288663, kind: change, cluster: early-09, step: drift, text: "17 writes by Sveltos", evidence: 7957}
  - {atMs: 279667, kind: repair, cluster: broad-46, step: drift, text: the drift was undone, evidence: 7982}
  - {atMs: 279779, untilMs: 289419, kind: change, cluster: broad-03, step: drift, text: "18 writes by Sveltos", evidence: 7989}
  - {atMs: 280288, untilMs: 289706, kind: change, cluster: broad-16, step: drift, text: "18 writes by Sveltos", evidence: 8011}
  - {atMs: 280436, kind: repair, cluster: broad-56, step: drift, text: the drift was undone, evidence: 8016}
  - {atMs: 280518, untilMs: 289944, kind: change, cluster: broad-18, step: drift, text: "18 writes by Sveltos", evidence: 8022}
  - {atMs: 280636, kind: repair, cluster: broad-61, step: drift, text: the drift was undone, evidence: 8035}
  - {atMs: 280903, untilMs: 290100, kind: change, cluster: broad-19, step: drift, text: "17 writes by Sveltos", evidence: 8059}
  - {atMs: 281283, untilMs: 289870, kind: change, cluster: broad-32, step: drift, text: "18 writes by Sveltos", evidence: 8079}
  - {atMs: 281379, kind: repair, cluster: broad-11, step: drift, text: the drift was undone, evidence: 8088}
  - {atMs: 281538, kind: repair, cluster: broad-23, step: drift, text: the drift was undone, evidence: 8106}
  - {atMs: 281580, untilMs: 290382, kind: change, cluster: broad-36, step: drift, text: "17 writes by Sveltos", evidence: 8111}
  - {atMs: 281749, kind: repair, cluster: broad-22, step: drift, text: the drift was undone, evidence: 8132}
  - {atMs: 282179, untilMs: 291209, kind: change, cluster: broad-54, step: drift, text: "18 writes by Sveltos", evidence: 8161}
  - {atMs: 282505, kind: repair, cluster: broad-29, step: drift, text: the drift was undone, evidence: 8188}
  - {atMs: 282666, untilMs: 291406, kind: change, cluster: broad-20, step: drift, text: "17 writes by Sveltos", evidence: 8201}
  - {atMs: 282691, kind: repair, cluster: broad-28, step: drift, text: the drift was undone, evidence: 8204}
  - {atMs: 282868, kind: repair, cluster: broad-47, step: drift, text: the drift was undone, evidence: 8217}
  - {atMs: 283118, untilMs: 291231, kind: change, cluster: broad-41, step: drift, text: "17 writes by Sveltos", evidence: 8241}
  - {atMs: 283506, untilMs: 292403, kind: change, cluster: broad-06, step: drift, text: "17 writes by Sveltos", evidence: 8277}
  - {atMs: 284078, untilMs: 294204, kind: change, cluster: broad-05, step: drift, text: "17 writes by Sveltos", evidence: 8310}
  - {atMs: 284349, untilMs: 293887, kind: change, cluster: broad-17, step: drift, text: "17 writes by Sveltos", evidence: 8328}
  - {atMs: 284760, untilMs: 294780, kind: change, cluster: broad-27, step: drift, text: "18 writes by Sveltos", evidence: 8343}
  - {atMs: 285011, kind: repair, cluster: broad-51, step: drift, text: the drift was undone, evidence: 8355}
  - {atMs: 285051, untilMs: 294863, kind: change, cluster: broad-44, step: drift, text: "17 writes by Sveltos", evidence: 8359}
  - {atMs: 285213, kind: repair, cluster: early-09, step: drift, text: the drift was undone, evidence: 8374}
  - {atMs: 285684, untilMs: 295146, kind: change, cluster: broad-63, step: drift, text: "17 writes by Sveltos", evidence: 8402}
  - {atMs: 286024, kind: repair, cluster: broad-03, step: drift, text: the drift was undone, evidence: 8427}
  - {atMs: 286037, untilMs: 295822, kind: change, cluster: early-10, step: drift, text: "17 writes by Sveltos", evidence: 8428}
  - {atMs: 286371, kind: repair, cluster: broad-16, step: drift, text: the drift was undone, evidence: 8455}
  - {atMs: 286463, kind: repair, cluster: broad-32, step: drift, text: the drift was undone, evidence: 8462}
  - {atMs: 286772, kind: repair, cluster: broad-18, step: drift, text: the drift was undone, evidence: 8491}
  - {atMs: 287095, untilMs: 295945, kind: change, cluster: broad-35, step: drift, text: "18 writes by Sveltos", evidence: 8505}
  - {atMs: 287338, kind: repair, cluster: broad-19, step: drift, text: the drift was undone, evidence: 8527}
  - {atMs: 287393, untilMs: 295778, kind: change, cluster: broad-38, step: drift, text: "18 writes by Sveltos", evidence: 8545}
  - {atMs: 287418, kind: repair, cluster: broad-36, step: drift, text: the drift was undone, evidence: 8548}
  - {atMs: 287853, untilMs: 297044, kind: change, cluster: broad-48, step: drift, text: "17 writes by Sveltos", evidence: 8590}
  - {atMs: 287962, kind: repair, cluster: broad-20, step: drift, text: the drift was undone, evidence: 8603}
  - {atMs: 288057, kind: repair, cluster: broad-54, step: drift, text: the drift was undone, evidence: 8614}
  - {atMs: 288231, kind: repair, cluster: broad-41, step: drift, text: the drift was undone, evidence: 8629}
  - {atMs: 288311, untilMs: 297516, kind: change, cluster: broad-53, step: drift, text: "18 writes by Sveltos", evidence: 8637}
  - {atMs: 288663, untilMs: 299244, kind: change, cluster: early-06, step: drift, text: "17 writes by Sveltos", evidence: 8671}
  - {atMs: 289139, kind: repair, cluster: broad-06, step: drift, text: the drift was undone, evidence: 8685}
  - {atMs: 289194, untilMs: 300328, kind: change, cluster: early-04, step: drift, text: "18 writes by Sveltos", evidence: 8688}
  - {atMs: 289612, untilMs: 300388, kind: change, cluster: broad-07, step: drift, text: "18 writes by Sveltos", evidence: 8706}
  - {atMs: 289881, kind: repair, cluster: broad-17, step: drift, text: the drift was undone, evidence: 8721}
  - {atMs: 289903, kind: repair, cluster: broad-05, step: drift, text: the drift was undone, evidence: 8723}
  - {atMs: 290125, untilMs: 300162, kind: change, cluster: broad-14, step: drift, text: "17 writes by Sveltos", evidence: 8744}
  - {atMs: 290557, untilMs: 299966, kind: change, cluster: broad-37, step: drift, text: "17 writes by Sveltos", evidence: 8772}
  - {atMs: 290779, untilMs: 300370, kind: change, cluster: broad-26, step: drift, text: "17 writes by Sveltos", evidence: 8790}
  - {atMs: 290820, kind: repair, cluster: broad-27, step: drift, text: the drift was undone, evidence: 8796}
  - {atMs: 290865, kind: repair, cluster: broad-63, step: drift, text: the drift was undone, evidence: 8798}
  - {atMs: 290942, kind: repair, cluster: broad-44, step: drift, text: the drift was undone, evidence: 8804}
  - {atMs: 291557, untilMs: 300713, kind: change, cluster: broad-33, step: drift, text: "17 writes by Sveltos", evidence: 8857}
  - {atMs: 292026, kind: repair, cluster: early-10, step: drift, text: the drift was undone, evidence: 8884}
  - {atMs: 292198, untilMs: 301010, kind: change, cluster: broad-34, step: drift, text: "17 writes by Sveltos", evidence: 8904}
  - {atMs: 292288, kind: repair, cluster: broad-38, step: drift, text: the drift was undone, evidence: 8917}
  - {atMs: 292310, kind: repair, cluster: broad-35, step: drift, text: the drift was undone, evidence: 8919}
  - {atMs: 292520, untilMs: 301746, kind: change, cluster: broad-62, step: drift, text: "18 writes by Sveltos", evidence: 8945}
  - {atMs: 292871, untilMs: 302716, kind: change, cluster: early-14, step: drift, text: "18 writes by Sveltos", evidence: 8979}
  - {atMs: 293986, untilMs: 302619, kind: change, cluster: broad-01, step: drift, text: "18 writes by Sveltos", evidence: 9013}
  - {atMs: 294017, kind: repair, cluster: broad-48, step: drift, text: the drift was undone, evidence: 9018}
  - {atMs: 294147, kind: repair, cluster: broad-53, step: drift, text: the drift was undone, evidence: 9026}
  - {atMs: 294561, untilMs: 304579, kind: change, cluster: broad-12, step: drift, text: "17 writes by Sveltos", evidence: 9057}
  - {atMs: 294920, untilMs: 305217, kind: change, cluster: broad-45, step: drift, text: "17 writes by Sveltos", evidence: 9083}
  - {atMs: 295291, untilMs: 305112, kind: change, cluster: broad-50, step: drift, text: "18 writes by Sveltos", evidence: 9097}
  - {atMs: 295557, untilMs: 305750, kind: change, cluster: canary, step: drift, text: "17 writes by Sveltos", evidence: 9109}
  - {atMs: 295578, kind: repair, cluster: early-06, step: drift, text: the drift was undone, evidence: 9112}
  - {atMs: 296154, untilMs: 306115, kind: change, cluster: early-07, step: drift, text: "17 writes by Sveltos", evidence: 9146}
  - {atMs: 296315, kind: repair, cluster: broad-37, step: drift, text: the drift was undone, evidence: 9159}
  - {atMs: 296347, kind: repair, cluster: broad-14, step: drift, text: the drift was undone, evidence: 9162}
  - {atMs: 296482, untilMs: 307497, kind: change, cluster: broad-25, step: drift, text: "18 writes by Sveltos", evidence: 9180}
  - {atMs: 296571, kind: repair, cluster: early-04, step: drift, text: the drift was undone, evidence: 9190}
  - {atMs: 296730, kind: repair, cluster: broad-26, step: drift, text: the drift was undone, evidence: 9211}
  - {atMs: 296862, kind: repair, cluster: broad-07, step: drift, text: the drift was undone, evidence: 9228}
  - {atMs: 296893, untilMs: 306563, kind: change, cluster: broad-60, step: drift, text: "17 writes by Sveltos", evidence: 9232}
  - {atMs: 297472, untilMs: 308190, kind: change, cluster: early-02, step: drift, text: "17 writes by Sveltos", evidence: 9278}
  - {atMs: 297514, kind: repair, cluster: broad-33, step: drift, text: the drift was undone, evidence: 9283}
  - {atMs: 297717, kind: repair, cluster: broad-34, step: drift, text: the drift was undone, evidence: 9302}
  - {atMs: 297931, untilMs: 308764, kind: change, cluster: broad-42, step: drift, text: "17 writes by Sveltos", evidence: 9321}
  - {atMs: 298323, kind: repair, cluster: broad-62, step: drift, text: the drift was undone, evidence: 9350}
  - {atMs: 298331, untilMs: 310190, kind: change, cluster: broad-08, step: drift, text: "17 writes by Sveltos", evidence: 9351}
  - {atMs: 298755, untilMs: 310727, kind: change, cluster: broad-30, step: drift, text: "18 writes by Sveltos", evidence: 9371}
  - {atMs: 298911, kind: repair, cluster: early-14, step: drift, text: the drift was undone, evidence: 9388}
  - {atMs: 299174, untilMs: 310818, kind: change, cluster: early-03, step: drift, text: "17 writes by Sveltos", evidence: 9407}
  - {atMs: 299452, kind: repair, cluster: broad-01, step: drift, text: the drift was undone, evidence: 9421}
  - {atMs: 299590, untilMs: 311171, kind: change, cluster: early-12, step: drift, text: "18 writes by Sveltos", evidence: 9434}
  - {atMs: 300089, untilMs: 310460, kind: change, cluster: early-13, step: drift, text: "17 writes by Sveltos", evidence: 9454}
  - {atMs: 300471, untilMs: 310856, kind: change, cluster: broad-15, step: drift, text: "17 writes by Sveltos", evidence: 9474}
  - {atMs: 300492, kind: repair, cluster: broad-12, step: drift, text: the drift was undone, evidence: 9476}
  - {atMs: 300781, kind: repair, cluster: broad-50, step: drift, text: the drift was undone, evidence: 9494}
  - {atMs: 301121, untilMs: 311002, kind: change, cluster: broad-31, step: drift, text: "18 writes by Sveltos", evidence: 9518}
  - {atMs: 301136, kind: repair, cluster: broad-45, step: drift, text: the drift was undone, evidence: 9520}
  - {atMs: 301356, kind: repair, cluster: canary, step: drift, text: the drift was undone, evidence: 9540}
  - {atMs: 301509, untilMs: 311959, kind: change, cluster: broad-58, step: drift, text: "18 writes by Sveltos", evidence: 9554}
  - {atMs: 301845, kind: repair, cluster: early-07, step: drift, text: the drift was undone, evidence: 9586}
  - {atMs: 301899, untilMs: 311959, kind: change, cluster: broad-64, step: drift, text: "17 writes by Sveltos", evidence: 9590}
  - {atMs: 302113, kind: repair, cluster: broad-60, step: drift, text: the drift was undone, evidence: 9606}
  - {atMs: 302368, untilMs: 312450, kind: change, cluster: early-01, step: drift, text: "18 writes by Sveltos", evidence: 9635}
  - {atMs: 302856, kind: repair, cluster: broad-25, step: drift, text: the drift was undone, evidence: 9670}
  - {atMs: 303003, untilMs: 312210, kind: change, cluster: broad-13, step: drift, text: "17 writes by Sveltos", evidence: 9680}
  - {atMs: 303684, untilMs: 312986, kind: change, cluster: broad-24, step: drift, text: "17 writes by Sveltos", evidence: 9709}
  - {atMs: 303823, kind: repair, cluster: early-02, step: drift, text: the drift was undone, evidence: 9718}
  - {atMs: 304128, kind: repair, cluster: broad-42, step: drift, text: the drift was undone, evidence: 9734}
  - {atMs: 304170, untilMs: 312973, kind: change, cluster: broad-52, step: drift, text: "17 writes by Sveltos", evidence: 9738}
  - {atMs: 304804, untilMs: 312952, kind: change, cluster: broad-57, step: drift, text: "17 writes by Sveltos", evidence: 9770}
  - {atMs: 305543, untilMs: 313131, kind: change, cluster: broad-09, step: drift, text: "18 writes by Sveltos", evidence: 9795}
  - {atMs: 305839, untilMs: 313195, kind: change, cluster: broad-10, step: drift, text: "17 writes by Sveltos", evidence: 9808}
  - {atMs: 306246, untilMs: 313210, kind: change, cluster: broad-39, step: drift, text: "18 writes by Sveltos", evidence: 9821}
  - {atMs: 306691, kind: repair, cluster: broad-08, step: drift, text: the drift was undone, evidence: 9837}
  - {atMs: 307319, kind: repair, cluster: early-13, step: drift, text: the drift was undone, evidence: 9854}
  - {atMs: 307506, kind: repair, cluster: broad-15, step: drift, text: the drift was undone, evidence: 9879}
  - {atMs: 307609, kind: repair, cluster: broad-30, step: drift, text: the drift was undone, evidence: 9887}
  - {atMs: 307846, kind: repair, cluster: early-03, step: drift, text: the drift was undone, evidence: 9902}
  - {atMs: 307873, kind: repair, cluster: early-12, step: drift, text: the drift was undone, evidence: 9911}
  - {atMs: 308412, kind: repair, cluster: broad-31, step: drift, text: the drift was undone, evidence: 9964}
  - {atMs: 309193, kind: repair, cluster: broad-58, step: drift, text: the drift was undone, evidence: 10018}
  - {atMs: 309232, kind: repair, cluster: broad-64, step: drift, text: the drift was undone, evidence: 10025}
  - {atMs: 309764, kind: repair, cluster: broad-13, step: drift, text: the drift was undone, evidence: 10056}
  - {atMs: 310036, kind: repair, cluster: early-01, step: drift, text: the drift was undone, evidence: 10075}
  - {atMs: 311038, kind: repair, cluster: broad-52, step: drift, text: the drift was undone, evidence: 10115}
  - {atMs: 311133, kind: repair, cluster: broad-24, step: drift, text: the drift was undone, evidence: 10124}
  - {atMs: 311134, kind: repair, cluster: broad-57, step: drift, text: the drift was undone, evidence: 10126}
  - {atMs: 311947, kind: repair, cluster: broad-10, step: drift, text: the drift was undone, evidence: 10163}
  - {atMs: 312069, kind: repair, cluster: broad-39, step: drift, text: the drift was undone, evidence: 10184}
  - {atMs: 312078, kind: repair, cluster: broad-09, step: drift, text: the drift was undone, evidence: 10186}

evidence:
  records: 10446
  files:
    - {path: evidence/plan.json, digest: sha256:0ed474b71e74f8c1ca93db7588023bbf80e682a566177137bb712e69756ceaab}
    - {path: evidence/records.jsonl, digest: sha256:274b92a88f5e5727766575e8ff1bfa358b75d3cff30b9da4fd1c28c19405c768}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
