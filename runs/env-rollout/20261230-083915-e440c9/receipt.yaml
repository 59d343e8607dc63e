# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "207 of 207 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: env-rollout
  description: One Helm value is promoted through pilot, staging and production, and every cluster is judged after each wave.
  digest: sha256:4982e6e46b9dc507c7340f63414e7272dc8ad24bee08055df5be23ad67a3a9e6
  delivery: direct

run:
  id: "20261230-083915-e440c9"
  startedAt: "2026-12-30T08:39:15.373Z"
  durationMs: 173876
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: install-pilot/checks
    verdict: pass
    says: pilot/r1-8f5b040f76e9 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-pilot
    standIns: []
    evidence: [75]
  - id: install-pilot/refused-before-approval
    verdict: pass
    says: "Publishing pilot/r1-8f5b040f76e9 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-8f5b040f76e9 in the registry
    observed: refused (pilot/r1-8f5b040f76e9 has no approval); the registry answered 404
    step: install-pilot
    standIns: []
    evidence: [76, 77]
  - id: install-pilot/approved
    verdict: pass
    says: Exactly pilot/r1-8f5b040f76e9 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:8f5b040f76e9865a0484595dd445d833578ffceec7851b2e6ed42a13282f1841 by platform-team
    observed: platform-team approved sha256:8f5b040f76e9865a0484595dd445d833578ffceec7851b2e6ed42a13282f1841
    step: install-pilot
    standIns: []
    evidence: [78]
  - id: install-pilot/published
    verdict: pass
    says: Once approved, pilot/r1-8f5b040f76e9 is published as an OCI artifact.
    expected: the registry has sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
    observed: the registry has registry.fleetproof.svc:5000/revisions/pilot@sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
    step: install-pilot
    standIns: []
    evidence: [79, 80]
  - id: install-pilot/applied
    verdict: pass
    says: pilot/r1-8f5b040f76e9 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-pilot as in sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
    observed: pulled intact; ClusterProfile addon-pilot is as planned
    step: install-pilot
    standIns: []
    evidence: [81, 82, 83]
  - id: install-pilot/selects
    verdict: pass
    says: Sveltos matches pilot/r1-8f5b040f76e9 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: install-pilot
    standIns: [heartbeat]
    evidence: [95]
  - id: install-pilot/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for pilot/r1-8f5b040f76e9.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-pilot
    cluster: pilot
    standIns: [heartbeat]
    evidence: [161]
  - id: install-pilot/release/pilot
    verdict: pass
    says: pilot has the Helm releases of pilot/r1-8f5b040f76e9, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-pilot
    cluster: pilot
    standIns: []
    evidence: [74, 133, 168]
  - id: install-pilot/available/pilot
    verdict: pass
    says: The workloads of pilot/r1-8f5b040f76e9 are available on pilot.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [147, 151, 152, 153]
  - id: install-pilot/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-pilot
    cluster: pilot
    standIns: [drift-agent]
    evidence: [133]
  - id: install-pilot/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-pilot
    cluster: staging
    standIns: [heartbeat]
    evidence: [165]
  - id: install-pilot/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-pilot
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [166]
  - id: install-pilot/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-pilot
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [167]
  - id: install-pilot/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-pilot
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: install-staging/checks
    verdict: pass
    says: staging/r1-bded800a3a11 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-staging
    standIns: []
    evidence: [172]
  - id: install-staging/refused-before-approval
    verdict: pass
    says: "Publishing staging/r1-bded800a3a11 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-bded800a3a11 in the registry
    observed: refused (staging/r1-bded800a3a11 has no approval); the registry answered 404
    step: install-staging
    standIns: []
    evidence: [173, 174]
  - id: install-staging/approved
    verdict: pass
    says: Exactly staging/r1-bded800a3a11 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659 by platform-team
    observed: platform-team approved sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659
    step: install-staging
    standIns: []
    evidence: [175]
  - id: install-staging/published
    verdict: pass
    says: Once approved, staging/r1-bded800a3a11 is published as an OCI artifact.
    expected: the registry has sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    observed: the registry has registry.fleetproof.svc:5000/revisions/staging@sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    step: install-staging
    standIns: []
    evidence: [176, 179]
  - id: install-staging/applied
    verdict: pass
    says: staging/r1-bded800a3a11 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-staging as in sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    observed: pulled intact; ClusterProfile addon-staging is as planned
    step: install-staging
    standIns: []
    evidence: [180, 181, 182]
  - id: install-staging/selects
    verdict: pass
    says: Sveltos matches staging/r1-bded800a3a11 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install-staging
    standIns: [heartbeat]
    evidence: [196]
  - id: install-staging/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: pilot
    standIns: [heartbeat]
    evidence: [258]
  - id: install-staging/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r1-8f5b040f76e9, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-staging
    cluster: pilot
    standIns: [node-agent]
    evidence: [147, 151, 152, 153, 258]
  - id: install-staging/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-staging
    cluster: pilot
    standIns: []
    evidence: [133, 258]
  - id: install-staging/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for staging/r1-bded800a3a11.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-staging
    cluster: staging
    standIns: [heartbeat]
    evidence: [255]
  - id: install-staging/release/staging
    verdict: pass
    says: staging has the Helm releases of staging/r1-bded800a3a11, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-staging
    cluster: staging
    standIns: []
    evidence: [171, 230, 261]
  - id: install-staging/available/staging
    verdict: pass
    says: The workloads of staging/r1-bded800a3a11 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-staging
    cluster: staging
    standIns: [node-agent]
    evidence: [239, 243, 244, 245]
  - id: install-staging/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-staging
    cluster: staging
    standIns: [drift-agent]
    evidence: [230]
  - id: install-staging/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [257]
  - id: install-staging/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [259]
  - id: install-staging/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-staging
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: install-staging/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-staging
    cluster: staging
    standIns: []
    evidence: [32]
  - id: install-production/checks
    verdict: pass
    says: production/r1-440e983fdf3e passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-production
    standIns: []
    evidence: [265]
  - id: install-production/refused-before-approval
    verdict: pass
    says: "Publishing production/r1-440e983fdf3e is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-440e983fdf3e in the registry
    observed: refused (production/r1-440e983fdf3e has no approval); the registry answered 404
    step: install-production
    standIns: []
    evidence: [266, 267]
  - id: install-production/approved
    verdict: pass
    says: Exactly production/r1-440e983fdf3e is approved, by a declared approver, before it is published.
    expected: an approval of sha256:440e983fdf3eba2cd3ea61a67b2693f20abaf93b29af044fff7065718c201620 by release-managers
    observed: release-managers approved sha256:440e983fdf3eba2cd3ea61a67b2693f20abaf93b29af044fff7065718c201620
    step: install-production
    standIns: []
    evidence: [268]
  - id: install-production/published
    verdict: pass
    says: Once approved, production/r1-440e983fdf3e is published as an OCI artifact.
    expected: the registry has sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
    observed: the registry has registry.fleetproof.svc:5000/revisions/production@sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
    step: install-production
    standIns: []
    evidence: [269, 270]
  - id: install-production/applied
    verdict: pass
    says: production/r1-440e983fdf3e is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-production as in sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
    observed: pulled intact; ClusterProfile addon-production is as planned
    step: install-production
    standIns: []
    evidence: [271, 272, 273]
  - id: install-production/selects
    verdict: pass
    says: Sveltos matches production/r1-440e983fdf3e with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: install-production
    standIns: [heartbeat]
    evidence: [295]
  - id: install-production/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-production
    cluster: pilot
    standIns: [heartbeat]
    evidence: [420]
  - id: install-production/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r1-8f5b040f76e9, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: pilot
    standIns: [node-agent]
    evidence: [147, 151, 152, 153, 420]
  - id: install-production/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-production
    cluster: pilot
    standIns: []
    evidence: [133, 420]
  - id: install-production/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-production
    cluster: staging
    standIns: [heartbeat]
    evidence: [419]
  - id: install-production/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of staging/r1-bded800a3a11, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: staging
    standIns: [node-agent]
    evidence: [239, 243, 244, 245, 419]
  - id: install-production/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-production
    cluster: staging
    standIns: []
    evidence: [230, 419]
  - id: install-production/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for production/r1-440e983fdf3e.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash b3f376f7e862a34a
    step: install-production
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [409]
  - id: install-production/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of production/r1-440e983fdf3e, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2, background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-production
    cluster: prod-a
    standIns: []
    evidence: [264, 328, 422]
  - id: install-production/available/prod-a
    verdict: pass
    says: The workloads of production/r1-440e983fdf3e are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: prod-a
    standIns: [node-agent]
    evidence: [339, 340, 343, 344]
  - id: install-production/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-production
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [328]
  - id: install-production/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for production/r1-440e983fdf3e.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash b3f376f7e862a34a
    step: install-production
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [415]
  - id: install-production/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of production/r1-440e983fdf3e, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2, background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-production
    cluster: prod-b
    standIns: []
    evidence: [264, 384, 422]
  - id: install-production/available/prod-b
    verdict: pass
    says: The workloads of production/r1-440e983fdf3e are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: prod-b
    standIns: [node-agent]
    evidence: [401, 402, 404, 405]
  - id: install-production/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-production
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [384]
  - id: install-production/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: install-production/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: staging
    standIns: []
    evidence: [32]
  - id: install-production/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: install-production/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: baseline/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r1-8f5b040f76e9
    observed: pilot/r1-8f5b040f76e9, Provisioned and available
    step: baseline
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 153, 161]
  - id: baseline/value/pilot
    verdict: pass
    says: background.replicas has its planned value on pilot, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: pilot
    standIns: []
    evidence: [133, 153]
  - id: baseline/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: baseline
    cluster: pilot
    standIns: [heartbeat]
    evidence: []
  - id: baseline/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: production/r1-440e983fdf3e
    observed: production/r1-440e983fdf3e, Provisioned and available
    step: baseline
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [339, 340, 343, 344, 409]
  - id: baseline/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-a
    standIns: []
    evidence: [328, 340]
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
    expected: production/r1-440e983fdf3e
    observed: production/r1-440e983fdf3e, Provisioned and available
    step: baseline
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [401, 402, 404, 405, 415]
  - id: baseline/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-b
    standIns: []
    evidence: [384, 401]
  - id: baseline/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: baseline
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: baseline/revision/staging
    verdict: pass
    says: staging has exactly the planned revisions, and is healthy.
    expected: staging/r1-bded800a3a11
    observed: staging/r1-bded800a3a11, Provisioned and available
    step: baseline
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [239, 243, 244, 245, 255]
  - id: baseline/value/staging
    verdict: pass
    says: background.replicas has its planned value on staging, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: baseline
    cluster: staging
    standIns: []
    evidence: [230, 239]
  - id: baseline/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: baseline
    cluster: staging
    standIns: [heartbeat]
    evidence: []
  - id: baseline/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "4 clusters: pilot on pilot/r1-8f5b040f76e9; prod-a, prod-b on production/r1-440e983fdf3e; staging on staging/r1-bded800a3a11"
    observed: "4 clusters: pilot on pilot/r1-8f5b040f76e9; prod-a, prod-b on production/r1-440e983fdf3e; staging on staging/r1-bded800a3a11"
    step: baseline
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 153, 161, 239, 243, 244, 245, 255, 339, 340, 343, 344, 401, 402, 404, 405, 409, 415]
  - id: baseline/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: baseline/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: staging
    standIns: []
    evidence: [32]
  - id: baseline/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: baseline/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: wave-1/checks
    verdict: pass
    says: pilot/r2-0ee5efa1fe71 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-1
    standIns: []
    evidence: [437]
  - id: wave-1/changes-only
    verdict: pass
    says: pilot/r2-0ee5efa1fe71 differs from pilot/r1-8f5b040f76e9 only where the scenario says.
    expected: changes at spec.helmCharts[0].values.background.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.background.replicas
    step: wave-1
    standIns: []
    evidence: [437]
  - id: wave-1/refused-before-approval
    verdict: pass
    says: "Publishing pilot/r2-0ee5efa1fe71 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-0ee5efa1fe71 in the registry
    observed: refused (pilot/r2-0ee5efa1fe71 has no approval); the registry answered 404
    step: wave-1
    standIns: []
    evidence: [438, 439]
  - id: wave-1/needs-own-approval
    verdict: pass
    says: The approval of pilot/r1-8f5b040f76e9 does not cover pilot/r2-0ee5efa1fe71.
    expected: a refusal while pilot/r1-8f5b040f76e9 stands approved
    observed: refused, although pilot/r1-8f5b040f76e9 was approved
    step: wave-1
    standIns: []
    evidence: [78, 438]
  - id: wave-1/approved
    verdict: pass
    says: Exactly pilot/r2-0ee5efa1fe71 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:0ee5efa1fe711f08341c38341d46e7d9f0b7a67dec628e647e79387a8436eb85 by platform-team
    observed: platform-team approved sha256:0ee5efa1fe711f08341c38341d46e7d9f0b7a67dec628e647e79387a8436eb85
    step: wave-1
    standIns: []
    evidence: [440]
  - id: wave-1/published
    verdict: pass
    says: Once approved, pilot/r2-0ee5efa1fe71 is published as an OCI artifact.
    expected: the registry has sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
    observed: the registry has registry.fleetproof.svc:5000/revisions/pilot@sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
    step: wave-1
    standIns: []
    evidence: [441, 442]
  - id: wave-1/new-digest
    verdict: pass
    says: pilot/r2-0ee5efa1fe71 is published at another digest than pilot/r1-8f5b040f76e9.
    expected: not sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
    observed: sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
    step: wave-1
    standIns: []
    evidence: [79, 441]
  - id: wave-1/applied
    verdict: pass
    says: pilot/r2-0ee5efa1fe71 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-pilot as in sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
    observed: pulled intact; ClusterProfile addon-pilot is as planned
    step: wave-1
    standIns: []
    evidence: [443, 444, 445]
  - id: wave-1/selects
    verdict: pass
    says: Sveltos matches pilot/r2-0ee5efa1fe71 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: wave-1
    standIns: [heartbeat]
    evidence: [444]
  - id: wave-1/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for pilot/r2-0ee5efa1fe71.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: wave-1
    cluster: pilot
    standIns: [heartbeat]
    evidence: [482]
  - id: wave-1/release/pilot
    verdict: pass
    says: pilot has the Helm releases of pilot/r2-0ee5efa1fe71, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-1
    cluster: pilot
    standIns: []
    evidence: [436, 473, 494]
  - id: wave-1/available/pilot
    verdict: pass
    says: The workloads of pilot/r2-0ee5efa1fe71 are available on pilot.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-1
    cluster: pilot
    standIns: [node-agent]
    evidence: [147, 151, 152, 476]
  - id: wave-1/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-1
    cluster: pilot
    standIns: [drift-agent]
    evidence: [473]
  - id: wave-1/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: staging
    standIns: [heartbeat]
    evidence: [491]
  - id: wave-1/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of staging/r1-bded800a3a11, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-1
    cluster: staging
    standIns: [node-agent]
    evidence: [239, 243, 244, 245, 491]
  - id: wave-1/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-1
    cluster: staging
    standIns: []
    evidence: [230, 491]
  - id: wave-1/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [492]
  - id: wave-1/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of production/r1-440e983fdf3e, with every workload available at every moment
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-1
    cluster: prod-a
    standIns: [node-agent]
    evidence: [339, 340, 343, 344, 492]
  - id: wave-1/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-1
    cluster: prod-a
    standIns: []
    evidence: [328, 492]
  - id: wave-1/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [493]
  - id: wave-1/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of production/r1-440e983fdf3e, with every workload available at every moment
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-1
    cluster: prod-b
    standIns: [node-agent]
    evidence: [401, 402, 404, 405, 493]
  - id: wave-1/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-1
    cluster: prod-b
    standIns: []
    evidence: [384, 493]
  - id: wave-1/gate
    verdict: pass
    says: The targets of wave-1 pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: wave-1
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 476, 482, 488, 490]
  - id: wave-1/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: wave-1/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: staging
    standIns: []
    evidence: [32]
  - id: wave-1/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: wave-1/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: after-wave-1/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r2-0ee5efa1fe71
    observed: pilot/r2-0ee5efa1fe71, Provisioned and available
    step: after-wave-1
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 476, 482]
  - id: after-wave-1/value/pilot
    verdict: pass
    says: background.replicas has its planned value on pilot, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-1
    cluster: pilot
    standIns: []
    evidence: [473, 476]
  - id: after-wave-1/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-1
    cluster: pilot
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-1/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: production/r1-440e983fdf3e
    observed: production/r1-440e983fdf3e, Provisioned and available
    step: after-wave-1
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [339, 340, 343, 344, 409]
  - id: after-wave-1/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: after-wave-1
    cluster: prod-a
    standIns: []
    evidence: [328, 340]
  - id: after-wave-1/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-1
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-1/revision/prod-b
    verdict: pass
    says: prod-b has exactly the planned revisions, and is healthy.
    expected: production/r1-440e983fdf3e
    observed: production/r1-440e983fdf3e, Provisioned and available
    step: after-wave-1
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [401, 402, 404, 405, 415]
  - id: after-wave-1/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: after-wave-1
    cluster: prod-b
    standIns: []
    evidence: [384, 401]
  - id: after-wave-1/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-1
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-1/revision/staging
    verdict: pass
    says: staging has exactly the planned revisions, and is healthy.
    expected: staging/r1-bded800a3a11
    observed: staging/r1-bded800a3a11, Provisioned and available
    step: after-wave-1
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [239, 243, 244, 245, 255]
  - id: after-wave-1/value/staging
    verdict: pass
    says: background.replicas has its planned value on staging, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: after-wave-1
    cluster: staging
    standIns: []
    evidence: [230, 239]
  - id: after-wave-1/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-1
    cluster: staging
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-1/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "4 clusters: pilot on pilot/r2-0ee5efa1fe71; prod-a, prod-b on production/r1-440e983fdf3e; staging on staging/r1-bded800a3a11"
    observed: "4 clusters: pilot on pilot/r2-0ee5efa1fe71; prod-a, prod-b on production/r1-440e983fdf3e; staging on staging/r1-bded800a3a11"
    step: after-wave-1
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 239, 243, 244, 245, 255, 339, 340, 343, 344, 401, 402, 404, 405, 409, 415, 476, 482]
  - id: after-wave-1/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-1
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: after-wave-1/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-1
    cluster: staging
    standIns: []
    evidence: [32]
  - id: after-wave-1/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-1
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: after-wave-1/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-1
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: wave-2/checks
    verdict: pass
    says: staging/r2-500ed1c72b01 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-2
    standIns: []
    evidence: [509]
  - id: wave-2/changes-only
    verdict: pass
    says: staging/r2-500ed1c72b01 differs from staging/r1-bded800a3a11 only where the scenario says.
    expected: changes at spec.helmCharts[0].values.background.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.background.replicas
    step: wave-2
    standIns: []
    evidence: [509]
  - id: wave-2/refused-before-approval
    verdict: pass
    says: "Publishing staging/r2-500ed1c72b01 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-500ed1c72b01 in the registry
    observed: refused (staging/r2-500ed1c72b01 has no approval); the registry answered 404
    step: wave-2
    standIns: []
    evidence: [510, 511]
  - id: wave-2/needs-own-approval
    verdict: pass
    says: The approval of staging/r1-bded800a3a11 does not cover staging/r2-500ed1c72b01.
    expected: a refusal while staging/r1-bded800a3a11 stands approved
    observed: refused, although staging/r1-bded800a3a11 was approved
    step: wave-2
    standIns: []
    evidence: [175, 510]
  - id: wave-2/approved
    verdict: pass
    says: Exactly staging/r2-500ed1c72b01 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265 by platform-team
    observed: platform-team approved sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265
    step: wave-2
    standIns: []
    evidence: [512]
  - id: wave-2/published
    verdict: pass
    says: Once approved, staging/r2-500ed1c72b01 is published as an OCI artifact.
    expected: the registry has sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    observed: the registry has registry.fleetproof.svc:5000/revisions/staging@sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    step: wave-2
    standIns: []
    evidence: [513, 514]
  - id: wave-2/new-digest
    verdict: pass
    says: staging/r2-500ed1c72b01 is published at another digest than staging/r1-bded800a3a11.
    expected: not sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    observed: sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    step: wave-2
    standIns: []
    evidence: [176, 513]
  - id: wave-2/applied
    verdict: pass
    says: staging/r2-500ed1c72b01 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-staging as in sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    observed: pulled intact; ClusterProfile addon-staging is as planned
    step: wave-2
    standIns: []
    evidence: [515, 516, 517]
  - id: wave-2/selects
    verdict: pass
    says: Sveltos matches staging/r2-500ed1c72b01 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: wave-2
    standIns: [heartbeat]
    evidence: [516]
  - id: wave-2/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: pilot
    standIns: [heartbeat]
    evidence: [562]
  - id: wave-2/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r2-0ee5efa1fe71, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-2
    cluster: pilot
    standIns: [node-agent]
    evidence: [147, 151, 152, 476, 562]
  - id: wave-2/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-2
    cluster: pilot
    standIns: []
    evidence: [473, 562]
  - id: wave-2/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for staging/r2-500ed1c72b01.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: wave-2
    cluster: staging
    standIns: [heartbeat]
    evidence: [554]
  - id: wave-2/release/staging
    verdict: pass
    says: staging has the Helm releases of staging/r2-500ed1c72b01, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: staging
    standIns: []
    evidence: [508, 547, 566]
  - id: wave-2/available/staging
    verdict: pass
    says: The workloads of staging/r2-500ed1c72b01 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-2
    cluster: staging
    standIns: [node-agent]
    evidence: [243, 244, 245, 546]
  - id: wave-2/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: staging
    standIns: [drift-agent]
    evidence: [547]
  - id: wave-2/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [564]
  - id: wave-2/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of production/r1-440e983fdf3e, with every workload available at every moment
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-2
    cluster: prod-a
    standIns: [node-agent]
    evidence: [339, 340, 343, 344, 564]
  - id: wave-2/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-2
    cluster: prod-a
    standIns: []
    evidence: [328, 564]
  - id: wave-2/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [565]
  - id: wave-2/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of production/r1-440e983fdf3e, with every workload available at every moment
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-2
    cluster: prod-b
    standIns: [node-agent]
    evidence: [401, 402, 404, 405, 565]
  - id: wave-2/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: wave-2
    cluster: prod-b
    standIns: []
    evidence: [384, 565]
  - id: wave-2/gate
    verdict: pass
    says: The targets of wave-2 pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: wave-2
    standIns: [heartbeat, node-agent]
    evidence: [243, 244, 245, 546, 554, 560, 563]
  - id: wave-2/unlocked
    verdict: pass
    says: The approval of staging/r2-500ed1c72b01 follows the evidence that unlocked it.
    expected: first the gate of wave-1 opened, then the approval
    observed: the gate of wave-1 opened, and then platform-team approved
    step: wave-2
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 476, 482, 488, 490, 495, 512]
  - id: wave-2/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: wave-2/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: staging
    standIns: []
    evidence: [32]
  - id: wave-2/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: wave-2/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: after-wave-2/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r2-0ee5efa1fe71
    observed: pilot/r2-0ee5efa1fe71, Provisioned and available
    step: after-wave-2
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 476, 482]
  - id: after-wave-2/value/pilot
    verdict: pass
    says: background.replicas has its planned value on pilot, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-2
    cluster: pilot
    standIns: []
    evidence: [473, 476]
  - id: after-wave-2/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-2
    cluster: pilot
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-2/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: production/r1-440e983fdf3e
    observed: production/r1-440e983fdf3e, Provisioned and available
    step: after-wave-2
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [339, 340, 343, 344, 409]
  - id: after-wave-2/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: after-wave-2
    cluster: prod-a
    standIns: []
    evidence: [328, 340]
  - id: after-wave-2/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-2
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-2/revision/prod-b
    verdict: pass
    says: prod-b has exactly the planned revisions, and is healthy.
    expected: production/r1-440e983fdf3e
    observed: production/r1-440e983fdf3e, Provisioned and available
    step: after-wave-2
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [401, 402, 404, 405, 415]
  - id: after-wave-2/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=1
    observed: background.replicas=1; spec.replicas=1
    step: after-wave-2
    cluster: prod-b
    standIns: []
    evidence: [384, 401]
  - id: after-wave-2/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-2
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-2/revision/staging
    verdict: pass
    says: staging has exactly the planned revisions, and is healthy.
    expected: staging/r2-500ed1c72b01
    observed: staging/r2-500ed1c72b01, Provisioned and available
    step: after-wave-2
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [243, 244, 245, 546, 554]
  - id: after-wave-2/value/staging
    verdict: pass
    says: background.replicas has its planned value on staging, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-2
    cluster: staging
    standIns: []
    evidence: [546, 547]
  - id: after-wave-2/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-2
    cluster: staging
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-2/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "4 clusters: pilot on pilot/r2-0ee5efa1fe71; prod-a, prod-b on production/r1-440e983fdf3e; staging on staging/r2-500ed1c72b01"
    observed: "4 clusters: pilot on pilot/r2-0ee5efa1fe71; prod-a, prod-b on production/r1-440e983fdf3e; staging on staging/r2-500ed1c72b01"
    step: after-wave-2
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 243, 244, 245, 339, 340, 343, 344, 401, 402, 404, 405, 409, 415, 476, 482, 546, 554]
  - id: after-wave-2/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-2
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: after-wave-2/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-2
    cluster: staging
    standIns: []
    evidence: [32]
  - id: after-wave-2/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-2
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: after-wave-2/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-2
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: wave-3/checks
    verdict: pass
    says: production/r2-65884e543702 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-3
    standIns: []
    evidence: [581]
  - id: wave-3/changes-only
    verdict: pass
    says: production/r2-65884e543702 differs from production/r1-440e983fdf3e only where the scenario says.
    expected: changes at spec.helmCharts[0].values.background.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.background.replicas
    step: wave-3
    standIns: []
    evidence: [581]
  - id: wave-3/refused-before-approval
    verdict: pass
    says: "Publishing production/r2-65884e543702 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-65884e543702 in the registry
    observed: refused (production/r2-65884e543702 has no approval); the registry answered 404
    step: wave-3
    standIns: []
    evidence: [582, 583]
  - id: wave-3/needs-own-approval
    verdict: pass
    says: The approval of production/r1-440e983fdf3e does not cover production/r2-65884e543702.
    expected: a refusal while production/r1-440e983fdf3e stands approved
    observed: refused, although production/r1-440e983fdf3e was approved
    step: wave-3
    standIns: []
    evidence: [268, 582]
  - id: wave-3/approved
    verdict: pass
    says: Exactly production/r2-65884e543702 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:65884e543702c8f5b6a5fdbf3af2ce113113500908901854fd5b6bcd87634cf2 by release-managers
    observed: release-managers approved sha256:65884e543702c8f5b6a5fdbf3af2ce113113500908901854fd5b6bcd87634cf2
    step: wave-3
    standIns: []
    evidence: [584]
  - id: wave-3/published
    verdict: pass
    says: Once approved, production/r2-65884e543702 is published as an OCI artifact.
    expected: the registry has sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
    observed: the registry has registry.fleetproof.svc:5000/revisions/production@sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
    step: wave-3
    standIns: []
    evidence: [585, 586]
  - id: wave-3/new-digest
    verdict: pass
    says: production/r2-65884e543702 is published at another digest than production/r1-440e983fdf3e.
    expected: not sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
    observed: sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
    step: wave-3
    standIns: []
    evidence: [269, 585]
  - id: wave-3/applied
    verdict: pass
    says: production/r2-65884e543702 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-production as in sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
    observed: pulled intact; ClusterProfile addon-production is as planned
    step: wave-3
    standIns: []
    evidence: [587, 589, 590]
  - id: wave-3/selects
    verdict: pass
    says: Sveltos matches production/r2-65884e543702 with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: wave-3
    standIns: [heartbeat]
    evidence: [590]
  - id: wave-3/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: pilot
    standIns: [heartbeat]
    evidence: [693]
  - id: wave-3/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r2-0ee5efa1fe71, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-3
    cluster: pilot
    standIns: [node-agent]
    evidence: [147, 151, 152, 476, 693]
  - id: wave-3/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: pilot
    standIns: []
    evidence: [473, 693]
  - id: wave-3/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: staging
    standIns: [heartbeat]
    evidence: [690]
  - id: wave-3/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of staging/r2-500ed1c72b01, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-3
    cluster: staging
    standIns: [node-agent]
    evidence: [243, 244, 245, 546, 690]
  - id: wave-3/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: wave-3
    cluster: staging
    standIns: []
    evidence: [547, 690]
  - id: wave-3/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for production/r2-65884e543702.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 1b8f83fd0b1f6a9f
    step: wave-3
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [656]
  - id: wave-3/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of production/r2-65884e543702, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2, background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: prod-a
    standIns: []
    evidence: [580, 638, 694]
  - id: wave-3/available/prod-a
    verdict: pass
    says: The workloads of production/r2-65884e543702 are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-3
    cluster: prod-a
    standIns: [node-agent]
    evidence: [339, 343, 344, 645]
  - id: wave-3/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [638]
  - id: wave-3/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for production/r2-65884e543702.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 1b8f83fd0b1f6a9f
    step: wave-3
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [682]
  - id: wave-3/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of production/r2-65884e543702, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2, background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: wave-3
    cluster: prod-b
    standIns: []
    evidence: [580, 675, 694]
  - id: wave-3/available/prod-b
    verdict: pass
    says: The workloads of production/r2-65884e543702 are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: wave-3
    cluster: prod-b
    standIns: [node-agent]
    evidence: [402, 404, 405, 641]
  - id: wave-3/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: wave-3
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [647, 675]
  - id: wave-3/gate
    verdict: pass
    says: The targets of wave-3 pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "2 of 2 passed"
    step: wave-3
    standIns: [heartbeat, node-agent]
    evidence: [339, 343, 344, 402, 404, 405, 641, 645, 656, 682, 688, 691, 692]
  - id: wave-3/unlocked
    verdict: pass
    says: The approval of production/r2-65884e543702 follows the evidence that unlocked it.
    expected: first the gate of wave-2 opened, then the approval
    observed: the gate of wave-2 opened, and then release-managers approved
    step: wave-3
    standIns: [heartbeat, node-agent]
    evidence: [243, 244, 245, 546, 554, 560, 563, 567, 584]
  - id: wave-3/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: wave-3/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: staging
    standIns: []
    evidence: [32]
  - id: wave-3/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: wave-3/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: prod-b
    standIns: []
    evidence: [36]
  - id: after-wave-3/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r2-0ee5efa1fe71
    observed: pilot/r2-0ee5efa1fe71, Provisioned and available
    step: after-wave-3
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 476, 482]
  - id: after-wave-3/value/pilot
    verdict: pass
    says: background.replicas has its planned value on pilot, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: pilot
    standIns: []
    evidence: [473, 476]
  - id: after-wave-3/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-3
    cluster: pilot
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-3/revision/prod-a
    verdict: pass
    says: prod-a has exactly the planned revisions, and is healthy.
    expected: production/r2-65884e543702
    observed: production/r2-65884e543702, Provisioned and available
    step: after-wave-3
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [339, 343, 344, 645, 656]
  - id: after-wave-3/value/prod-a
    verdict: pass
    says: background.replicas has its planned value on prod-a, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: prod-a
    standIns: []
    evidence: [638, 645]
  - id: after-wave-3/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-3
    cluster: prod-a
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-3/revision/prod-b
    verdict: pass
    says: prod-b has exactly the planned revisions, and is healthy.
    expected: production/r2-65884e543702
    observed: production/r2-65884e543702, Provisioned and available
    step: after-wave-3
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [402, 404, 405, 641, 682]
  - id: after-wave-3/value/prod-b
    verdict: pass
    says: background.replicas has its planned value on prod-b, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: prod-b
    standIns: []
    evidence: [641, 675]
  - id: after-wave-3/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-3
    cluster: prod-b
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-3/revision/staging
    verdict: pass
    says: staging has exactly the planned revisions, and is healthy.
    expected: staging/r2-500ed1c72b01
    observed: staging/r2-500ed1c72b01, Provisioned and available
    step: after-wave-3
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [243, 244, 245, 546, 554]
  - id: after-wave-3/value/staging
    verdict: pass
    says: background.replicas has its planned value on staging, in the Helm release and in Deployment addon/background.
    expected: background.replicas=2
    observed: background.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: staging
    standIns: []
    evidence: [546, 547]
  - id: after-wave-3/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos since the step before
    observed: no write by Sveltos in the audit log
    step: after-wave-3
    cluster: staging
    standIns: [heartbeat]
    evidence: []
  - id: after-wave-3/accounted
    verdict: pass
    says: Every cluster is accounted for, and no record selects a cluster outside the plan.
    expected: "4 clusters: pilot on pilot/r2-0ee5efa1fe71; prod-a, prod-b on production/r2-65884e543702; staging on staging/r2-500ed1c72b01"
    observed: "4 clusters: pilot on pilot/r2-0ee5efa1fe71; prod-a, prod-b on production/r2-65884e543702; staging on staging/r2-500ed1c72b01"
    step: after-wave-3
    standIns: [heartbeat, node-agent]
    evidence: [147, 151, 152, 243, 244, 245, 339, 343, 344, 402, 404, 405, 476, 482, 546, 554, 641, 645, 656, 682]
  - id: after-wave-3/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-3
    cluster: pilot
    standIns: []
    evidence: [30]
  - id: after-wave-3/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-3
    cluster: staging
    standIns: []
    evidence: [32]
  - id: after-wave-3/nothing-destroyed/prod-a
    verdict: pass
    says: Nothing on prod-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-3
    cluster: prod-a
    standIns: []
    evidence: [34]
  - id: after-wave-3/nothing-destroyed/prod-b
    verdict: pass
    says: Nothing on prod-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-3
    cluster: prod-b
    standIns: []
    evidence: [36]

matrix:
  - {checkpoint: baseline, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r1-8f5b040f76e9, expectedValue: background.replicas=1, observed: "r1-8f5b040f76e9, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r1-bded800a3a11, expectedValue: background.replicas=1, observed: "r1-bded800a3a11, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r1-440e983fdf3e, expectedValue: background.replicas=1, observed: "r1-440e983fdf3e, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r1-440e983fdf3e, expectedValue: background.replicas=1, observed: "r1-440e983fdf3e, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: after-wave-1, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r2-0ee5efa1fe71, expectedValue: background.replicas=2, observed: "r2-0ee5efa1fe71, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: after-wave-1, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r1-bded800a3a11, expectedValue: background.replicas=1, observed: "r1-bded800a3a11, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: after-wave-1, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r1-440e983fdf3e, expectedValue: background.replicas=1, observed: "r1-440e983fdf3e, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: after-wave-1, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r1-440e983fdf3e, expectedValue: background.replicas=1, observed: "r1-440e983fdf3e, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: after-wave-2, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r2-0ee5efa1fe71, expectedValue: background.replicas=2, observed: "r2-0ee5efa1fe71, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: after-wave-2, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r2-500ed1c72b01, expectedValue: background.replicas=2, observed: "r2-500ed1c72b01, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: after-wave-2, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r1-440e983fdf3e, expectedValue: background.replicas=1, observed: "r1-440e983fdf3e, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: after-wave-2, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r1-440e983fdf3e, expectedValue: background.replicas=1, observed: "r1-440e983fdf3e, Provisioned; background.replicas=1", verdict: pass}
  - {checkpoint: after-wave-3, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r2-0ee5efa1fe71, expectedValue: background.replicas=2, observed: "r2-0ee5efa1fe71, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: after-wave-3, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r2-500ed1c72b01, expectedValue: background.replicas=2, observed: "r2-500ed1c72b01, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: after-wave-3, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r2-65884e543702, expectedValue: background.replicas=2, observed: "r2-65884e543702, Provisioned; background.replicas=2", verdict: pass}
  - {checkpoint: after-wave-3, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r2-65884e543702, expectedValue: background.replicas=2, observed: "r2-65884e543702, Provisioned; background.replicas=2", verdict: pass}

changes:
  - step: install-pilot
    clusters:
      - pilot
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: install-staging
    clusters:
      - staging
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: install-production
    clusters:
      - prod-a
      - prod-b
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: wave-1
    clusters:
      - pilot
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: wave-2
    clusters:
      - staging
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: wave-3
    clusters:
      - prod-a
      - prod-b
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}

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
  size: 4
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: pilot, labels: {environment: pilot}, audited: true}
    - {name: staging, labels: {environment: staging}, audited: true}
    - {name: prod-a, labels: {environment: production}, audited: true}
    - {name: prod-b, labels: {environment: production}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: pilot
    base: "../manifests/environments/addon.yaml"
    variant:
      set:
        metadata.name: addon-pilot
        spec.clusterSelector.matchLabels.environment: pilot
    revisions:
      - name: r1-8f5b040f76e9
        digest: sha256:8f5b040f76e9865a0484595dd445d833578ffceec7851b2e6ed42a13282f1841
        ociDigest: sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
        file: "../manifests/environments/addon.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: pilot/r1-8f5b040f76e9 has no approval
            step: install-pilot
            atMs: 29518
            evidence: 76
        approvals:
          - digest: sha256:8f5b040f76e9865a0484595dd445d833578ffceec7851b2e6ed42a13282f1841
            by: platform-team
            step: install-pilot
            atMs: 29609
            evidence: 78
        published:
          - ociDigest: sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
            reference: registry.fleetproof.svc:5000/revisions/pilot@sha256:e6a830c9e15a19411b869f99cb408b02cfecc4d30686d9c3f76041bd694b0d95
            step: install-pilot
            atMs: 29709
            evidence: 79
      - name: r2-0ee5efa1fe71
        digest: sha256:0ee5efa1fe711f08341c38341d46e7d9f0b7a67dec628e647e79387a8436eb85
        ociDigest: sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
        change: second-replica
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: pilot/r2-0ee5efa1fe71 has no approval
            step: wave-1
            atMs: 105923
            evidence: 438
        approvals:
          - digest: sha256:0ee5efa1fe711f08341c38341d46e7d9f0b7a67dec628e647e79387a8436eb85
            by: platform-team
            reason: Try a second background replica
            step: wave-1
            atMs: 106696
            evidence: 440
        published:
          - ociDigest: sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
            reference: registry.fleetproof.svc:5000/revisions/pilot@sha256:c02a1eb03fac34ab9487f3a6dd80cd706c137f0f5c53cfdc5950c3d60689e9f1
            step: wave-1
            atMs: 107948
            evidence: 441
    promotions:
      - revision: r1-8f5b040f76e9
        file: "../manifests/environments/addon.yaml"
        step: install-pilot
        atMs: 29774
        evidence: 82
      - revision: r2-0ee5efa1fe71
        change: second-replica
        step: wave-1
        atMs: 108544
        evidence: 445
  - name: staging
    base: "../manifests/environments/addon.yaml"
    variant:
      set:
        metadata.name: addon-staging
        spec.clusterSelector.matchLabels.environment: staging
    revisions:
      - name: r1-bded800a3a11
        digest: sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659
        ociDigest: sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
        file: "../manifests/environments/addon.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: staging/r1-bded800a3a11 has no approval
            step: install-staging
            atMs: 44380
            evidence: 173
        approvals:
          - digest: sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659
            by: platform-team
            step: install-staging
            atMs: 44582
            evidence: 175
        published:
          - ociDigest: sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
            reference: registry.fleetproof.svc:5000/revisions/staging@sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
            step: install-staging
            atMs: 48365
            evidence: 176
      - name: r2-500ed1c72b01
        digest: sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265
        ociDigest: sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
        change: second-replica
        promotedFrom: pilot/r2-0ee5efa1fe71
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: staging/r2-500ed1c72b01 has no approval
            step: wave-2
            atMs: 124947
            evidence: 510
        approvals:
          - digest: sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265
            by: platform-team
            reason: The pilot passed its gate
            step: wave-2
            atMs: 125026
            evidence: 512
        published:
          - ociDigest: sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
            reference: registry.fleetproof.svc:5000/revisions/staging@sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
            step: wave-2
            atMs: 125230
            evidence: 513
    promotions:
      - revision: r1-bded800a3a11
        file: "../manifests/environments/addon.yaml"
        step: install-staging
        atMs: 51368
        evidence: 181
      - revision: r2-500ed1c72b01
        change: second-replica
        promotedFrom: pilot/r2-0ee5efa1fe71
        step: wave-2
        atMs: 125357
        evidence: 517
  - name: production
    base: "../manifests/environments/addon.yaml"
    variant:
      set:
        metadata.name: addon-production
        spec.clusterSelector.matchLabels.environment: production
      values:
        admission.replicas: 2
    revisions:
      - name: r1-440e983fdf3e
        digest: sha256:440e983fdf3eba2cd3ea61a67b2693f20abaf93b29af044fff7065718c201620
        ociDigest: sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
        file: "../manifests/environments/addon.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: production/r1-440e983fdf3e has no approval
            step: install-production
            atMs: 64721
            evidence: 266
        approvals:
          - digest: sha256:440e983fdf3eba2cd3ea61a67b2693f20abaf93b29af044fff7065718c201620
            by: release-managers
            step: install-production
            atMs: 64871
            evidence: 268
        published:
          - ociDigest: sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
            reference: registry.fleetproof.svc:5000/revisions/production@sha256:e1c1bfa5f1d375efae6b6f15b8dd9e56cea7861e2092ea8656b8941c4759fd85
            step: install-production
            atMs: 66188
            evidence: 269
      - name: r2-65884e543702
        digest: sha256:65884e543702c8f5b6a5fdbf3af2ce113113500908901854fd5b6bcd87634cf2
        ociDigest: sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
        change: second-replica
        promotedFrom: staging/r2-500ed1c72b01
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: production/r2-65884e543702 has no approval
            step: wave-3
            atMs: 140037
            evidence: 582
        approvals:
          - digest: sha256:65884e543702c8f5b6a5fdbf3af2ce113113500908901854fd5b6bcd87634cf2
            by: release-managers
            reason: Staging passed its gate
            step: wave-3
            atMs: 140140
            evidence: 584
        published:
          - ociDigest: sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
            reference: registry.fleetproof.svc:5000/revisions/production@sha256:eb86c0de0460bbd33303530d4430fb89fbaab7b48bed444e339067dc27a7fcfc
            step: wave-3
            atMs: 140468
            evidence: 585
    promotions:
      - revision: r1-440e983fdf3e
        file: "../manifests/environments/addon.yaml"
        step: install-production
        atMs: 67582
        evidence: 272
      - revision: r2-65884e543702
        change: second-replica
        promotedFrom: staging/r2-500ed1c72b01
        step: wave-3
        atMs: 140697
        evidence: 589

phases:
  - {name: prepare, atMs: 0, durationMs: 116}
  - {name: start, atMs: 116, durationMs: 29268}
  - {name: step:install-pilot, atMs: 29384, durationMs: 14771, waitedMs: 10133, quietMs: 1917, stalled: {ms: 371, parts: [fleetproof itself, etcd, registry, kube-apiserver-prod-a, kube-controller-manager-pilot, kube-controller-manager-staging, kube-controller-manager-prod-a, kube-apiserver-management, addon-controller, kube-controller-manager-management, kube-apiserver-prod-b, kube-controller-manager-prod-b, the stand-ins' process]}, outcome: settled}
  - {name: step:install-staging, atMs: 44155, durationMs: 20257, waitedMs: 10239, quietMs: 1834, stalled: {ms: 2050, parts: [kube-apiserver-staging, kube-apiserver-prod-a, kube-apiserver-management, kube-apiserver-prod-b, kube-apiserver-pilot, fleetproof itself, etcd, registry, kube-controller-manager-pilot, kube-controller-manager-staging, kube-controller-manager-prod-a, addon-controller, kube-controller-manager-management, kube-controller-manager-prod-b, the stand-ins' process]}, outcome: settled}
  - {name: step:install-production, atMs: 64412, durationMs: 33166, waitedMs: 26876, quietMs: 0, stalled: {ms: 6114, parts: [fleetproof itself, etcd, registry, kube-apiserver-staging, kube-apiserver-pilot, kube-apiserver-prod-a, kube-controller-manager-pilot, kube-controller-manager-staging, kube-controller-manager-prod-a, kube-apiserver-management, addon-controller, kube-controller-manager-management, kube-apiserver-prod-b, kube-controller-manager-prod-b, the stand-ins' process]}, outcome: settled}
  - {name: step:baseline, atMs: 97578, durationMs: 4075, waitedMs: 24, quietMs: 24, outcome: settled}
  - {name: step:wave-1, atMs: 101653, durationMs: 21524, waitedMs: 13262, quietMs: 31, outcome: settled}
  - {name: step:after-wave-1, atMs: 123177, durationMs: 1567, waitedMs: 6, quietMs: 7, outcome: settled}
  - {name: step:wave-2, atMs: 124744, durationMs: 14674, waitedMs: 13104, quietMs: 14, outcome: settled}
  - {name: step:after-wave-2, atMs: 139418, durationMs: 481, waitedMs: 2, quietMs: 11, outcome: settled}
  - {name: step:wave-3, atMs: 139899, durationMs: 24641, waitedMs: 23177, quietMs: 5, outcome: settled}
  - {name: step:after-wave-3, atMs: 164540, durationMs: 375, waitedMs: 6, quietMs: 10, outcome: settled}
  - {name: teardown, atMs: 164915, durationMs: 426}

timeline:
  - {atMs: 29518, kind: refusal, cluster: management, step: install-pilot, text: publishing pilot/r1-8f5b040f76e9 was refused, evidence: 76}
  - {atMs: 29609, kind: approval, cluster: management, step: install-pilot, text: platform-team approved pilot/r1-8f5b040f76e9, evidence: 78}
  - {atMs: 29709, kind: publication, cluster: management, step: install-pilot, text: pilot/r1-8f5b040f76e9 was published, evidence: 79}
  - {atMs: 29774, kind: delivery, cluster: management, step: install-pilot, text: pilot/r1-8f5b040f76e9 was delivered, evidence: 82}
  - {atMs: 30558, untilMs: 38631, kind: change, cluster: pilot, step: install-pilot, text: "21 writes by Sveltos", evidence: 100}
  - {atMs: 44380, kind: refusal, cluster: management, step: install-staging, text: publishing staging/r1-bded800a3a11 was refused, evidence: 173}
  - {atMs: 44582, kind: approval, cluster: management, step: install-staging, text: platform-team approved staging/r1-bded800a3a11, evidence: 175}
  - {atMs: 48365, kind: publication, cluster: management, step: install-staging, text: staging/r1-bded800a3a11 was published, evidence: 176}
  - {atMs: 51368, kind: delivery, cluster: management, step: install-staging, text: staging/r1-bded800a3a11 was delivered, evidence: 181}
  - {atMs: 52112, untilMs: 61567, kind: change, cluster: staging, step: install-staging, text: "16 writes by Sveltos", evidence: 199}
  - {atMs: 64721, kind: refusal, cluster: management, step: install-production, text: publishing production/r1-440e983fdf3e was refused, evidence: 266}
  - {atMs: 64871, kind: approval, cluster: management, step: install-production, text: release-managers approved production/r1-440e983fdf3e, evidence: 268}
  - {atMs: 66188, kind: publication, cluster: management, step: install-production, text: production/r1-440e983fdf3e was published, evidence: 269}
  - {atMs: 67582, kind: delivery, cluster: management, step: install-production, text: production/r1-440e983fdf3e was delivered, evidence: 272}
  - {atMs: 69105, untilMs: 76724, kind: change, cluster: prod-a, step: install-production, text: "16 writes by Sveltos", evidence: 297}
  - {atMs: 76751, untilMs: 85663, kind: change, cluster: prod-b, step: install-production, text: "16 writes by Sveltos", evidence: 358}
  - {atMs: 105923, kind: refusal, cluster: management, step: wave-1, text: publishing pilot/r2-0ee5efa1fe71 was refused, evidence: 438}
  - {atMs: 106696, kind: approval, cluster: management, step: wave-1, text: platform-team approved pilot/r2-0ee5efa1fe71, evidence: 440}
  - {atMs: 107948, kind: publication, cluster: management, step: wave-1, text: pilot/r2-0ee5efa1fe71 was published, evidence: 441}
  - {atMs: 108544, kind: delivery, cluster: management, step: wave-1, text: pilot/r2-0ee5efa1fe71 was delivered, evidence: 445}
  - {atMs: 108823, untilMs: 112660, kind: change, cluster: pilot, step: wave-1, text: "16 writes by Sveltos", evidence: 452}
  - {atMs: 122429, kind: gate-opened, cluster: management, step: wave-1, text: the gate of wave-1 opened, evidence: 488}
  - {atMs: 124947, kind: refusal, cluster: management, step: wave-2, text: publishing staging/r2-500ed1c72b01 was refused, evidence: 510}
  - {atMs: 125026, kind: approval, cluster: management, step: wave-2, text: platform-team approved staging/r2-500ed1c72b01, evidence: 512}
  - {atMs: 125230, kind: publication, cluster: management, step: wave-2, text: staging/r2-500ed1c72b01 was published, evidence: 513}
  - {atMs: 125357, kind: delivery, cluster: management, step: wave-2, text: staging/r2-500ed1c72b01 was delivered, evidence: 517}
  - {atMs: 126643, untilMs: 128865, kind: change, cluster: staging, step: wave-2, text: "16 writes by Sveltos", evidence: 526}
  - {atMs: 138698, kind: gate-opened, cluster: management, step: wave-2, text: the gate of wave-2 opened, evidence: 560}
  - {atMs: 140037, kind: refusal, cluster: management, step: wave-3, text: publishing production/r2-65884e543702 was refused, evidence: 582}
  - {atMs: 140140, kind: approval, cluster: management, step: wave-3, text: release-managers approved production/r2-65884e543702, evidence: 584}
  - {atMs: 140468, kind: publication, cluster: management, step: wave-3, text: production/r2-65884e543702 was published, evidence: 585}
  - {atMs: 140697, kind: delivery, cluster: management, step: wave-3, text: production/r2-65884e543702 was delivered, evidence: 589}
  - {atMs: 140839, untilMs: 143393, kind: change, cluster: prod-a, step: wave-3, text: "16 writes by Sveltos", evidence: 599}
  - {atMs: 140913, untilMs: 151685, kind: change, cluster: prod-b, step: wave-3, text: "32 writes by Sveltos", evidence: 601}
  - {atMs: 164179, kind: gate-opened, cluster: management, step: wave-3, text: the gate of wave-3 opened, evidence: 688}

evidence:
  records: 708
  files:
    - {path: evidence/plan.json, digest: sha256:9e194e94b2def3ada91a32952b1c3c27adb3019ac3785aac6429c1cef0c385eb}
    - {path: evidence/records.jsonl, digest: sha256:bacb1566e6f68c57866d6cdf5bf21b8cf2288f9313b93c10b9c7e2f26c1233d4}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
