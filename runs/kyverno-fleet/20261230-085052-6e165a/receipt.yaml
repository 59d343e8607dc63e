# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "54 of 54 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: kyverno-fleet
  description: Kyverno goes to a pilot, then to all of staging, by way of Argo CD, and drift is repaired on both clusters.
  digest: sha256:2269004340298ec725f8d82d32903194f1a3a157967eb135e505bfac5b383a61
  delivery: argocd

run:
  id: "20261230-085052-6e165a"
  startedAt: "2026-12-30T08:50:52.588Z"
  durationMs: 131445
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "6ffdf1da827688b5d7f4aadfa5535e16195997e6"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: pilot/checks
    verdict: pass
    says: kyverno/r1-84c27464dc85 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: pilot
    standIns: []
    evidence: [57]
  - id: pilot/refused-before-approval
    verdict: pass
    says: "Publishing kyverno/r1-84c27464dc85 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-84c27464dc85 in the registry
    observed: refused (kyverno/r1-84c27464dc85 has no approval); the registry answered 404
    step: pilot
    standIns: []
    evidence: [58, 59]
  - id: pilot/approved
    verdict: pass
    says: Exactly kyverno/r1-84c27464dc85 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:84c27464dc851a1003c54d05f4887afae8a704ca9e26b1015a76c2a84c5375d5 by platform-team
    observed: platform-team approved sha256:84c27464dc851a1003c54d05f4887afae8a704ca9e26b1015a76c2a84c5375d5
    step: pilot
    standIns: []
    evidence: [60]
  - id: pilot/published
    verdict: pass
    says: Once approved, kyverno/r1-84c27464dc85 is published as an OCI artifact.
    expected: the registry has sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
    observed: the registry has registry.fleetproof.svc:5000/revisions/kyverno@sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
    step: pilot
    standIns: []
    evidence: [61, 62]
  - id: pilot/applied
    verdict: pass
    says: kyverno/r1-84c27464dc85 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno as in sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
    observed: ClusterProfile kyverno is as planned
    step: pilot
    standIns: []
    evidence: [72]
  - id: pilot/synced
    verdict: pass
    says: Argo CD syncs exactly the digest of kyverno/r1-84c27464dc85.
    expected: Synced at sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
    observed: Synced at sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
    step: pilot
    standIns: []
    evidence: [85]
  - id: pilot/written-by-argocd
    verdict: pass
    says: Argo CD's identity, and nobody else's, writes kyverno/r1-84c27464dc85 to the management cluster.
    expected: argocd writes ClusterProfile kyverno
    observed: argocd wrote ClusterProfile kyverno
    step: pilot
    standIns: []
    evidence: [73]
  - id: pilot/selects
    verdict: pass
    says: Sveltos matches kyverno/r1-84c27464dc85 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: pilot
    standIns: [heartbeat]
    evidence: [94]
  - id: pilot/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for kyverno/r1-84c27464dc85.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 163e931ad5c9e631
    step: pilot
    cluster: pilot
    standIns: [heartbeat]
    evidence: [354]
  - id: pilot/release/pilot
    verdict: pass
    says: pilot has the Helm releases of kyverno/r1-84c27464dc85, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values admissionController.replicas=3"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 1, values as planned"
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [339]
  - id: pilot/available/pilot
    verdict: pass
    says: The workloads of kyverno/r1-84c27464dc85 are available on pilot.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment kyverno/kyverno-admission-controller 3/3; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [333, 336, 337, 338]
  - id: pilot/expect/pilot
    verdict: pass
    says: Deployment kyverno/kyverno-admission-controller on pilot is as the scenario expects.
    expected: spec.replicas=3
    observed: spec.replicas=3
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [336]
  - id: pilot/expect-2/pilot
    verdict: pass
    says: Deployment kyverno/kyverno-background-controller on pilot is as the scenario expects.
    expected: it exists
    observed: it exists
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [338]
  - id: pilot/expect-3/pilot
    verdict: pass
    says: Deployment kyverno/kyverno-cleanup-controller on pilot is as the scenario expects.
    expected: it exists
    observed: it exists
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [333]
  - id: pilot/expect-4/pilot
    verdict: pass
    says: Deployment kyverno/kyverno-reports-controller on pilot is as the scenario expects.
    expected: it exists
    observed: it exists
    step: pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [337]
  - id: pilot/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: pilot
    cluster: pilot
    standIns: [drift-agent]
    evidence: [339]
  - id: pilot/untouched/second
    verdict: pass
    says: Sveltos writes nothing to second during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pilot
    cluster: second
    standIns: [heartbeat]
    evidence: [356]
  - id: pilot/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [36]
  - id: widen/checks
    verdict: pass
    says: kyverno/r2-8771c38be6ce passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: widen
    standIns: []
    evidence: [361]
  - id: widen/changes-only
    verdict: pass
    says: kyverno/r2-8771c38be6ce differs from kyverno/r1-84c27464dc85 only where the scenario says.
    expected: changes at spec.clusterSelector.matchLabels.rollout, and nowhere else
    observed: changes at spec.clusterSelector.matchLabels.rollout
    step: widen
    standIns: []
    evidence: [361]
  - id: widen/refused-before-approval
    verdict: pass
    says: "Publishing kyverno/r2-8771c38be6ce is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-8771c38be6ce in the registry
    observed: refused (kyverno/r2-8771c38be6ce has no approval); the registry answered 404
    step: widen
    standIns: []
    evidence: [362, 363]
  - id: widen/needs-own-approval
    verdict: pass
    says: The approval of kyverno/r1-84c27464dc85 does not cover kyverno/r2-8771c38be6ce.
    expected: a refusal while kyverno/r1-84c27464dc85 stands approved
    observed: refused, although kyverno/r1-84c27464dc85 was approved
    step: widen
    standIns: []
    evidence: [60, 362]
  - id: widen/approved
    verdict: pass
    says: Exactly kyverno/r2-8771c38be6ce is approved, by a declared approver, before it is published.
    expected: an approval of sha256:8771c38be6ce21172f3e47022bb7fe65a113e3428f6a865d689a81ffe6e7d8b3 by platform-team
    observed: platform-team approved sha256:8771c38be6ce21172f3e47022bb7fe65a113e3428f6a865d689a81ffe6e7d8b3
    step: widen
    standIns: []
    evidence: [364]
  - id: widen/published
    verdict: pass
    says: Once approved, kyverno/r2-8771c38be6ce is published as an OCI artifact.
    expected: the registry has sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
    observed: the registry has registry.fleetproof.svc:5000/revisions/kyverno@sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
    step: widen
    standIns: []
    evidence: [365, 366]
  - id: widen/new-digest
    verdict: pass
    says: kyverno/r2-8771c38be6ce is published at another digest than kyverno/r1-84c27464dc85.
    expected: not sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
    observed: sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
    step: widen
    standIns: []
    evidence: [61, 365]
  - id: widen/applied
    verdict: pass
    says: kyverno/r2-8771c38be6ce is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno as in sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
    observed: ClusterProfile kyverno is as planned
    step: widen
    standIns: []
    evidence: [376]
  - id: widen/synced
    verdict: pass
    says: Argo CD syncs exactly the digest of kyverno/r2-8771c38be6ce.
    expected: Synced at sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
    observed: Synced at sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
    step: widen
    standIns: []
    evidence: [396]
  - id: widen/written-by-argocd
    verdict: pass
    says: Argo CD's identity, and nobody else's, writes kyverno/r2-8771c38be6ce to the management cluster.
    expected: argocd writes ClusterProfile kyverno
    observed: argocd wrote ClusterProfile kyverno
    step: widen
    standIns: []
    evidence: [378]
  - id: widen/selects
    verdict: pass
    says: Sveltos matches kyverno/r2-8771c38be6ce with the planned clusters, and with no other.
    expected: pilot, second
    observed: pilot, second
    step: widen
    standIns: [heartbeat]
    evidence: [393]
  - id: widen/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: widen
    cluster: pilot
    standIns: [heartbeat]
    evidence: [761]
  - id: widen/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of kyverno/r2-8771c38be6ce, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 3/3; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: widen
    cluster: pilot
    standIns: [node-agent]
    evidence: [333, 336, 337, 338, 761]
  - id: widen/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: widen
    cluster: pilot
    standIns: []
    evidence: [339, 761]
  - id: widen/provisioned/second
    verdict: pass
    says: Sveltos reports Helm Provisioned on second, for kyverno/r2-8771c38be6ce.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 163e931ad5c9e631
    step: widen
    cluster: second
    standIns: [heartbeat]
    evidence: [757]
  - id: widen/release/second
    verdict: pass
    says: second has the Helm releases of kyverno/r2-8771c38be6ce, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values admissionController.replicas=3"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 2, values as planned"
    step: widen
    cluster: second
    standIns: []
    evidence: [750]
  - id: widen/available/second
    verdict: pass
    says: The workloads of kyverno/r2-8771c38be6ce are available on second.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment kyverno/kyverno-admission-controller 3/3; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [630, 631, 632, 633]
  - id: widen/expect/second
    verdict: pass
    says: Deployment kyverno/kyverno-admission-controller on second is as the scenario expects.
    expected: spec.replicas=3
    observed: spec.replicas=3
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [630]
  - id: widen/expect-2/second
    verdict: pass
    says: Deployment kyverno/kyverno-background-controller on second is as the scenario expects.
    expected: it exists
    observed: it exists
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [633]
  - id: widen/expect-3/second
    verdict: pass
    says: Deployment kyverno/kyverno-cleanup-controller on second is as the scenario expects.
    expected: it exists
    observed: it exists
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [631]
  - id: widen/expect-4/second
    verdict: pass
    says: Deployment kyverno/kyverno-reports-controller on second is as the scenario expects.
    expected: it exists
    observed: it exists
    step: widen
    cluster: second
    standIns: [node-agent]
    evidence: [632]
  - id: widen/settled/second
    verdict: pass
    says: What Sveltos deploys to second settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 2 Helm revisions; 0 repairs of drift
    step: widen
    cluster: second
    standIns: [drift-agent]
    evidence: [628, 750]
  - id: widen/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: widen
    cluster: pilot
    standIns: []
    evidence: [36]
  - id: widen/nothing-destroyed/second
    verdict: pass
    says: Nothing on second is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: widen
    cluster: second
    standIns: []
    evidence: [38]
  - id: drift/landed/pilot
    verdict: pass
    says: Deployment kyverno/kyverno-admission-controller is changed on pilot, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: pilot
    standIns: []
    evidence: [336, 766, 767]
  - id: drift/reported/pilot
    verdict: pass
    says: Sveltos takes up a report of the drift on pilot.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: pilot
    standIns: [drift-agent]
    evidence: [778, 786]
  - id: drift/restored/pilot
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment kyverno/kyverno-admission-controller on pilot.
    expected: spec.replicas=3, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 13.9 s, written by Sveltos alone
    step: drift
    cluster: pilot
    standIns: [drift-agent]
    evidence: [767, 903, 904]
  - id: drift/recovered/pilot
    verdict: pass
    says: After the repair, pilot is Provisioned and healthy again.
    expected: kyverno/r2-8771c38be6ce Provisioned, as planned and available
    observed: Helm Provisioned, hash 163e931ad5c9e631; Deployment kyverno/kyverno-admission-controller 3/3; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: drift
    cluster: pilot
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [333, 337, 338, 921, 1065]
  - id: drift/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release kyverno/kyverno got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: pilot
    standIns: [drift-agent]
    evidence: [786, 1044]
  - id: drift/landed/second
    verdict: pass
    says: Deployment kyverno/kyverno-admission-controller is changed on second, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: second
    standIns: []
    evidence: [630, 768, 770]
  - id: drift/reported/second
    verdict: pass
    says: Sveltos takes up a report of the drift on second.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: second
    standIns: [drift-agent]
    evidence: [779, 791]
  - id: drift/restored/second
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment kyverno/kyverno-admission-controller on second.
    expected: spec.replicas=3, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 15.3 s, written by Sveltos alone
    step: drift
    cluster: second
    standIns: [drift-agent]
    evidence: [770, 973, 974]
  - id: drift/recovered/second
    verdict: pass
    says: After the repair, second is Provisioned and healthy again.
    expected: kyverno/r2-8771c38be6ce Provisioned, as planned and available
    observed: Helm Provisioned, hash 163e931ad5c9e631; Deployment kyverno/kyverno-admission-controller 3/3; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: drift
    cluster: second
    standIns: [drift-agent, heartbeat, node-agent]
    evidence: [631, 632, 633, 987, 1066]
  - id: drift/settled/second
    verdict: pass
    says: What Sveltos deploys to second settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release kyverno/kyverno got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: second
    standIns: [drift-agent]
    evidence: [791, 1050]
  - id: drift/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: pilot
    standIns: []
    evidence: [36]
  - id: drift/nothing-destroyed/second
    verdict: pass
    says: Nothing on second is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: second
    standIns: []
    evidence: [38]

matrix:
  - {checkpoint: pilot, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r1-84c27464dc85, expectedValue: deployed, observed: "r1-84c27464dc85, Provisioned", verdict: pass}
  - {checkpoint: pilot, cluster: second, environment: staging, wave: widen, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: widen, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r2-8771c38be6ce, expectedValue: same content, observed: "r2-8771c38be6ce, Provisioned", verdict: pass}
  - {checkpoint: widen, cluster: second, environment: staging, wave: widen, expectedRevision: r2-8771c38be6ce, expectedValue: deployed, observed: "r2-8771c38be6ce, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r2-8771c38be6ce, expectedValue: drift repaired, observed: "r2-8771c38be6ce, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: second, environment: staging, wave: widen, expectedRevision: r2-8771c38be6ce, expectedValue: drift repaired, observed: "r2-8771c38be6ce, Provisioned", verdict: pass}

changes:
  - step: pilot
    clusters:
      - pilot
    objects:
      - {object: ClusterRole kyverno:admission-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: "2551 characters of JSON (6ce5dc679774)"}]}
      - {object: ClusterRole kyverno:admission-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:background-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: [{verbs: [get], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [kyverno.io], resources: [policies, policies/status, clusterpolicies, clusterpolicies/status, policyexceptions, updaterequests, updaterequests/status, globalcontextentries, globalcontextentries/status]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [policies.kyverno.io], resources: [generatingpolicies, namespacedgeneratingpolicies, mutatingpolicies, namespacedmutatingpolicies, policyexceptions]}, {verbs: [create, get, list, patch, update, watch], apiGroups: [policies.kyverno.io], resources: [policyexceptions]}, {verbs: [get, list, watch], apiGroups: [""], resources: [namespaces, configmaps]}, {verbs: [create, get, list, patch, update, watch], apiGroups: ["", events.k8s.io], resources: [events]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports]}, {verbs: [create, update, patch, delete], apiGroups: [networking.k8s.io], resources: [ingresses, ingressclasses, networkpolicies]}, {verbs: [create, update, patch, delete], apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings, roles]}, {verbs: [create, update, patch, delete], apiGroups: [""], resources: [configmaps, resourcequotas, limitranges]}, {verbs: [create, delete, update, patch, deletecollection], apiGroups: [resource.k8s.io], resources: [resourceclaims, resourceclaimtemplates]}]}]}
      - {object: ClusterRole kyverno:background-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:cleanup-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: [{verbs: [get], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}, {verbs: [create, delete, get, list, update, watch], apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations]}, {verbs: [get, list, watch], apiGroups: [""], resources: [namespaces]}, {verbs: [list, watch], apiGroups: [kyverno.io], resources: [clustercleanuppolicies, cleanuppolicies]}, {verbs: [get, list, watch], apiGroups: [policies.kyverno.io], resources: [deletingpolicies, namespaceddeletingpolicies]}, {verbs: [update], apiGroups: [policies.kyverno.io], resources: [deletingpolicies/status, namespaceddeletingpolicies/status]}, {verbs: [get, list, patch, update, watch], apiGroups: [policies.kyverno.io], resources: [policyexceptions]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [kyverno.io], resources: [globalcontextentries, globalcontextentries/status]}, {verbs: [update], apiGroups: [kyverno.io], resources: [clustercleanuppolicies/status, cleanuppolicies/status]}, {verbs: [get, list, watch], apiGroups: [""], resources: [configmaps]}, {verbs: [create, patch, update], apiGroups: ["", events.k8s.io], resources: [events]}, {verbs: [create], apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews]}]}]}
      - {object: ClusterRole kyverno:cleanup-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:policies, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:policyreports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:reports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:updaterequests, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:policies, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:policyreports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:reports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:updaterequests, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:reports-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: [{verbs: [get], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}, {verbs: [get, list, watch], apiGroups: [""], resources: [configmaps, namespaces]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [kyverno.io], resources: [globalcontextentries, globalcontextentries/status, policyexceptions, policies, clusterpolicies]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [policies.kyverno.io], resources: [validatingpolicies, validatingpolicies/status, namespacedvalidatingpolicies, namespacedvalidatingpolicies/status, imagevalidatingpolicies, imagevalidatingpolicies/status, namespacedimagevalidatingpolicies, namespacedimagevalidatingpolicies/status, generatingpolicies, namespacedgeneratingpolicies, mutatingpolicies, namespacedmutatingpolicies]}, {verbs: [get, list, watch], apiGroups: [policies.kyverno.io], resources: [policyexceptions, policyexceptions/status]}, {verbs: [get, list, watch], apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [wgpolicyk8s.io], resources: [policyreports, policyreports/status, clusterpolicyreports, clusterpolicyreports/status]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [openreports.io], resources: [reports, reports/status, clusterreports, clusterreports/status]}, {verbs: [create, patch], apiGroups: ["", events.k8s.io], resources: [events]}]}]}
      - {object: ClusterRole kyverno:reports-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:admission-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:admission-controller:view, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:background-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:background-controller:view, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:cleanup-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:reports-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:reports-controller:view, change: created, by: [sveltos]}
      - {object: ConfigMap kyverno/kyverno, change: created, by: [sveltos]}
      - {object: ConfigMap kyverno/kyverno-metrics, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition cleanuppolicies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clustercleanuppolicies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clusterephemeralreports.reports.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clusterpolicies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clusterpolicyreports.wgpolicyk8s.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition deletingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition ephemeralreports.reports.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition generatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition globalcontextentries.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition imagevalidatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition mutatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespaceddeletingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedgeneratingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedimagevalidatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedmutatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedvalidatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policyexceptions.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policyexceptions.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policyreports.wgpolicyk8s.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition updaterequests.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition validatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-admission-controller, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-cleanup-controller, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-reports-controller, change: created, by: [sveltos]}
      - {object: PodDisruptionBudget kyverno/kyverno-admission-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:admission-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:background-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:cleanup-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:reports-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:admission-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:background-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:cleanup-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:reports-controller, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-background-controller-metrics, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-cleanup-controller, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-cleanup-controller-metrics, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-reports-controller-metrics, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-svc, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-svc-metrics, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-admission-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-cleanup-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-reports-controller, change: created, by: [sveltos]}
  - step: widen
    clusters:
      - second
    objects:
      - {object: ClusterRole kyverno:admission-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: "2551 characters of JSON (6ce5dc679774)"}]}
      - {object: ClusterRole kyverno:admission-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:background-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: [{verbs: [get], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [kyverno.io], resources: [policies, policies/status, clusterpolicies, clusterpolicies/status, policyexceptions, updaterequests, updaterequests/status, globalcontextentries, globalcontextentries/status]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [policies.kyverno.io], resources: [generatingpolicies, namespacedgeneratingpolicies, mutatingpolicies, namespacedmutatingpolicies, policyexceptions]}, {verbs: [create, get, list, patch, update, watch], apiGroups: [policies.kyverno.io], resources: [policyexceptions]}, {verbs: [get, list, watch], apiGroups: [""], resources: [namespaces, configmaps]}, {verbs: [create, get, list, patch, update, watch], apiGroups: ["", events.k8s.io], resources: [events]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports]}, {verbs: [create, update, patch, delete], apiGroups: [networking.k8s.io], resources: [ingresses, ingressclasses, networkpolicies]}, {verbs: [create, update, patch, delete], apiGroups: [rbac.authorization.k8s.io], resources: [rolebindings, roles]}, {verbs: [create, update, patch, delete], apiGroups: [""], resources: [configmaps, resourcequotas, limitranges]}, {verbs: [create, delete, update, patch, deletecollection], apiGroups: [resource.k8s.io], resources: [resourceclaims, resourceclaimtemplates]}]}]}
      - {object: ClusterRole kyverno:background-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:cleanup-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: [{verbs: [get], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}, {verbs: [create, delete, get, list, update, watch], apiGroups: [admissionregistration.k8s.io], resources: [validatingwebhookconfigurations]}, {verbs: [get, list, watch], apiGroups: [""], resources: [namespaces]}, {verbs: [list, watch], apiGroups: [kyverno.io], resources: [clustercleanuppolicies, cleanuppolicies]}, {verbs: [get, list, watch], apiGroups: [policies.kyverno.io], resources: [deletingpolicies, namespaceddeletingpolicies]}, {verbs: [update], apiGroups: [policies.kyverno.io], resources: [deletingpolicies/status, namespaceddeletingpolicies/status]}, {verbs: [get, list, patch, update, watch], apiGroups: [policies.kyverno.io], resources: [policyexceptions]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [kyverno.io], resources: [globalcontextentries, globalcontextentries/status]}, {verbs: [update], apiGroups: [kyverno.io], resources: [clustercleanuppolicies/status, cleanuppolicies/status]}, {verbs: [get, list, watch], apiGroups: [""], resources: [configmaps]}, {verbs: [create, patch, update], apiGroups: ["", events.k8s.io], resources: [events]}, {verbs: [create], apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews]}]}]}
      - {object: ClusterRole kyverno:cleanup-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:policies, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:policyreports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:reports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:admin:updaterequests, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:policies, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:policyreports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:reports, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:rbac:view:updaterequests, change: created, by: [sveltos]}
      - {object: ClusterRole kyverno:reports-controller, change: created, by: [kubernetes, sveltos], fields: [{path: rules, from: null, to: [{verbs: [get], apiGroups: [apiextensions.k8s.io], resources: [customresourcedefinitions]}, {verbs: [get, list, watch], apiGroups: [""], resources: [configmaps, namespaces]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [kyverno.io], resources: [globalcontextentries, globalcontextentries/status, policyexceptions, policies, clusterpolicies]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [policies.kyverno.io], resources: [validatingpolicies, validatingpolicies/status, namespacedvalidatingpolicies, namespacedvalidatingpolicies/status, imagevalidatingpolicies, imagevalidatingpolicies/status, namespacedimagevalidatingpolicies, namespacedimagevalidatingpolicies/status, generatingpolicies, namespacedgeneratingpolicies, mutatingpolicies, namespacedmutatingpolicies]}, {verbs: [get, list, watch], apiGroups: [policies.kyverno.io], resources: [policyexceptions, policyexceptions/status]}, {verbs: [get, list, watch], apiGroups: [admissionregistration.k8s.io], resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [reports.kyverno.io], resources: [ephemeralreports, clusterephemeralreports]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [wgpolicyk8s.io], resources: [policyreports, policyreports/status, clusterpolicyreports, clusterpolicyreports/status]}, {verbs: [create, delete, get, list, patch, update, watch, deletecollection], apiGroups: [openreports.io], resources: [reports, reports/status, clusterreports, clusterreports/status]}, {verbs: [create, patch], apiGroups: ["", events.k8s.io], resources: [events]}]}]}
      - {object: ClusterRole kyverno:reports-controller:core, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:admission-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:admission-controller:view, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:background-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:background-controller:view, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:cleanup-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:reports-controller, change: created, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:reports-controller:view, change: created, by: [sveltos]}
      - {object: ConfigMap kyverno/kyverno, change: created, by: [sveltos]}
      - {object: ConfigMap kyverno/kyverno-metrics, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition cleanuppolicies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clustercleanuppolicies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clusterephemeralreports.reports.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clusterpolicies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition clusterpolicyreports.wgpolicyk8s.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition deletingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition ephemeralreports.reports.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition generatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition globalcontextentries.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition imagevalidatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition mutatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespaceddeletingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedgeneratingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedimagevalidatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedmutatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition namespacedvalidatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policyexceptions.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policyexceptions.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition policyreports.wgpolicyk8s.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition updaterequests.kyverno.io, change: created, by: [sveltos]}
      - {object: CustomResourceDefinition validatingpolicies.policies.kyverno.io, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-admission-controller, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-cleanup-controller, change: created, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-reports-controller, change: created, by: [sveltos]}
      - {object: Job kyverno/kyverno-migrate-resources, change: created, by: [sveltos]}
      - {object: PodDisruptionBudget kyverno/kyverno-admission-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:admission-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:background-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:cleanup-controller, change: created, by: [sveltos]}
      - {object: Role kyverno/kyverno:reports-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:admission-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:background-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:cleanup-controller, change: created, by: [sveltos]}
      - {object: RoleBinding kyverno/kyverno:reports-controller, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-background-controller-metrics, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-cleanup-controller, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-cleanup-controller-metrics, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-reports-controller-metrics, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-svc, change: created, by: [sveltos]}
      - {object: Service kyverno/kyverno-svc-metrics, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-admission-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-cleanup-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-reports-controller, change: created, by: [sveltos]}
  - step: drift
    clusters:
      - pilot
    objects:
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-admission-controller, change: changed, by: [harness, sveltos], fields: [{path: spec.replicas, from: 3, to: 1}, {path: spec.replicas, from: 1, to: 3}]}
      - {object: Job kyverno/kyverno-migrate-resources, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-migrate-resources, change: created and deleted, by: [sveltos]}
  - step: drift
    clusters:
      - second
    objects:
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-admission-controller, change: changed, by: [harness, sveltos], fields: [{path: spec.replicas, from: 3, to: 1}, {path: spec.replicas, from: 1, to: 3}]}
      - {object: Job kyverno/kyverno-migrate-resources, change: deleted and made again, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-migrate-resources, change: created and deleted, by: [sveltos]}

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
  - name: bwrap
    kind: real
    version: "0.11.1"
    digest: sha256:beacdfc66e4b3866edd9dbd9c6006acb95bc6d8cdc23b5ac6f11c2bdb8f904a4
  - name: etcd
    kind: real
    version: "3.4.16"
    digest: sha256:2f41d4e180d766213eba231a2e86e3d9f6c04a37df7af0a3da6941fec8d09677
  - name: crane
    kind: real
    version: "0.21.6"
    digest: sha256:8c441674d1e22470395633bc2affa2622fc617b67a78999f3e294cdd6682568b
    note: the OCI registry
  - name: argocd
    kind: real
    version: "3.4.3"
    digest: sha256:55a27a53b611dc3af0fb39e6feb20862635e0d2d6f08ea84f516e8598739ef9c
    note: with schemaless CRDs
  - name: redis-server
    kind: real
    version: "8.8.0"
    digest: sha256:767ef98797f650931234f2ca313523fba8f9923f0dcfc8e02af204f0edf27bc2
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
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.

sources:
  - name: kyverno
    url: https://kyverno.github.io/kyverno/index.yaml#kyverno@3.8.1
    digest: sha256:a33f35b83b6991daf6a1b1cf995becbe369747fcd84411d5089d55a40ee4ae0d
    locked: false

fleet:
  size: 2
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: pilot, labels: {environment: staging, rollout: pilot}, audited: true}
    - {name: second, labels: {environment: staging}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: kyverno
    revisions:
      - name: r1-84c27464dc85
        digest: sha256:84c27464dc851a1003c54d05f4887afae8a704ca9e26b1015a76c2a84c5375d5
        ociDigest: sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
        file: "../manifests/kyverno/pilot.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: kyverno/r1-84c27464dc85 has no approval
            step: pilot
            atMs: 7247
            evidence: 58
        approvals:
          - digest: sha256:84c27464dc851a1003c54d05f4887afae8a704ca9e26b1015a76c2a84c5375d5
            by: platform-team
            reason: Try Kyverno on one cluster
            step: pilot
            atMs: 7386
            evidence: 60
        published:
          - ociDigest: sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
            reference: registry.fleetproof.svc:5000/revisions/kyverno@sha256:44b27506e6787c6d2c931dd63aa9b5d84add233714871495b022205430084415
            step: pilot
            atMs: 7429
            evidence: 61
      - name: r2-8771c38be6ce
        digest: sha256:8771c38be6ce21172f3e47022bb7fe65a113e3428f6a865d689a81ffe6e7d8b3
        ociDigest: sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
        file: "../manifests/kyverno/staging.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: kyverno/r2-8771c38be6ce has no approval
            step: widen
            atMs: 41579
            evidence: 362
        approvals:
          - digest: sha256:8771c38be6ce21172f3e47022bb7fe65a113e3428f6a865d689a81ffe6e7d8b3
            by: platform-team
            reason: The pilot is healthy
            step: widen
            atMs: 41593
            evidence: 364
        published:
          - ociDigest: sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
            reference: registry.fleetproof.svc:5000/revisions/kyverno@sha256:6bf866416ecd5cbc95c302a57520e1188667aae8a14755d33f0d116ac96ae456
            step: widen
            atMs: 41627
            evidence: 365
    promotions:
      - revision: r1-84c27464dc85
        file: "../manifests/kyverno/pilot.yaml"
        step: pilot
        atMs: 7459
        evidence: 64
      - revision: r2-8771c38be6ce
        file: "../manifests/kyverno/staging.yaml"
        step: widen
        atMs: 41667
        evidence: 368

phases:
  - {name: prepare, atMs: 0, durationMs: 237}
  - {name: start, atMs: 237, durationMs: 6972}
  - {name: step:pilot, atMs: 7209, durationMs: 34347, waitedMs: 33556, quietMs: 29, stalled: {ms: 8487, parts: [fleetproof itself, kube-apiserver-pilot]}, outcome: settled}
  - {name: step:widen, atMs: 41556, durationMs: 47393, waitedMs: 40336, quietMs: 6563, outcome: settled}
  - {name: step:drift, atMs: 88949, durationMs: 33510, waitedMs: 33103, quietMs: 7, outcome: settled}
  - {name: teardown, atMs: 122459, durationMs: 499}

timeline:
  - {atMs: 7247, kind: refusal, cluster: management, step: pilot, text: publishing kyverno/r1-84c27464dc85 was refused, evidence: 58}
  - {atMs: 7386, kind: approval, cluster: management, step: pilot, text: platform-team approved kyverno/r1-84c27464dc85, evidence: 60}
  - {atMs: 7429, kind: publication, cluster: management, step: pilot, text: kyverno/r1-84c27464dc85 was published, evidence: 61}
  - {atMs: 7459, kind: delivery, cluster: management, step: pilot, text: kyverno/r1-84c27464dc85 was delivered, evidence: 64}
  - {atMs: 10355, untilMs: 31033, kind: change, cluster: pilot, step: pilot, text: "87 writes by Sveltos", evidence: 97}
  - {atMs: 41579, kind: refusal, cluster: management, step: widen, text: publishing kyverno/r2-8771c38be6ce was refused, evidence: 362}
  - {atMs: 41593, kind: approval, cluster: management, step: widen, text: platform-team approved kyverno/r2-8771c38be6ce, evidence: 364}
  - {atMs: 41627, kind: publication, cluster: management, step: widen, text: kyverno/r2-8771c38be6ce was published, evidence: 365}
  - {atMs: 41667, kind: delivery, cluster: management, step: widen, text: kyverno/r2-8771c38be6ce was delivered, evidence: 368}
  - {atMs: 42067, untilMs: 81477, kind: change, cluster: second, step: widen, text: "178 writes by Sveltos", evidence: 399}
  - {atMs: 88969, kind: drift, cluster: pilot, step: drift, text: drift was injected, evidence: 766}
  - {atMs: 88977, kind: drift, cluster: second, step: drift, text: drift was injected, evidence: 768}
  - {atMs: 91911, untilMs: 114449, kind: change, cluster: pilot, step: drift, text: "98 writes by Sveltos", evidence: 788}
  - {atMs: 92033, untilMs: 116127, kind: change, cluster: second, step: drift, text: "99 writes by Sveltos", evidence: 795}
  - {atMs: 102883, kind: repair, cluster: pilot, step: drift, text: the drift was undone, evidence: 904}
  - {atMs: 104242, kind: repair, cluster: second, step: drift, text: the drift was undone, evidence: 974}

evidence:
  records: 1072
  files:
    - {path: evidence/plan.json, digest: sha256:06a9fb487dd551e1034efa8563a575dc999462c8d614694aa90687136262b075}
    - {path: evidence/records.jsonl, digest: sha256:f13a477216b4193833f2067f8f88ff831e5629dadb81aa799667372e591b937b}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
