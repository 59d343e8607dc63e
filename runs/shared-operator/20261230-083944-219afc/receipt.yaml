# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "127 of 127 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: shared-operator
  description: An operator that is declared once goes wherever its tenants go, and leaves with the last of them.
  digest: sha256:adbf6b6b449b48998e9651f2b25eeca106efcf993bed03d77ec8bb2d04b309b9
  delivery: direct

run:
  id: "20261230-083944-219afc"
  startedAt: "2026-12-30T08:39:44.825Z"
  durationMs: 339377
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: restrict/applied/restricted
    verdict: pass
    says: The step's objects are applied on restricted, and that is seen to land.
    expected: ValidatingAdmissionPolicy no-operators, ValidatingAdmissionPolicyBinding no-operators
    observed: ValidatingAdmissionPolicy no-operators; ValidatingAdmissionPolicyBinding no-operators
    step: restrict
    cluster: restricted
    standIns: []
    evidence: [72, 77, 128]
  - id: restrict/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: restrict
    cluster: east
    standIns: [heartbeat]
    evidence: [127]
  - id: restrict/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: restrict
    cluster: west
    standIns: [heartbeat]
    evidence: [126]
  - id: restrict/untouched/restricted
    verdict: pass
    says: Sveltos writes nothing to restricted during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: restrict
    cluster: restricted
    standIns: [heartbeat]
    evidence: [128]
  - id: declare/checks
    verdict: pass
    says: operator/r1-aac55430f637 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: declare
    standIns: []
    evidence: [131]
  - id: declare/refused-before-approval
    verdict: pass
    says: "Publishing operator/r1-aac55430f637 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-aac55430f637 in the registry
    observed: refused (operator/r1-aac55430f637 has no approval); the registry answered 404
    step: declare
    standIns: []
    evidence: [132, 133]
  - id: declare/approved
    verdict: pass
    says: Exactly operator/r1-aac55430f637 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:aac55430f637ee67368b0f72edf17815fc3dfd856259cfdfd021ea20b1ae7810 by platform-team
    observed: platform-team approved sha256:aac55430f637ee67368b0f72edf17815fc3dfd856259cfdfd021ea20b1ae7810
    step: declare
    standIns: []
    evidence: [134]
  - id: declare/published
    verdict: pass
    says: Once approved, operator/r1-aac55430f637 is published as an OCI artifact.
    expected: the registry has sha256:f31255eb70c643533d8549edfe696f54ed43bffa6c426fa3f88a14a4012f621c
    observed: the registry has registry.fleetproof.svc:5000/revisions/operator@sha256:f31255eb70c643533d8549edfe696f54ed43bffa6c426fa3f88a14a4012f621c
    step: declare
    standIns: []
    evidence: [135, 136]
  - id: declare/applied
    verdict: pass
    says: operator/r1-aac55430f637 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile operator as in sha256:f31255eb70c643533d8549edfe696f54ed43bffa6c426fa3f88a14a4012f621c
    observed: pulled intact; ConfigMap default/queue-operator is as planned; ClusterProfile operator is as planned
    step: declare
    standIns: []
    evidence: [137, 138, 139, 140]
  - id: declare/selects
    verdict: pass
    says: Sveltos matches operator/r1-aac55430f637 with the planned clusters, and with no other.
    expected: none
    observed: none
    step: declare
    standIns: [heartbeat]
    evidence: [144]
  - id: declare/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: declare
    cluster: east
    standIns: [heartbeat]
    evidence: [149]
  - id: declare/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: declare
    cluster: west
    standIns: [heartbeat]
    evidence: [151]
  - id: declare/untouched/restricted
    verdict: pass
    says: Sveltos writes nothing to restricted during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: declare
    cluster: restricted
    standIns: [heartbeat]
    evidence: [150]
  - id: first-tenant/checks
    verdict: pass
    says: billing/r1-9974c46002e2 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: first-tenant
    standIns: []
    evidence: [154]
  - id: first-tenant/refused-before-approval
    verdict: pass
    says: "Publishing billing/r1-9974c46002e2 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-9974c46002e2 in the registry
    observed: refused (billing/r1-9974c46002e2 has no approval); the registry answered 404
    step: first-tenant
    standIns: []
    evidence: [155, 156]
  - id: first-tenant/approved
    verdict: pass
    says: Exactly billing/r1-9974c46002e2 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:9974c46002e29b7e4127ecef4cb66b64bed6bc2695cba3ef2bdcd67f18116a21 by billing-team
    observed: billing-team approved sha256:9974c46002e29b7e4127ecef4cb66b64bed6bc2695cba3ef2bdcd67f18116a21
    step: first-tenant
    standIns: []
    evidence: [157]
  - id: first-tenant/published
    verdict: pass
    says: Once approved, billing/r1-9974c46002e2 is published as an OCI artifact.
    expected: the registry has sha256:1e48470c06c64062fec95bf1129b96d2e3a9da4e428687a621576e9322e3e430
    observed: the registry has registry.fleetproof.svc:5000/revisions/billing@sha256:1e48470c06c64062fec95bf1129b96d2e3a9da4e428687a621576e9322e3e430
    step: first-tenant
    standIns: []
    evidence: [158, 159]
  - id: first-tenant/applied
    verdict: pass
    says: billing/r1-9974c46002e2 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile billing as in sha256:1e48470c06c64062fec95bf1129b96d2e3a9da4e428687a621576e9322e3e430
    observed: pulled intact; ConfigMap default/billing is as planned; ClusterProfile billing is as planned
    step: first-tenant
    standIns: []
    evidence: [160, 161, 162, 163]
  - id: first-tenant/selects
    verdict: pass
    says: Sveltos matches billing/r1-9974c46002e2 with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: first-tenant
    standIns: [heartbeat]
    evidence: [188]
  - id: first-tenant/provisioned/east
    verdict: pass
    says: Sveltos reports Resources Provisioned on east, for billing/r1-9974c46002e2.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 5e6f5ac06452e667
    step: first-tenant
    cluster: east
    standIns: [heartbeat]
    evidence: [262]
  - id: first-tenant/resources/east
    verdict: pass
    says: east has the objects of billing/r1-9974c46002e2.
    expected: ConfigMap billing/queue
    observed: ConfigMap billing/queue (1 field compared); ConfigMap billing/queue
    step: first-tenant
    cluster: east
    standIns: []
    evidence: [255]
  - id: first-tenant/provisioned-operator/east
    verdict: pass
    says: Sveltos reports Resources Provisioned on east, for operator/r1-aac55430f637.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 1edb7a9a3962de8e
    step: first-tenant
    cluster: east
    standIns: [heartbeat]
    evidence: [244]
  - id: first-tenant/resources-operator/east
    verdict: pass
    says: east has the objects of operator/r1-aac55430f637.
    expected: ServiceAccount operators/queue-operator, Deployment operators/queue-operator
    observed: ServiceAccount operators/queue-operator (0 fields compared); Deployment operators/queue-operator (7 fields compared); ServiceAccount operators/queue-operator; Deployment operators/queue-operator
    step: first-tenant
    cluster: east
    standIns: []
    evidence: [222, 239]
  - id: first-tenant/available-operator/east
    verdict: pass
    says: The workloads of operator/r1-aac55430f637 are available on east.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment operators/queue-operator 1/1
    step: first-tenant
    cluster: east
    standIns: [node-agent]
    evidence: [239]
  - id: first-tenant/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: billing has no drift detection; operator has no drift detection
    step: first-tenant
    cluster: east
    standIns: [drift-agent]
    evidence: []
  - id: first-tenant/provisioned/west
    verdict: pass
    says: Sveltos reports Resources Provisioned on west, for billing/r1-9974c46002e2.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 5e6f5ac06452e667
    step: first-tenant
    cluster: west
    standIns: [heartbeat]
    evidence: [263]
  - id: first-tenant/resources/west
    verdict: pass
    says: west has the objects of billing/r1-9974c46002e2.
    expected: ConfigMap billing/queue
    observed: ConfigMap billing/queue (1 field compared); ConfigMap billing/queue
    step: first-tenant
    cluster: west
    standIns: []
    evidence: [256]
  - id: first-tenant/provisioned-operator/west
    verdict: pass
    says: Sveltos reports Resources Provisioned on west, for operator/r1-aac55430f637.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 1edb7a9a3962de8e
    step: first-tenant
    cluster: west
    standIns: [heartbeat]
    evidence: [245]
  - id: first-tenant/resources-operator/west
    verdict: pass
    says: west has the objects of operator/r1-aac55430f637.
    expected: ServiceAccount operators/queue-operator, Deployment operators/queue-operator
    observed: ServiceAccount operators/queue-operator (0 fields compared); Deployment operators/queue-operator (7 fields compared); ServiceAccount operators/queue-operator; Deployment operators/queue-operator
    step: first-tenant
    cluster: west
    standIns: []
    evidence: [223, 241]
  - id: first-tenant/available-operator/west
    verdict: pass
    says: The workloads of operator/r1-aac55430f637 are available on west.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment operators/queue-operator 1/1
    step: first-tenant
    cluster: west
    standIns: [node-agent]
    evidence: [241]
  - id: first-tenant/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: billing has no drift detection; operator has no drift detection
    step: first-tenant
    cluster: west
    standIns: [drift-agent]
    evidence: []
  - id: first-tenant/untouched/restricted
    verdict: pass
    says: Sveltos writes nothing to restricted during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: first-tenant
    cluster: restricted
    standIns: [heartbeat]
    evidence: [266]
  - id: first-tenant/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: first-tenant
    cluster: east
    standIns: []
    evidence: [31]
  - id: first-tenant/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: first-tenant
    cluster: west
    standIns: []
    evidence: [35]
  - id: second-tenant/checks
    verdict: pass
    says: search/r1-b9d3ce1fa2a8 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: second-tenant
    standIns: []
    evidence: [270]
  - id: second-tenant/refused-before-approval
    verdict: pass
    says: "Publishing search/r1-b9d3ce1fa2a8 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-b9d3ce1fa2a8 in the registry
    observed: refused (search/r1-b9d3ce1fa2a8 has no approval); the registry answered 404
    step: second-tenant
    standIns: []
    evidence: [271, 272]
  - id: second-tenant/approved
    verdict: pass
    says: Exactly search/r1-b9d3ce1fa2a8 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:b9d3ce1fa2a868e1e19140ec4198a3a88857954c5eb362858565a778fc9866b1 by search-team
    observed: search-team approved sha256:b9d3ce1fa2a868e1e19140ec4198a3a88857954c5eb362858565a778fc9866b1
    step: second-tenant
    standIns: []
    evidence: [273]
  - id: second-tenant/published
    verdict: pass
    says: Once approved, search/r1-b9d3ce1fa2a8 is published as an OCI artifact.
    expected: the registry has sha256:96416c8472ff01fcba71e7a98c6e41df655a41e7d4a502c0a29eda265825b73f
    observed: the registry has registry.fleetproof.svc:5000/revisions/search@sha256:96416c8472ff01fcba71e7a98c6e41df655a41e7d4a502c0a29eda265825b73f
    step: second-tenant
    standIns: []
    evidence: [274, 275]
  - id: second-tenant/applied
    verdict: pass
    says: search/r1-b9d3ce1fa2a8 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile search as in sha256:96416c8472ff01fcba71e7a98c6e41df655a41e7d4a502c0a29eda265825b73f
    observed: pulled intact; ConfigMap default/search is as planned; ClusterProfile search is as planned
    step: second-tenant
    standIns: []
    evidence: [276, 277, 279, 281]
  - id: second-tenant/selects
    verdict: pass
    says: Sveltos matches search/r1-b9d3ce1fa2a8 with the planned clusters, and with no other.
    expected: east, west
    observed: east, west
    step: second-tenant
    standIns: [heartbeat]
    evidence: [303]
  - id: second-tenant/intact-billing/east
    verdict: pass
    says: billing/r1-9974c46002e2 stays intact on east.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "1 object with unchanged UIDs; Resources Provisioned, hash 5e6f5ac06452e667; its content is there, and includes no workload"
    step: second-tenant
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [255, 262, 324]
  - id: second-tenant/intact-operator/east
    verdict: pass
    says: operator/r1-aac55430f637 stays intact on east.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "2 objects with unchanged UIDs; Resources Provisioned, hash 1edb7a9a3962de8e; Deployment operators/queue-operator 1/1"
    step: second-tenant
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [222, 239, 244, 324]
  - id: second-tenant/provisioned/east
    verdict: pass
    says: Sveltos reports Resources Provisioned on east, for search/r1-b9d3ce1fa2a8.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 06b54e7ca6ee62c0
    step: second-tenant
    cluster: east
    standIns: [heartbeat]
    evidence: [322]
  - id: second-tenant/resources/east
    verdict: pass
    says: east has the objects of search/r1-b9d3ce1fa2a8.
    expected: ConfigMap search/queue
    observed: ConfigMap search/queue (1 field compared); ConfigMap search/queue
    step: second-tenant
    cluster: east
    standIns: []
    evidence: [310]
  - id: second-tenant/settled/east
    verdict: pass
    says: What Sveltos deploys to east settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: search has no drift detection
    step: second-tenant
    cluster: east
    standIns: [drift-agent]
    evidence: []
  - id: second-tenant/intact-billing/west
    verdict: pass
    says: billing/r1-9974c46002e2 stays intact on west.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "1 object with unchanged UIDs; Resources Provisioned, hash 5e6f5ac06452e667; its content is there, and includes no workload"
    step: second-tenant
    cluster: west
    standIns: [heartbeat, node-agent]
    evidence: [256, 263, 326]
  - id: second-tenant/intact-operator/west
    verdict: pass
    says: operator/r1-aac55430f637 stays intact on west.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "2 objects with unchanged UIDs; Resources Provisioned, hash 1edb7a9a3962de8e; Deployment operators/queue-operator 1/1"
    step: second-tenant
    cluster: west
    standIns: [heartbeat, node-agent]
    evidence: [223, 241, 245, 326]
  - id: second-tenant/provisioned/west
    verdict: pass
    says: Sveltos reports Resources Provisioned on west, for search/r1-b9d3ce1fa2a8.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 06b54e7ca6ee62c0
    step: second-tenant
    cluster: west
    standIns: [heartbeat]
    evidence: [321]
  - id: second-tenant/resources/west
    verdict: pass
    says: west has the objects of search/r1-b9d3ce1fa2a8.
    expected: ConfigMap search/queue
    observed: ConfigMap search/queue (1 field compared); ConfigMap search/queue
    step: second-tenant
    cluster: west
    standIns: []
    evidence: [317]
  - id: second-tenant/settled/west
    verdict: pass
    says: What Sveltos deploys to west settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: search has no drift detection
    step: second-tenant
    cluster: west
    standIns: [drift-agent]
    evidence: []
  - id: second-tenant/untouched/restricted
    verdict: pass
    says: Sveltos writes nothing to restricted during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: second-tenant
    cluster: restricted
    standIns: [heartbeat]
    evidence: [325]
  - id: second-tenant/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: second-tenant
    cluster: east
    standIns: []
    evidence: [31]
  - id: second-tenant/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: second-tenant
    cluster: west
    standIns: []
    evidence: [35]
  - id: join/joined/late
    verdict: pass
    says: late is registered with Sveltos during the step.
    expected: a new SveltosCluster, ready, with set="shared"
    observed: set="shared"
    step: join
    cluster: late
    standIns: [heartbeat]
    evidence: [366, 480]
  - id: join/selects-operator
    verdict: pass
    says: Sveltos matches operator/r1-aac55430f637 with the planned clusters, and with no other.
    expected: east, west, late
    observed: east, west, late
    step: join
    standIns: [heartbeat]
    evidence: [437]
  - id: join/selects-billing
    verdict: pass
    says: Sveltos matches billing/r1-9974c46002e2 with the planned clusters, and with no other.
    expected: east, west, late
    observed: east, west, late
    step: join
    standIns: [heartbeat]
    evidence: [421]
  - id: join/selects-search
    verdict: pass
    says: Sveltos matches search/r1-b9d3ce1fa2a8 with the planned clusters, and with no other.
    expected: east, west, late
    observed: east, west, late
    step: join
    standIns: [heartbeat]
    evidence: [413]
  - id: join/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: join
    cluster: east
    standIns: [heartbeat]
    evidence: [477]
  - id: join/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8, with every workload available at every moment
    observed: its content is there, and includes no workload; Deployment operators/queue-operator 1/1
    step: join
    cluster: east
    standIns: [node-agent]
    evidence: [239, 255, 310, 477]
  - id: join/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: join
    cluster: west
    standIns: [heartbeat]
    evidence: [479]
  - id: join/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8, with every workload available at every moment
    observed: its content is there, and includes no workload; Deployment operators/queue-operator 1/1
    step: join
    cluster: west
    standIns: [node-agent]
    evidence: [241, 256, 317, 479]
  - id: join/untouched/restricted
    verdict: pass
    says: Sveltos writes nothing to restricted during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: join
    cluster: restricted
    standIns: [heartbeat]
    evidence: [478]
  - id: join/provisioned-billing/late
    verdict: pass
    says: Sveltos reports Resources Provisioned on late, for billing/r1-9974c46002e2.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 5e6f5ac06452e667
    step: join
    cluster: late
    standIns: [heartbeat]
    evidence: [475, 480]
  - id: join/resources-billing/late
    verdict: pass
    says: late has the objects of billing/r1-9974c46002e2.
    expected: ConfigMap billing/queue
    observed: ConfigMap billing/queue (1 field compared); ConfigMap billing/queue
    step: join
    cluster: late
    standIns: []
    evidence: [460, 480]
  - id: join/provisioned-operator/late
    verdict: pass
    says: Sveltos reports Resources Provisioned on late, for operator/r1-aac55430f637.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 1edb7a9a3962de8e
    step: join
    cluster: late
    standIns: [heartbeat]
    evidence: [457, 480]
  - id: join/resources-operator/late
    verdict: pass
    says: late has the objects of operator/r1-aac55430f637.
    expected: ServiceAccount operators/queue-operator, Deployment operators/queue-operator
    observed: ServiceAccount operators/queue-operator (0 fields compared); Deployment operators/queue-operator (7 fields compared); ServiceAccount operators/queue-operator; Deployment operators/queue-operator
    step: join
    cluster: late
    standIns: []
    evidence: [442, 454, 480]
  - id: join/available-operator/late
    verdict: pass
    says: The workloads of operator/r1-aac55430f637 are available on late.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment operators/queue-operator 1/1
    step: join
    cluster: late
    standIns: [node-agent]
    evidence: [454, 480]
  - id: join/provisioned-search/late
    verdict: pass
    says: Sveltos reports Resources Provisioned on late, for search/r1-b9d3ce1fa2a8.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 06b54e7ca6ee62c0
    step: join
    cluster: late
    standIns: [heartbeat]
    evidence: [474, 480]
  - id: join/resources-search/late
    verdict: pass
    says: late has the objects of search/r1-b9d3ce1fa2a8.
    expected: ConfigMap search/queue
    observed: ConfigMap search/queue (1 field compared); ConfigMap search/queue
    step: join
    cluster: late
    standIns: []
    evidence: [461, 480]
  - id: join/settled/late
    verdict: pass
    says: What Sveltos deploys to late settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: billing has no drift detection; operator has no drift detection; search has no drift detection
    step: join
    cluster: late
    standIns: [drift-agent]
    evidence: [480]
  - id: join/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: join
    cluster: east
    standIns: []
    evidence: [31, 477]
  - id: join/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: join
    cluster: west
    standIns: []
    evidence: [35, 479]
  - id: join/nothing-destroyed/late
    verdict: pass
    says: Nothing on late is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: join
    cluster: late
    standIns: []
    evidence: [340, 480]
  - id: compliance/labels/restricted
    verdict: pass
    says: The labels of restricted are changed, and stay so.
    expected: set="shared"
    observed: set="shared"
    step: compliance
    cluster: restricted
    standIns: []
    evidence: [485, 582]
  - id: compliance/selects-operator
    verdict: pass
    says: Sveltos matches operator/r1-aac55430f637 with the planned clusters, and with no other.
    expected: east, west, restricted, late
    observed: east, west, restricted, late
    step: compliance
    standIns: [heartbeat]
    evidence: [548]
  - id: compliance/selects-billing
    verdict: pass
    says: Sveltos matches billing/r1-9974c46002e2 with the planned clusters, and with no other.
    expected: east, west, restricted, late
    observed: east, west, restricted, late
    step: compliance
    standIns: [heartbeat]
    evidence: [518]
  - id: compliance/selects-search
    verdict: pass
    says: Sveltos matches search/r1-b9d3ce1fa2a8 with the planned clusters, and with no other.
    expected: east, west, restricted, late
    observed: east, west, restricted, late
    step: compliance
    standIns: [heartbeat]
    evidence: [517]
  - id: compliance/untouched/east
    verdict: pass
    says: Sveltos writes nothing to east during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: compliance
    cluster: east
    standIns: [heartbeat]
    evidence: [580]
  - id: compliance/stays-healthy/east
    verdict: pass
    says: east stays healthy throughout.
    expected: the content of billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8, with every workload available at every moment
    observed: its content is there, and includes no workload; Deployment operators/queue-operator 1/1
    step: compliance
    cluster: east
    standIns: [node-agent]
    evidence: [239, 255, 310, 580]
  - id: compliance/untouched/west
    verdict: pass
    says: Sveltos writes nothing to west during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: compliance
    cluster: west
    standIns: [heartbeat]
    evidence: [581]
  - id: compliance/stays-healthy/west
    verdict: pass
    says: west stays healthy throughout.
    expected: the content of billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8, with every workload available at every moment
    observed: its content is there, and includes no workload; Deployment operators/queue-operator 1/1
    step: compliance
    cluster: west
    standIns: [node-agent]
    evidence: [241, 256, 317, 581]
  - id: compliance/untouched/late
    verdict: pass
    says: Sveltos writes nothing to late during the whole step.
    expected: no write by Sveltos, for at least 40 s
    observed: no write by Sveltos in the audit log
    step: compliance
    cluster: late
    standIns: [heartbeat]
    evidence: [579]
  - id: compliance/stays-healthy/late
    verdict: pass
    says: late stays healthy throughout.
    expected: the content of billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8, with every workload available at every moment
    observed: its content is there, and includes no workload; Deployment operators/queue-operator 1/1
    step: compliance
    cluster: late
    standIns: [node-agent]
    evidence: [454, 460, 461, 579]
  - id: compliance/compliance-operator/east
    verdict: pass
    says: east is compliant with operator/r1-aac55430f637.
    expected: Provisioned, as planned and available
    observed: "compliant: Provisioned; Deployment operators/queue-operator 1/1"
    step: compliance
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [239, 244, 580]
  - id: compliance/compliance-operator/west
    verdict: pass
    says: west is compliant with operator/r1-aac55430f637.
    expected: Provisioned, as planned and available
    observed: "compliant: Provisioned; Deployment operators/queue-operator 1/1"
    step: compliance
    cluster: west
    standIns: [heartbeat, node-agent]
    evidence: [241, 245, 581]
  - id: compliance/compliance-operator/late
    verdict: pass
    says: late is compliant with operator/r1-aac55430f637.
    expected: Provisioned, as planned and available
    observed: "compliant: Provisioned; Deployment operators/queue-operator 1/1"
    step: compliance
    cluster: late
    standIns: [heartbeat, node-agent]
    evidence: [454, 457, 579]
  - id: compliance/compliance-billing/restricted
    verdict: pass
    says: restricted is pending for billing/r1-9974c46002e2.
    expected: pending, with "operator" in the reason
    observed: "pending: Resources is not begun; Sveltos says: ClusterProfile operator is a dependency and it is not fully deployed yet"
    step: compliance
    cluster: restricted
    standIns: [heartbeat, node-agent]
    evidence: [572, 582]
  - id: compliance/compliance-operator/restricted
    verdict: pass
    says: restricted is not compliant with operator/r1-aac55430f637.
    expected: not compliant, with "this cluster admits no operators" in the reason
    observed: "not compliant: Resources is Failed; Sveltos says: processing ConfigMap default/queue-operator: deploying resource Deployment operators/queue-operator (deploy to management cluster: false) failed: deployments.apps \"queue-operator\" is forbidden: ValidatingAdmissionPolicy 'no-operators' with binding 'no-operators' denied request: this cluster admits no operators"
    step: compliance
    cluster: restricted
    standIns: [heartbeat, node-agent]
    evidence: [574, 582]
  - id: compliance/compliance-search/restricted
    verdict: pass
    says: restricted is pending for search/r1-b9d3ce1fa2a8.
    expected: pending, with "operator" in the reason
    observed: "pending: Resources is not begun; Sveltos says: ClusterProfile operator is a dependency and it is not fully deployed yet"
    step: compliance
    cluster: restricted
    standIns: [heartbeat, node-agent]
    evidence: [573, 582]
  - id: compliance/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: compliance
    cluster: east
    standIns: []
    evidence: [31, 580]
  - id: compliance/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: compliance
    cluster: west
    standIns: []
    evidence: [35, 581]
  - id: compliance/nothing-destroyed/restricted
    verdict: pass
    says: Nothing on restricted is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: compliance
    cluster: restricted
    standIns: []
    evidence: [39, 582]
  - id: compliance/nothing-destroyed/late
    verdict: pass
    says: Nothing on late is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: compliance
    cluster: late
    standIns: []
    evidence: [340, 579]
  - id: first-leaves/deleted/management
    verdict: pass
    says: ClusterProfile billing is deleted on management, and that is seen to land.
    expected: it was there, and is gone or marked for deletion
    observed: it is gone
    step: first-leaves
    cluster: management
    standIns: []
    evidence: [585, 654, 662]
  - id: first-leaves/withdrawn/east
    verdict: pass
    says: Sveltos removes billing from east.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ConfigMap billing/queue
    observed: the ClusterSummary of billing was deleted; no ConfigMap billing/queue
    step: first-leaves
    cluster: east
    standIns: [heartbeat]
    evidence: [618, 635, 663]
  - id: first-leaves/intact-operator/east
    verdict: pass
    says: operator/r1-aac55430f637 stays intact on east.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "2 objects with unchanged UIDs; Resources Provisioned, hash 1edb7a9a3962de8e; Deployment operators/queue-operator 1/1"
    step: first-leaves
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [222, 239, 244, 663]
  - id: first-leaves/intact-search/east
    verdict: pass
    says: search/r1-b9d3ce1fa2a8 stays intact on east.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "1 object with unchanged UIDs; Resources Provisioned, hash 06b54e7ca6ee62c0; its content is there, and includes no workload"
    step: first-leaves
    cluster: east
    standIns: [heartbeat, node-agent]
    evidence: [310, 322, 663]
  - id: first-leaves/withdrawn/west
    verdict: pass
    says: Sveltos removes billing from west.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ConfigMap billing/queue
    observed: the ClusterSummary of billing was deleted; no ConfigMap billing/queue
    step: first-leaves
    cluster: west
    standIns: [heartbeat]
    evidence: [611, 629, 664]
  - id: first-leaves/intact-operator/west
    verdict: pass
    says: operator/r1-aac55430f637 stays intact on west.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "2 objects with unchanged UIDs; Resources Provisioned, hash 1edb7a9a3962de8e; Deployment operators/queue-operator 1/1"
    step: first-leaves
    cluster: west
    standIns: [heartbeat, node-agent]
    evidence: [223, 241, 245, 664]
  - id: first-leaves/intact-search/west
    verdict: pass
    says: search/r1-b9d3ce1fa2a8 stays intact on west.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "1 object with unchanged UIDs; Resources Provisioned, hash 06b54e7ca6ee62c0; its content is there, and includes no workload"
    step: first-leaves
    cluster: west
    standIns: [heartbeat, node-agent]
    evidence: [317, 321, 664]
  - id: first-leaves/withdrawn/restricted
    verdict: pass
    says: Sveltos removes billing from restricted.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ConfigMap billing/queue
    observed: the ClusterSummary of billing was deleted; no ConfigMap billing/queue
    step: first-leaves
    cluster: restricted
    standIns: [heartbeat]
    evidence: [41, 631, 665]
  - id: first-leaves/withdrawn/late
    verdict: pass
    says: Sveltos removes billing from late.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ConfigMap billing/queue
    observed: the ClusterSummary of billing was deleted; no ConfigMap billing/queue
    step: first-leaves
    cluster: late
    standIns: [heartbeat]
    evidence: [605, 627, 666]
  - id: first-leaves/intact-operator/late
    verdict: pass
    says: operator/r1-aac55430f637 stays intact on late.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "2 objects with unchanged UIDs; Resources Provisioned, hash 1edb7a9a3962de8e; Deployment operators/queue-operator 1/1"
    step: first-leaves
    cluster: late
    standIns: [heartbeat, node-agent]
    evidence: [442, 454, 457, 666]
  - id: first-leaves/intact-search/late
    verdict: pass
    says: search/r1-b9d3ce1fa2a8 stays intact on late.
    expected: its ClusterSummary and objects keep their UIDs, and it stays available, for at least 40 s
    observed: "1 object with unchanged UIDs; Resources Provisioned, hash 06b54e7ca6ee62c0; its content is there, and includes no workload"
    step: first-leaves
    cluster: late
    standIns: [heartbeat, node-agent]
    evidence: [461, 474, 666]
  - id: first-leaves/compliance-operator/restricted
    verdict: pass
    says: restricted is not compliant with operator/r1-aac55430f637.
    expected: not compliant, with "this cluster admits no operators" in the reason
    observed: "not compliant: Resources is Failed; Sveltos says: processing ConfigMap default/queue-operator: deploying resource Deployment operators/queue-operator (deploy to management cluster: false) failed: deployments.apps \"queue-operator\" is forbidden: ValidatingAdmissionPolicy 'no-operators' with binding 'no-operators' denied request: this cluster admits no operators"
    step: first-leaves
    cluster: restricted
    standIns: [heartbeat, node-agent]
    evidence: [658, 665]
  - id: first-leaves/compliance-search/restricted
    verdict: pass
    says: restricted is pending for search/r1-b9d3ce1fa2a8.
    expected: pending, with "operator" in the reason
    observed: "pending: Resources is not begun; Sveltos says: ClusterProfile operator is a dependency and it is not fully deployed yet"
    step: first-leaves
    cluster: restricted
    standIns: [heartbeat, node-agent]
    evidence: [661, 665]
  - id: first-leaves/throughout-same-operator/east
    verdict: pass
    says: Throughout the step, east has Deployment in operators (at least one; the same UIDs, and the same content).
    expected: at least one; the same UIDs, and the same content
    observed: "unchanged: Deployment operators/queue-operator"
    step: first-leaves
    cluster: east
    standIns: [node-agent]
    evidence: [239, 663]
  - id: first-leaves/throughout-same-operator/west
    verdict: pass
    says: Throughout the step, west has Deployment in operators (at least one; the same UIDs, and the same content).
    expected: at least one; the same UIDs, and the same content
    observed: "unchanged: Deployment operators/queue-operator"
    step: first-leaves
    cluster: west
    standIns: [node-agent]
    evidence: [241, 664]
  - id: first-leaves/throughout-same-operator/late
    verdict: pass
    says: Throughout the step, late has Deployment in operators (at least one; the same UIDs, and the same content).
    expected: at least one; the same UIDs, and the same content
    observed: "unchanged: Deployment operators/queue-operator"
    step: first-leaves
    cluster: late
    standIns: [node-agent]
    evidence: [454, 666]
  - id: first-leaves/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: first-leaves
    cluster: east
    standIns: []
    evidence: [31, 663]
  - id: first-leaves/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: first-leaves
    cluster: west
    standIns: []
    evidence: [35, 664]
  - id: first-leaves/nothing-destroyed/restricted
    verdict: pass
    says: Nothing on restricted is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: first-leaves
    cluster: restricted
    standIns: []
    evidence: [39, 665]
  - id: first-leaves/nothing-destroyed/late
    verdict: pass
    says: Nothing on late is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: first-leaves
    cluster: late
    standIns: []
    evidence: [340, 666]
  - id: last-leaves/deleted/management
    verdict: pass
    says: ClusterProfile search is deleted on management, and that is seen to land.
    expected: it was there, and is gone or marked for deletion
    observed: it is gone
    step: last-leaves
    cluster: management
    standIns: []
    evidence: [670, 800, 809]
  - id: last-leaves/selects-operator
    verdict: pass
    says: Sveltos matches operator/r1-aac55430f637 with the planned clusters, and with no other.
    expected: none
    observed: none
    step: last-leaves
    standIns: [heartbeat]
    evidence: [739]
  - id: last-leaves/withdrawn/east
    verdict: pass
    says: Sveltos removes operator, search from east.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ServiceAccount operators/queue-operator, no Deployment operators/queue-operator, no ConfigMap search/queue
    observed: the ClusterSummary of operator was deleted; the ClusterSummary of search was deleted; no ServiceAccount operators/queue-operator; no Deployment operators/queue-operator; no ConfigMap search/queue
    step: last-leaves
    cluster: east
    standIns: [heartbeat]
    evidence: [695, 724, 725, 757, 770, 810]
  - id: last-leaves/withdrawn/west
    verdict: pass
    says: Sveltos removes operator, search from west.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ServiceAccount operators/queue-operator, no Deployment operators/queue-operator, no ConfigMap search/queue
    observed: the ClusterSummary of operator was deleted; the ClusterSummary of search was deleted; no ServiceAccount operators/queue-operator; no Deployment operators/queue-operator; no ConfigMap search/queue
    step: last-leaves
    cluster: west
    standIns: [heartbeat]
    evidence: [708, 751, 752, 766, 783, 811]
  - id: last-leaves/withdrawn/restricted
    verdict: pass
    says: Sveltos removes operator, search from restricted.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ServiceAccount operators/queue-operator, no Deployment operators/queue-operator, no ConfigMap search/queue
    observed: the ClusterSummary of operator was deleted; the ClusterSummary of search was deleted; no ServiceAccount operators/queue-operator; no Deployment operators/queue-operator; no ConfigMap search/queue
    step: last-leaves
    cluster: restricted
    standIns: [heartbeat]
    evidence: [41, 66, 748, 761, 779, 812]
  - id: last-leaves/withdrawn/late
    verdict: pass
    says: Sveltos removes operator, search from late.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no ServiceAccount operators/queue-operator, no Deployment operators/queue-operator, no ConfigMap search/queue
    observed: the ClusterSummary of operator was deleted; the ClusterSummary of search was deleted; no ServiceAccount operators/queue-operator; no Deployment operators/queue-operator; no ConfigMap search/queue
    step: last-leaves
    cluster: late
    standIns: [heartbeat]
    evidence: [701, 740, 741, 760, 775, 813]
  - id: last-leaves/eventually-no-operator/east
    verdict: pass
    says: When the step ends, east has no Deployment in operators.
    expected: none
    observed: none
    step: last-leaves
    cluster: east
    standIns: [node-agent]
    evidence: [54, 810]
  - id: last-leaves/eventually-no-operator/west
    verdict: pass
    says: When the step ends, west has no Deployment in operators.
    expected: none
    observed: none
    step: last-leaves
    cluster: west
    standIns: [node-agent]
    evidence: [57, 811]
  - id: last-leaves/eventually-no-operator/late
    verdict: pass
    says: When the step ends, late has no Deployment in operators.
    expected: none
    observed: none
    step: last-leaves
    cluster: late
    standIns: [node-agent]
    evidence: [334, 813]
  - id: last-leaves/eventually-no-operator/restricted
    verdict: pass
    says: When the step ends, restricted has no Deployment in operators.
    expected: none
    observed: none
    step: last-leaves
    cluster: restricted
    standIns: [node-agent]
    evidence: [66, 812]
  - id: last-leaves/nothing-destroyed/east
    verdict: pass
    says: Nothing on east is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: last-leaves
    cluster: east
    standIns: []
    evidence: [31, 810]
  - id: last-leaves/nothing-destroyed/west
    verdict: pass
    says: Nothing on west is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: last-leaves
    cluster: west
    standIns: []
    evidence: [35, 811]
  - id: last-leaves/nothing-destroyed/restricted
    verdict: pass
    says: Nothing on restricted is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: last-leaves
    cluster: restricted
    standIns: []
    evidence: [39, 812]
  - id: last-leaves/nothing-destroyed/late
    verdict: pass
    says: Nothing on late is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: last-leaves
    cluster: late
    standIns: []
    evidence: [340, 813]

matrix:
  - {checkpoint: restrict, cluster: east, environment: "", wave: first-tenant, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: restrict, cluster: west, environment: "", wave: first-tenant, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: restrict, cluster: restricted, environment: "", wave: compliance, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: declare, cluster: east, environment: "", wave: first-tenant, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: declare, cluster: west, environment: "", wave: first-tenant, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: declare, cluster: restricted, environment: "", wave: compliance, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: first-tenant, cluster: east, environment: "", wave: first-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637", expectedValue: deployed, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned", verdict: pass}
  - {checkpoint: first-tenant, cluster: west, environment: "", wave: first-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637", expectedValue: deployed, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned", verdict: pass}
  - {checkpoint: first-tenant, cluster: restricted, environment: "", wave: compliance, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: second-tenant, cluster: east, environment: "", wave: second-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: deployed, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: second-tenant, cluster: west, environment: "", wave: second-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: deployed, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: second-tenant, cluster: restricted, environment: "", wave: compliance, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: join, cluster: east, environment: "", wave: second-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: same content, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: join, cluster: west, environment: "", wave: second-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: same content, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: join, cluster: restricted, environment: "", wave: compliance, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: join, cluster: late, environment: "", wave: join, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: deployed, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: compliance, cluster: east, environment: "", wave: second-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: same content, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: compliance, cluster: west, environment: "", wave: second-tenant, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: same content, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: compliance, cluster: restricted, environment: "", wave: compliance, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: deployed, observed: "operator/r1-aac55430f637, Failed, but with other content; billing/r1-9974c46002e2, not begun, but with other content; search/r1-b9d3ce1fa2a8, not begun, but with other content", verdict: pass}
  - {checkpoint: compliance, cluster: late, environment: "", wave: join, expectedRevision: "billing/r1-9974c46002e2, operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: same content, observed: "operator/r1-aac55430f637, Provisioned; billing/r1-9974c46002e2, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: first-leaves, cluster: east, environment: "", wave: first-leaves, expectedRevision: "operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: withdrawn, observed: "operator/r1-aac55430f637, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: first-leaves, cluster: west, environment: "", wave: first-leaves, expectedRevision: "operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: withdrawn, observed: "operator/r1-aac55430f637, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: first-leaves, cluster: restricted, environment: "", wave: first-leaves, expectedRevision: "operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: withdrawn, observed: "operator/r1-aac55430f637, Failed, but with other content; search/r1-b9d3ce1fa2a8, not begun, but with other content", verdict: pass}
  - {checkpoint: first-leaves, cluster: late, environment: "", wave: first-leaves, expectedRevision: "operator/r1-aac55430f637, search/r1-b9d3ce1fa2a8", expectedValue: withdrawn, observed: "operator/r1-aac55430f637, Provisioned; search/r1-b9d3ce1fa2a8, Provisioned", verdict: pass}
  - {checkpoint: last-leaves, cluster: east, environment: "", wave: last-leaves, expectedRevision: none, expectedValue: withdrawn, observed: no revision, verdict: pass}
  - {checkpoint: last-leaves, cluster: west, environment: "", wave: last-leaves, expectedRevision: none, expectedValue: withdrawn, observed: no revision, verdict: pass}
  - {checkpoint: last-leaves, cluster: restricted, environment: "", wave: last-leaves, expectedRevision: none, expectedValue: withdrawn, observed: no revision, verdict: pass}
  - {checkpoint: last-leaves, cluster: late, environment: "", wave: last-leaves, expectedRevision: none, expectedValue: withdrawn, observed: no revision, verdict: pass}

changes:
  - step: first-tenant
    clusters:
      - east
      - west
    objects:
      - {object: ConfigMap billing/queue, change: created, by: [sveltos]}
      - {object: Deployment operators/queue-operator, change: created, by: [sveltos]}
      - {object: ServiceAccount operators/queue-operator, change: created, by: [sveltos]}
  - step: second-tenant
    clusters:
      - east
      - west
    objects:
      - {object: ConfigMap search/queue, change: created, by: [sveltos]}
  - step: join
    clusters:
      - late
    objects:
      - {object: ConfigMap billing/queue, change: created, by: [sveltos]}
      - {object: ConfigMap search/queue, change: created, by: [sveltos]}
      - {object: Deployment operators/queue-operator, change: created, by: [sveltos]}
      - {object: ServiceAccount operators/queue-operator, change: created, by: [sveltos]}
  - step: compliance
    clusters:
      - restricted
    objects:
      - {object: ServiceAccount operators/queue-operator, change: created, by: [sveltos]}
  - step: first-leaves
    clusters:
      - east
      - west
      - late
    objects:
      - {object: ConfigMap billing/queue, change: deleted, by: [sveltos]}
  - step: last-leaves
    clusters:
      - east
      - west
      - late
    objects:
      - {object: ConfigMap search/queue, change: deleted, by: [sveltos]}
      - {object: Deployment operators/queue-operator, change: deleted, by: [sveltos]}
      - {object: ServiceAccount operators/queue-operator, change: deleted, by: [sveltos]}
  - step: last-leaves
    clusters:
      - restricted
    objects:
      - {object: ServiceAccount operators/queue-operator, change: deleted, by: [sveltos]}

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
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 3
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: east, labels: {set: shared}, audited: true}
    - {name: west, labels: {set: shared}, audited: true}
    - {name: restricted, labels: {}, audited: true}
    - {name: late, labels: {set: shared}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: operator
    revisions:
      - name: r1-aac55430f637
        digest: sha256:aac55430f637ee67368b0f72edf17815fc3dfd856259cfdfd021ea20b1ae7810
        ociDigest: sha256:f31255eb70c643533d8549edfe696f54ed43bffa6c426fa3f88a14a4012f621c
        file: "../manifests/operator/operator.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: operator/r1-aac55430f637 has no approval
            step: declare
            atMs: 51068
            evidence: 132
        approvals:
          - digest: sha256:aac55430f637ee67368b0f72edf17815fc3dfd856259cfdfd021ea20b1ae7810
            by: platform-team
            step: declare
            atMs: 52593
            evidence: 134
        published:
          - ociDigest: sha256:f31255eb70c643533d8549edfe696f54ed43bffa6c426fa3f88a14a4012f621c
            reference: registry.fleetproof.svc:5000/revisions/operator@sha256:f31255eb70c643533d8549edfe696f54ed43bffa6c426fa3f88a14a4012f621c
            step: declare
            atMs: 56807
            evidence: 135
    promotions:
      - revision: r1-aac55430f637
        file: "../manifests/operator/operator.yaml"
        step: declare
        atMs: 57952
        evidence: 139
  - name: billing
    revisions:
      - name: r1-9974c46002e2
        digest: sha256:9974c46002e29b7e4127ecef4cb66b64bed6bc2695cba3ef2bdcd67f18116a21
        ociDigest: sha256:1e48470c06c64062fec95bf1129b96d2e3a9da4e428687a621576e9322e3e430
        file: "../manifests/operator/tenants.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: billing/r1-9974c46002e2 has no approval
            step: first-tenant
            atMs: 71468
            evidence: 155
        approvals:
          - digest: sha256:9974c46002e29b7e4127ecef4cb66b64bed6bc2695cba3ef2bdcd67f18116a21
            by: billing-team
            step: first-tenant
            atMs: 72884
            evidence: 157
        published:
          - ociDigest: sha256:1e48470c06c64062fec95bf1129b96d2e3a9da4e428687a621576e9322e3e430
            reference: registry.fleetproof.svc:5000/revisions/billing@sha256:1e48470c06c64062fec95bf1129b96d2e3a9da4e428687a621576e9322e3e430
            step: first-tenant
            atMs: 76241
            evidence: 158
    promotions:
      - revision: r1-9974c46002e2
        file: "../manifests/operator/tenants.yaml"
        step: first-tenant
        atMs: 81349
        evidence: 162
  - name: search
    revisions:
      - name: r1-b9d3ce1fa2a8
        digest: sha256:b9d3ce1fa2a868e1e19140ec4198a3a88857954c5eb362858565a778fc9866b1
        ociDigest: sha256:96416c8472ff01fcba71e7a98c6e41df655a41e7d4a502c0a29eda265825b73f
        file: "../manifests/operator/tenants.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: search/r1-b9d3ce1fa2a8 has no approval
            step: second-tenant
            atMs: 122737
            evidence: 271
        approvals:
          - digest: sha256:b9d3ce1fa2a868e1e19140ec4198a3a88857954c5eb362858565a778fc9866b1
            by: search-team
            step: second-tenant
            atMs: 122819
            evidence: 273
        published:
          - ociDigest: sha256:96416c8472ff01fcba71e7a98c6e41df655a41e7d4a502c0a29eda265825b73f
            reference: registry.fleetproof.svc:5000/revisions/search@sha256:96416c8472ff01fcba71e7a98c6e41df655a41e7d4a502c0a29eda265825b73f
            step: second-tenant
            atMs: 123118
            evidence: 274
    promotions:
      - revision: r1-b9d3ce1fa2a8
        file: "../manifests/operator/tenants.yaml"
        step: second-tenant
        atMs: 123265
        evidence: 279

phases:
  - {name: prepare, atMs: 0, durationMs: 275}
  - {name: start, atMs: 275, durationMs: 34209, stalled: {ms: 211, parts: [fleetproof itself]}}
  - {name: step:restrict, atMs: 34484, durationMs: 16404, waitedMs: 19, quietMs: 12131, stalled: {ms: 2103, parts: [fleetproof itself]}, outcome: settled}
  - {name: step:declare, atMs: 50888, durationMs: 20417, waitedMs: 25, quietMs: 11997, stalled: {ms: 2416, parts: [fleetproof itself]}, outcome: settled}
  - {name: step:first-tenant, atMs: 71305, durationMs: 51409, waitedMs: 30829, quietMs: 9319, outcome: settled}
  - {name: step:second-tenant, atMs: 122714, durationMs: 40628, waitedMs: 10213, quietMs: 29790, outcome: settled}
  - {name: step:join, atMs: 163342, durationMs: 45498, waitedMs: 40608, quietMs: 5, outcome: settled}
  - {name: step:compliance, atMs: 208840, durationMs: 41576, waitedMs: 11178, quietMs: 28863, stalled: {ms: 1684, parts: [fleetproof itself, kube-apiserver-east, kube-apiserver-management, kube-apiserver-late]}, outcome: settled}
  - {name: step:first-leaves, atMs: 250416, durationMs: 40887, waitedMs: 10912, quietMs: 29091, stalled: {ms: 174, parts: [kube-apiserver-restricted, kube-apiserver-west, kube-apiserver-east, kube-apiserver-management, kube-apiserver-late]}, outcome: settled}
  - {name: step:last-leaves, atMs: 291303, durationMs: 40895, waitedMs: 18181, quietMs: 21844, outcome: settled}
  - {name: teardown, atMs: 332198, durationMs: 591}

timeline:
  - {atMs: 51068, kind: refusal, cluster: management, step: declare, text: publishing operator/r1-aac55430f637 was refused, evidence: 132}
  - {atMs: 52593, kind: approval, cluster: management, step: declare, text: platform-team approved operator/r1-aac55430f637, evidence: 134}
  - {atMs: 56807, kind: publication, cluster: management, step: declare, text: operator/r1-aac55430f637 was published, evidence: 135}
  - {atMs: 57952, kind: delivery, cluster: management, step: declare, text: operator/r1-aac55430f637 was delivered, evidence: 139}
  - {atMs: 71468, kind: refusal, cluster: management, step: first-tenant, text: publishing billing/r1-9974c46002e2 was refused, evidence: 155}
  - {atMs: 72884, kind: approval, cluster: management, step: first-tenant, text: billing-team approved billing/r1-9974c46002e2, evidence: 157}
  - {atMs: 76241, kind: publication, cluster: management, step: first-tenant, text: billing/r1-9974c46002e2 was published, evidence: 158}
  - {atMs: 81349, kind: delivery, cluster: management, step: first-tenant, text: billing/r1-9974c46002e2 was delivered, evidence: 162}
  - {atMs: 90412, untilMs: 102503, kind: change, cluster: east, step: first-tenant, text: "5 writes by Sveltos", evidence: 216}
  - {atMs: 90424, untilMs: 102532, kind: change, cluster: west, step: first-tenant, text: "5 writes by Sveltos", evidence: 217}
  - {atMs: 122737, kind: refusal, cluster: management, step: second-tenant, text: publishing search/r1-b9d3ce1fa2a8 was refused, evidence: 271}
  - {atMs: 122819, kind: approval, cluster: management, step: second-tenant, text: search-team approved search/r1-b9d3ce1fa2a8, evidence: 273}
  - {atMs: 123118, kind: publication, cluster: management, step: second-tenant, text: search/r1-b9d3ce1fa2a8 was published, evidence: 274}
  - {atMs: 123265, kind: delivery, cluster: management, step: second-tenant, text: search/r1-b9d3ce1fa2a8 was delivered, evidence: 279}
  - {atMs: 123467, untilMs: 123504, kind: change, cluster: east, step: second-tenant, text: "2 writes by Sveltos", evidence: 305}
  - {atMs: 123507, untilMs: 123533, kind: change, cluster: west, step: second-tenant, text: "2 writes by Sveltos", evidence: 312}
  - {atMs: 180150, untilMs: 198263, kind: change, cluster: late, step: join, text: "7 writes by Sveltos", evidence: 443}
  - {atMs: 211860, untilMs: 249217, kind: change, cluster: restricted, step: compliance, text: "9 writes by Sveltos", evidence: 551}
  - {atMs: 251492, untilMs: 251492, kind: change, cluster: late, step: first-leaves, text: "1 write by Sveltos", evidence: 609}
  - {atMs: 251519, untilMs: 251519, kind: change, cluster: west, step: first-leaves, text: "1 write by Sveltos", evidence: 612}
  - {atMs: 252246, untilMs: 252246, kind: change, cluster: east, step: first-leaves, text: "1 write by Sveltos", evidence: 619}
  - {atMs: 278530, untilMs: 278570, kind: change, cluster: restricted, step: first-leaves, text: "2 writes by Sveltos", evidence: 657}
  - {atMs: 292981, untilMs: 299152, kind: change, cluster: east, step: last-leaves, text: "3 writes by Sveltos", evidence: 702}
  - {atMs: 293033, untilMs: 299955, kind: change, cluster: late, step: last-leaves, text: "3 writes by Sveltos", evidence: 709}
  - {atMs: 293037, untilMs: 300319, kind: change, cluster: west, step: last-leaves, text: "3 writes by Sveltos", evidence: 710}
  - {atMs: 300139, untilMs: 300139, kind: change, cluster: restricted, step: last-leaves, text: "1 write by Sveltos", evidence: 749}

evidence:
  records: 816
  files:
    - {path: evidence/plan.json, digest: sha256:9528c66bc2f060135a437ffd4fc5253493373e64d707f27f5fb8f8f7b629050c}
    - {path: evidence/records.jsonl, digest: sha256:5c0e66b1a7c0a24bb6fdf55adbf3906e4da0e0fa4b1623cbe7edb06b38721b96}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
