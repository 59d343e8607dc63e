# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "117 of 117 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: pause-on-failure
  description: A quota fails one staging cluster, and the rollout pauses short of production. With the quota gone, it resumes and ends.
  digest: sha256:c5cffa29eeb0ebe3be51d3f5d77904837da5097cccec9c7849866ccb865a4508
  delivery: direct

run:
  id: "20261230-083944-ac99d6"
  startedAt: "2026-12-30T08:39:44.917Z"
  durationMs: 179553
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: install-staging/checks
    verdict: pass
    says: staging/r1-bded800a3a11 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-staging
    standIns: []
    evidence: [67]
  - id: install-staging/refused-before-approval
    verdict: pass
    says: "Publishing staging/r1-bded800a3a11 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-bded800a3a11 in the registry
    observed: refused (staging/r1-bded800a3a11 has no approval); the registry answered 404
    step: install-staging
    standIns: []
    evidence: [68, 69]
  - id: install-staging/approved
    verdict: pass
    says: Exactly staging/r1-bded800a3a11 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659 by platform-team
    observed: platform-team approved sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659
    step: install-staging
    standIns: []
    evidence: [70]
  - id: install-staging/published
    verdict: pass
    says: Once approved, staging/r1-bded800a3a11 is published as an OCI artifact.
    expected: the registry has sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    observed: the registry has registry.fleetproof.svc:5000/revisions/staging@sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    step: install-staging
    standIns: []
    evidence: [71, 72]
  - id: install-staging/applied
    verdict: pass
    says: staging/r1-bded800a3a11 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-staging as in sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    observed: pulled intact; ClusterProfile addon-staging is as planned
    step: install-staging
    standIns: []
    evidence: [73, 74, 75]
  - id: install-staging/selects
    verdict: pass
    says: Sveltos matches staging/r1-bded800a3a11 with the planned clusters, and with no other.
    expected: staging-a, staging-b
    observed: staging-a, staging-b
    step: install-staging
    standIns: [heartbeat]
    evidence: [92]
  - id: install-staging/provisioned/staging-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging-a, for staging/r1-bded800a3a11.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-staging
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [161]
  - id: install-staging/release/staging-a
    verdict: pass
    says: staging-a has the Helm releases of staging/r1-bded800a3a11, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-staging
    cluster: staging-a
    standIns: []
    evidence: [66, 122, 228]
  - id: install-staging/available/staging-a
    verdict: pass
    says: The workloads of staging/r1-bded800a3a11 are available on staging-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-staging
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 151]
  - id: install-staging/settled/staging-a
    verdict: pass
    says: What Sveltos deploys to staging-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-staging
    cluster: staging-a
    standIns: [drift-agent]
    evidence: [122]
  - id: install-staging/provisioned/staging-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging-b, for staging/r1-bded800a3a11.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-staging
    cluster: staging-b
    standIns: [heartbeat]
    evidence: [222]
  - id: install-staging/release/staging-b
    verdict: pass
    says: staging-b has the Helm releases of staging/r1-bded800a3a11, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install-staging
    cluster: staging-b
    standIns: []
    evidence: [66, 194, 228]
  - id: install-staging/available/staging-b
    verdict: pass
    says: The workloads of staging/r1-bded800a3a11 are available on staging-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-staging
    cluster: staging-b
    standIns: [node-agent]
    evidence: [208, 209, 210, 211]
  - id: install-staging/settled/staging-b
    verdict: pass
    says: What Sveltos deploys to staging-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install-staging
    cluster: staging-b
    standIns: [drift-agent]
    evidence: [194]
  - id: install-staging/untouched/prod
    verdict: pass
    says: Sveltos writes nothing to prod during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: prod
    standIns: [heartbeat]
    evidence: [225]
  - id: install-staging/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-staging
    cluster: staging-a
    standIns: []
    evidence: [33]
  - id: install-staging/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-staging
    cluster: staging-b
    standIns: []
    evidence: [50]
  - id: install-production/checks
    verdict: pass
    says: production/r1-7b17de47c20f passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-production
    standIns: []
    evidence: [232]
  - id: install-production/refused-before-approval
    verdict: pass
    says: "Publishing production/r1-7b17de47c20f is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-7b17de47c20f in the registry
    observed: refused (production/r1-7b17de47c20f has no approval); the registry answered 404
    step: install-production
    standIns: []
    evidence: [233, 234]
  - id: install-production/approved
    verdict: pass
    says: Exactly production/r1-7b17de47c20f is approved, by a declared approver, before it is published.
    expected: an approval of sha256:7b17de47c20f33d02e02865fda0b7f646ef7d5d00f43925f099650fccd3c4e39 by release-managers
    observed: release-managers approved sha256:7b17de47c20f33d02e02865fda0b7f646ef7d5d00f43925f099650fccd3c4e39
    step: install-production
    standIns: []
    evidence: [235]
  - id: install-production/published
    verdict: pass
    says: Once approved, production/r1-7b17de47c20f is published as an OCI artifact.
    expected: the registry has sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
    observed: the registry has registry.fleetproof.svc:5000/revisions/production@sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
    step: install-production
    standIns: []
    evidence: [237, 238]
  - id: install-production/applied
    verdict: pass
    says: production/r1-7b17de47c20f is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-production as in sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
    observed: pulled intact; ClusterProfile addon-production is as planned
    step: install-production
    standIns: []
    evidence: [239, 240, 241]
  - id: install-production/selects
    verdict: pass
    says: Sveltos matches production/r1-7b17de47c20f with the planned clusters, and with no other.
    expected: prod
    observed: prod
    step: install-production
    standIns: [heartbeat]
    evidence: [252]
  - id: install-production/untouched/staging-a
    verdict: pass
    says: Sveltos writes nothing to staging-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-production
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [336]
  - id: install-production/stays-healthy/staging-a
    verdict: pass
    says: staging-a stays healthy throughout.
    expected: the content of staging/r1-bded800a3a11, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 151, 336]
  - id: install-production/not-upgraded/staging-a
    verdict: pass
    says: No Helm release on staging-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-production
    cluster: staging-a
    standIns: []
    evidence: [122, 336]
  - id: install-production/untouched/staging-b
    verdict: pass
    says: Sveltos writes nothing to staging-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-production
    cluster: staging-b
    standIns: [heartbeat]
    evidence: [334]
  - id: install-production/stays-healthy/staging-b
    verdict: pass
    says: staging-b stays healthy throughout.
    expected: the content of staging/r1-bded800a3a11, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: staging-b
    standIns: [node-agent]
    evidence: [208, 209, 210, 211, 334]
  - id: install-production/not-upgraded/staging-b
    verdict: pass
    says: No Helm release on staging-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: install-production
    cluster: staging-b
    standIns: []
    evidence: [194, 334]
  - id: install-production/provisioned/prod
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod, for production/r1-7b17de47c20f.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 235ced941890770b
    step: install-production
    cluster: prod
    standIns: [heartbeat]
    evidence: [332]
  - id: install-production/release/prod
    verdict: pass
    says: prod has the Helm releases of production/r1-7b17de47c20f, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: install-production
    cluster: prod
    standIns: []
    evidence: [231, 321, 337]
  - id: install-production/available/prod
    verdict: pass
    says: The workloads of production/r1-7b17de47c20f are available on prod.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install-production
    cluster: prod
    standIns: [node-agent]
    evidence: [299, 303, 304, 305]
  - id: install-production/settled/prod
    verdict: pass
    says: What Sveltos deploys to prod settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 2 Helm revisions; 0 repairs of drift
    step: install-production
    cluster: prod
    standIns: [drift-agent]
    evidence: [291, 321]
  - id: install-production/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: staging-a
    standIns: []
    evidence: [33]
  - id: install-production/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: staging-b
    standIns: []
    evidence: [50]
  - id: install-production/nothing-destroyed/prod
    verdict: pass
    says: Nothing on prod is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: prod
    standIns: []
    evidence: [48]
  - id: add-quota/applied/staging-b
    verdict: pass
    says: The step's objects are applied on staging-b, and that is seen to land.
    expected: ResourceQuota addon/pods
    observed: ResourceQuota addon/pods
    step: add-quota
    cluster: staging-b
    standIns: []
    evidence: [343, 347]
  - id: add-quota/untouched/staging-a
    verdict: pass
    says: Sveltos writes nothing to staging-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: add-quota
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [349]
  - id: add-quota/stays-healthy/staging-a
    verdict: pass
    says: staging-a stays healthy throughout.
    expected: the content of staging/r1-bded800a3a11, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: add-quota
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 151, 349]
  - id: add-quota/not-upgraded/staging-a
    verdict: pass
    says: No Helm release on staging-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: add-quota
    cluster: staging-a
    standIns: []
    evidence: [122, 349]
  - id: add-quota/untouched/staging-b
    verdict: pass
    says: Sveltos writes nothing to staging-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: add-quota
    cluster: staging-b
    standIns: [heartbeat]
    evidence: [347]
  - id: add-quota/stays-healthy/staging-b
    verdict: pass
    says: staging-b stays healthy throughout.
    expected: the content of staging/r1-bded800a3a11, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: add-quota
    cluster: staging-b
    standIns: [node-agent]
    evidence: [208, 209, 210, 211, 347]
  - id: add-quota/not-upgraded/staging-b
    verdict: pass
    says: No Helm release on staging-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: add-quota
    cluster: staging-b
    standIns: []
    evidence: [194, 347]
  - id: add-quota/untouched/prod
    verdict: pass
    says: Sveltos writes nothing to prod during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: add-quota
    cluster: prod
    standIns: [heartbeat]
    evidence: [348]
  - id: add-quota/stays-healthy/prod
    verdict: pass
    says: prod stays healthy throughout.
    expected: the content of production/r1-7b17de47c20f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: add-quota
    cluster: prod
    standIns: [node-agent]
    evidence: [299, 303, 304, 305, 348]
  - id: add-quota/not-upgraded/prod
    verdict: pass
    says: No Helm release on prod is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: add-quota
    cluster: prod
    standIns: []
    evidence: [321, 348]
  - id: add-quota/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: add-quota
    cluster: staging-a
    standIns: []
    evidence: [33, 349]
  - id: add-quota/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: add-quota
    cluster: staging-b
    standIns: []
    evidence: [50, 347]
  - id: add-quota/nothing-destroyed/prod
    verdict: pass
    says: Nothing on prod is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: add-quota
    cluster: prod
    standIns: []
    evidence: [48, 348]
  - id: staging/checks
    verdict: pass
    says: staging/r2-500ed1c72b01 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: staging
    standIns: []
    evidence: [354]
  - id: staging/refused-before-approval
    verdict: pass
    says: "Publishing staging/r2-500ed1c72b01 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-500ed1c72b01 in the registry
    observed: refused (staging/r2-500ed1c72b01 has no approval); the registry answered 404
    step: staging
    standIns: []
    evidence: [355, 356]
  - id: staging/needs-own-approval
    verdict: pass
    says: The approval of staging/r1-bded800a3a11 does not cover staging/r2-500ed1c72b01.
    expected: a refusal while staging/r1-bded800a3a11 stands approved
    observed: refused, although staging/r1-bded800a3a11 was approved
    step: staging
    standIns: []
    evidence: [70, 355]
  - id: staging/approved
    verdict: pass
    says: Exactly staging/r2-500ed1c72b01 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265 by platform-team
    observed: platform-team approved sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265
    step: staging
    standIns: []
    evidence: [357]
  - id: staging/published
    verdict: pass
    says: Once approved, staging/r2-500ed1c72b01 is published as an OCI artifact.
    expected: the registry has sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    observed: the registry has registry.fleetproof.svc:5000/revisions/staging@sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    step: staging
    standIns: []
    evidence: [358, 359]
  - id: staging/new-digest
    verdict: pass
    says: staging/r2-500ed1c72b01 is published at another digest than staging/r1-bded800a3a11.
    expected: not sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
    observed: sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    step: staging
    standIns: []
    evidence: [71, 358]
  - id: staging/applied
    verdict: pass
    says: staging/r2-500ed1c72b01 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-staging as in sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
    observed: pulled intact; ClusterProfile addon-staging is as planned
    step: staging
    standIns: []
    evidence: [360, 361, 362]
  - id: staging/selects
    verdict: pass
    says: Sveltos matches staging/r2-500ed1c72b01 with the planned clusters, and with no other.
    expected: staging-a, staging-b
    observed: staging-a, staging-b
    step: staging
    standIns: [heartbeat]
    evidence: [372]
  - id: staging/provisioned/staging-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging-a, for staging/r2-500ed1c72b01.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: staging
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [434]
  - id: staging/release/staging-a
    verdict: pass
    says: staging-a has the Helm releases of staging/r2-500ed1c72b01, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: staging
    cluster: staging-a
    standIns: []
    evidence: [353, 415, 444]
  - id: staging/available/staging-a
    verdict: pass
    says: The workloads of staging/r2-500ed1c72b01 are available on staging-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: staging
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 417]
  - id: staging/settled/staging-a
    verdict: pass
    says: What Sveltos deploys to staging-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: staging
    cluster: staging-a
    standIns: [drift-agent]
    evidence: [415]
  - id: staging/untouched/prod
    verdict: pass
    says: Sveltos writes nothing to prod during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: staging
    cluster: prod
    standIns: [heartbeat]
    evidence: [442]
  - id: staging/stays-healthy/prod
    verdict: pass
    says: prod stays healthy throughout.
    expected: the content of production/r1-7b17de47c20f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: staging
    cluster: prod
    standIns: [node-agent]
    evidence: [299, 303, 304, 305, 442]
  - id: staging/not-upgraded/prod
    verdict: pass
    says: No Helm release on prod is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: staging
    cluster: prod
    standIns: []
    evidence: [321, 442]
  - id: staging/fails/staging-b
    verdict: pass
    says: staging/r2-500ed1c72b01 fails on staging-b, for the cause that the scenario names.
    expected: not healthy after 15 s, with a failure that says "exceeded quota"
    observed: "pods \"background-7f46f7f49f-pxc8x\" is forbidden: exceeded quota: pods, requested: pods=1, used: pods=4, limited: pods=4"
    step: staging
    cluster: staging-b
    standIns: [heartbeat, node-agent]
    evidence: [408, 441]
  - id: staging/paused
    verdict: pass
    says: The gate of staging stays shut, and the rollout pauses.
    expected: staging-b failed, where the budget allows 0 failures
    observed: "staging-b failed: Deployment addon/background 1/2, not at its current generation: pods \"background-7f46f7f49f-pxc8x\" is forbidden: exceeded quota: pods, requested: pods=1, used: pods=4, limited: pods=4"
    step: staging
    standIns: [heartbeat, node-agent]
    evidence: [408, 439, 441]
  - id: staging/nothing-approved
    verdict: pass
    says: While staging is paused, no later revision is approved, published or applied.
    expected: no approval of production/r2-f70fdad0cc3d
    observed: no approval, and no other record's profile changed
    step: staging
    standIns: []
    evidence: [439]
  - id: staging/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: staging
    cluster: staging-a
    standIns: []
    evidence: [33]
  - id: staging/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: staging
    cluster: staging-b
    standIns: []
    evidence: [50]
  - id: staging/nothing-destroyed/prod
    verdict: pass
    says: Nothing on prod is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: staging
    cluster: prod
    standIns: []
    evidence: [48]
  - id: remove-quota/deleted/staging-b
    verdict: pass
    says: ResourceQuota addon/pods is deleted on staging-b, and that is seen to land.
    expected: it was there, and is gone
    observed: it is gone
    step: remove-quota
    cluster: staging-b
    standIns: []
    evidence: [448, 449, 458]
  - id: remove-quota/untouched/staging-a
    verdict: pass
    says: Sveltos writes nothing to staging-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: remove-quota
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [456]
  - id: remove-quota/stays-healthy/staging-a
    verdict: pass
    says: staging-a stays healthy throughout.
    expected: the content of staging/r2-500ed1c72b01, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: remove-quota
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 417, 456]
  - id: remove-quota/not-upgraded/staging-a
    verdict: pass
    says: No Helm release on staging-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: remove-quota
    cluster: staging-a
    standIns: []
    evidence: [415, 456]
  - id: remove-quota/untouched/prod
    verdict: pass
    says: Sveltos writes nothing to prod during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: remove-quota
    cluster: prod
    standIns: [heartbeat]
    evidence: [457]
  - id: remove-quota/stays-healthy/prod
    verdict: pass
    says: prod stays healthy throughout.
    expected: the content of production/r1-7b17de47c20f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: remove-quota
    cluster: prod
    standIns: [node-agent]
    evidence: [299, 303, 304, 305, 457]
  - id: remove-quota/not-upgraded/prod
    verdict: pass
    says: No Helm release on prod is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: remove-quota
    cluster: prod
    standIns: []
    evidence: [321, 457]
  - id: remove-quota/nothing-approved
    verdict: pass
    says: While staging is paused, no later revision is approved, published or applied.
    expected: no approval of production/r2-f70fdad0cc3d
    observed: no approval, and no other record's profile changed
    step: remove-quota
    standIns: []
    evidence: [439]
  - id: remove-quota/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-quota
    cluster: staging-a
    standIns: []
    evidence: [33, 456]
  - id: remove-quota/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-quota
    cluster: staging-b
    standIns: []
    evidence: [50, 458]
  - id: remove-quota/nothing-destroyed/prod
    verdict: pass
    says: Nothing on prod is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: remove-quota
    cluster: prod
    standIns: []
    evidence: [48, 457]
  - id: resume/untouched/prod
    verdict: pass
    says: Sveltos writes nothing to prod during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: resume
    cluster: prod
    standIns: [heartbeat]
    evidence: [472]
  - id: resume/stays-healthy/prod
    verdict: pass
    says: prod stays healthy throughout.
    expected: the content of production/r1-7b17de47c20f, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: resume
    cluster: prod
    standIns: [node-agent]
    evidence: [299, 303, 304, 305, 472]
  - id: resume/not-upgraded/prod
    verdict: pass
    says: No Helm release on prod is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: resume
    cluster: prod
    standIns: []
    evidence: [321, 472]
  - id: resume/unwritten-while-paused/prod
    verdict: pass
    says: Sveltos writes nothing to prod from the start of staging until its gate opens.
    expected: no write by Sveltos during staging, remove-quota, resume
    observed: no write by Sveltos in the audit log
    step: resume
    cluster: prod
    standIns: [heartbeat]
    evidence: []
  - id: resume/untouched/staging-a
    verdict: pass
    says: Sveltos writes nothing to staging-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: resume
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [471]
  - id: resume/stays-healthy/staging-a
    verdict: pass
    says: staging-a stays healthy throughout.
    expected: the content of staging/r2-500ed1c72b01, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: resume
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 417, 471]
  - id: resume/not-upgraded/staging-a
    verdict: pass
    says: No Helm release on staging-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: resume
    cluster: staging-a
    standIns: []
    evidence: [415, 471]
  - id: resume/recovered/staging-b
    verdict: pass
    says: staging-b, which failed, now has staging/r2-500ed1c72b01 and is healthy.
    expected: Provisioned, as planned and available
    observed: Helm Provisioned, hash 4bc2d495422b5dd0; Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: resume
    cluster: staging-b
    standIns: [heartbeat, node-agent]
    evidence: [208, 210, 211, 433, 454]
  - id: resume/gate
    verdict: pass
    says: The targets of staging pass its gate.
    expected: every target healthy within 300 s, then for 3 s without a break
    observed: "2 of 2 passed"
    step: resume
    standIns: [heartbeat, node-agent]
    evidence: [145, 149, 150, 208, 210, 211, 417, 433, 434, 454, 468, 470, 471]
  - id: resume/nothing-approved
    verdict: pass
    says: While staging is paused, no later revision is approved, published or applied.
    expected: no approval of production/r2-f70fdad0cc3d
    observed: no approval, and no other record's profile changed
    step: resume
    standIns: []
    evidence: [439]
  - id: resume/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: staging-a
    standIns: []
    evidence: [33]
  - id: resume/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: staging-b
    standIns: []
    evidence: [50]
  - id: resume/nothing-destroyed/prod
    verdict: pass
    says: Nothing on prod is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: resume
    cluster: prod
    standIns: []
    evidence: [48]
  - id: production/checks
    verdict: pass
    says: production/r2-f70fdad0cc3d passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: production
    standIns: []
    evidence: [477]
  - id: production/refused-before-approval
    verdict: pass
    says: "Publishing production/r2-f70fdad0cc3d is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-f70fdad0cc3d in the registry
    observed: refused (production/r2-f70fdad0cc3d has no approval); the registry answered 404
    step: production
    standIns: []
    evidence: [478, 479]
  - id: production/needs-own-approval
    verdict: pass
    says: The approval of production/r1-7b17de47c20f does not cover production/r2-f70fdad0cc3d.
    expected: a refusal while production/r1-7b17de47c20f stands approved
    observed: refused, although production/r1-7b17de47c20f was approved
    step: production
    standIns: []
    evidence: [235, 478]
  - id: production/approved
    verdict: pass
    says: Exactly production/r2-f70fdad0cc3d is approved, by a declared approver, before it is published.
    expected: an approval of sha256:f70fdad0cc3d5e7a739c88b7661de51f53f69d994332e44bdbb7a7916e9f49d9 by release-managers
    observed: release-managers approved sha256:f70fdad0cc3d5e7a739c88b7661de51f53f69d994332e44bdbb7a7916e9f49d9
    step: production
    standIns: []
    evidence: [480]
  - id: production/published
    verdict: pass
    says: Once approved, production/r2-f70fdad0cc3d is published as an OCI artifact.
    expected: the registry has sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
    observed: the registry has registry.fleetproof.svc:5000/revisions/production@sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
    step: production
    standIns: []
    evidence: [481, 482]
  - id: production/new-digest
    verdict: pass
    says: production/r2-f70fdad0cc3d is published at another digest than production/r1-7b17de47c20f.
    expected: not sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
    observed: sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
    step: production
    standIns: []
    evidence: [237, 481]
  - id: production/applied
    verdict: pass
    says: production/r2-f70fdad0cc3d is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon-production as in sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
    observed: pulled intact; ClusterProfile addon-production is as planned
    step: production
    standIns: []
    evidence: [483, 484, 485]
  - id: production/selects
    verdict: pass
    says: Sveltos matches production/r2-f70fdad0cc3d with the planned clusters, and with no other.
    expected: prod
    observed: prod
    step: production
    standIns: [heartbeat]
    evidence: [485]
  - id: production/untouched/staging-a
    verdict: pass
    says: Sveltos writes nothing to staging-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: production
    cluster: staging-a
    standIns: [heartbeat]
    evidence: [532]
  - id: production/stays-healthy/staging-a
    verdict: pass
    says: staging-a stays healthy throughout.
    expected: the content of staging/r2-500ed1c72b01, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: production
    cluster: staging-a
    standIns: [node-agent]
    evidence: [145, 149, 150, 417, 532]
  - id: production/not-upgraded/staging-a
    verdict: pass
    says: No Helm release on staging-a is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: production
    cluster: staging-a
    standIns: []
    evidence: [415, 532]
  - id: production/untouched/staging-b
    verdict: pass
    says: Sveltos writes nothing to staging-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: production
    cluster: staging-b
    standIns: [heartbeat]
    evidence: [531]
  - id: production/stays-healthy/staging-b
    verdict: pass
    says: staging-b stays healthy throughout.
    expected: the content of staging/r2-500ed1c72b01, with every workload available at every moment
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: production
    cluster: staging-b
    standIns: [node-agent]
    evidence: [208, 210, 211, 454, 531]
  - id: production/not-upgraded/staging-b
    verdict: pass
    says: No Helm release on staging-b is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 2
    step: production
    cluster: staging-b
    standIns: []
    evidence: [420, 531]
  - id: production/provisioned/prod
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod, for production/r2-f70fdad0cc3d.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4bc2d495422b5dd0
    step: production
    cluster: prod
    standIns: [heartbeat]
    evidence: [524]
  - id: production/release/prod
    verdict: pass
    says: prod has the Helm releases of production/r2-f70fdad0cc3d, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 3, values as planned"
    step: production
    cluster: prod
    standIns: []
    evidence: [476, 516, 534]
  - id: production/available/prod
    verdict: pass
    says: The workloads of production/r2-f70fdad0cc3d are available on prod.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 1/1; Deployment addon/background 2/2; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: production
    cluster: prod
    standIns: [node-agent]
    evidence: [303, 304, 305, 518]
  - id: production/settled/prod
    verdict: pass
    says: What Sveltos deploys to prod settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: production
    cluster: prod
    standIns: [drift-agent]
    evidence: [516]
  - id: production/gate
    verdict: pass
    says: The targets of production pass its gate.
    expected: every target healthy within 180 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: production
    standIns: [heartbeat, node-agent]
    evidence: [303, 304, 305, 518, 524, 529, 533]
  - id: production/unlocked
    verdict: pass
    says: The approval of production/r2-f70fdad0cc3d follows the evidence that unlocked it.
    expected: first the gate of staging opened, then the approval
    observed: the gate of staging opened, and then release-managers approved
    step: production
    standIns: [heartbeat, node-agent]
    evidence: [145, 149, 150, 208, 210, 211, 417, 433, 434, 454, 468, 470, 471, 474, 480]
  - id: production/nothing-destroyed/staging-a
    verdict: pass
    says: Nothing on staging-a is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: production
    cluster: staging-a
    standIns: []
    evidence: [33]
  - id: production/nothing-destroyed/staging-b
    verdict: pass
    says: Nothing on staging-b is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: production
    cluster: staging-b
    standIns: []
    evidence: [50]
  - id: production/nothing-destroyed/prod
    verdict: pass
    says: Nothing on prod is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: production
    cluster: prod
    standIns: []
    evidence: [48]

matrix:
  - {checkpoint: install-staging, cluster: staging-a, environment: staging, wave: install-staging, expectedRevision: r1-bded800a3a11, expectedValue: deployed, observed: "r1-bded800a3a11, Provisioned", verdict: pass}
  - {checkpoint: install-staging, cluster: staging-b, environment: staging, wave: install-staging, expectedRevision: r1-bded800a3a11, expectedValue: deployed, observed: "r1-bded800a3a11, Provisioned", verdict: pass}
  - {checkpoint: install-staging, cluster: prod, environment: production, wave: install-production, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: install-production, cluster: staging-a, environment: staging, wave: install-staging, expectedRevision: r1-bded800a3a11, expectedValue: same content, observed: "r1-bded800a3a11, Provisioned", verdict: pass}
  - {checkpoint: install-production, cluster: staging-b, environment: staging, wave: install-staging, expectedRevision: r1-bded800a3a11, expectedValue: same content, observed: "r1-bded800a3a11, Provisioned", verdict: pass}
  - {checkpoint: install-production, cluster: prod, environment: production, wave: install-production, expectedRevision: r1-7b17de47c20f, expectedValue: deployed, observed: "r1-7b17de47c20f, Provisioned", verdict: pass}
  - {checkpoint: add-quota, cluster: staging-a, environment: staging, wave: install-staging, expectedRevision: r1-bded800a3a11, expectedValue: same content, observed: "r1-bded800a3a11, Provisioned", verdict: pass}
  - {checkpoint: add-quota, cluster: staging-b, environment: staging, wave: install-staging, expectedRevision: r1-bded800a3a11, expectedValue: same content, observed: "r1-bded800a3a11, Provisioned", verdict: pass}
  - {checkpoint: add-quota, cluster: prod, environment: production, wave: install-production, expectedRevision: r1-7b17de47c20f, expectedValue: same content, observed: "r1-7b17de47c20f, Provisioned", verdict: pass}
  - {checkpoint: staging, cluster: staging-a, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: deployed, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: staging, cluster: staging-b, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: fails, observed: "r2-500ed1c72b01, Provisioned, not available", verdict: pass}
  - {checkpoint: staging, cluster: prod, environment: production, wave: install-production, expectedRevision: r1-7b17de47c20f, expectedValue: same content, observed: "r1-7b17de47c20f, Provisioned", verdict: pass}
  - {checkpoint: remove-quota, cluster: staging-a, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: same content, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: remove-quota, cluster: staging-b, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: may still fail, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: remove-quota, cluster: prod, environment: production, wave: install-production, expectedRevision: r1-7b17de47c20f, expectedValue: same content, observed: "r1-7b17de47c20f, Provisioned", verdict: pass}
  - {checkpoint: resume, cluster: staging-a, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: same content, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: resume, cluster: staging-b, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: recovers, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: resume, cluster: prod, environment: production, wave: install-production, expectedRevision: r1-7b17de47c20f, expectedValue: same content, observed: "r1-7b17de47c20f, Provisioned", verdict: pass}
  - {checkpoint: production, cluster: staging-a, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: same content, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: production, cluster: staging-b, environment: staging, wave: staging, expectedRevision: r2-500ed1c72b01, expectedValue: same content, observed: "r2-500ed1c72b01, Provisioned", verdict: pass}
  - {checkpoint: production, cluster: prod, environment: production, wave: production, expectedRevision: r2-f70fdad0cc3d, expectedValue: deployed, observed: "r2-f70fdad0cc3d, Provisioned", verdict: pass}

changes:
  - step: install-staging
    clusters:
      - staging-a
      - staging-b
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: install-production
    clusters:
      - prod
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: staging
    clusters:
      - staging-a
      - staging-b
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
  - step: production
    clusters:
      - prod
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
  size: 3
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: staging-a, labels: {environment: staging}, audited: true}
    - {name: staging-b, labels: {environment: staging}, audited: true}
    - {name: prod, labels: {environment: production}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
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
            atMs: 34454
            evidence: 68
        approvals:
          - digest: sha256:bded800a3a11d1ca9cc35086e75d41f8effcc6dfec4ce3367b6f1836790d8659
            by: platform-team
            step: install-staging
            atMs: 34485
            evidence: 70
        published:
          - ociDigest: sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
            reference: registry.fleetproof.svc:5000/revisions/staging@sha256:6c8af74635a6d1f1645748e4ae6ae3a246744610d2b925e9d3bed33246a6a0dc
            step: install-staging
            atMs: 35110
            evidence: 71
      - name: r2-500ed1c72b01
        digest: sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265
        ociDigest: sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
        change: second-replica
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: staging/r2-500ed1c72b01 has no approval
            step: staging
            atMs: 114926
            evidence: 355
        approvals:
          - digest: sha256:500ed1c72b01783e8de5f660aba69956e05e14dc5f76836d124c3b18bf174265
            by: platform-team
            step: staging
            atMs: 114988
            evidence: 357
        published:
          - ociDigest: sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
            reference: registry.fleetproof.svc:5000/revisions/staging@sha256:b51ecc34726405eb233bd2229c3e2f008c1de724b8d927e0ee5455d575cc011e
            step: staging
            atMs: 115163
            evidence: 358
    promotions:
      - revision: r1-bded800a3a11
        file: "../manifests/environments/addon.yaml"
        step: install-staging
        atMs: 35243
        evidence: 75
      - revision: r2-500ed1c72b01
        change: second-replica
        step: staging
        atMs: 115318
        evidence: 362
  - name: production
    base: "../manifests/environments/addon.yaml"
    variant:
      set:
        metadata.name: addon-production
        spec.clusterSelector.matchLabels.environment: production
    revisions:
      - name: r1-7b17de47c20f
        digest: sha256:7b17de47c20f33d02e02865fda0b7f646ef7d5d00f43925f099650fccd3c4e39
        ociDigest: sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
        file: "../manifests/environments/addon.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: production/r1-7b17de47c20f has no approval
            step: install-production
            atMs: 66977
            evidence: 233
        approvals:
          - digest: sha256:7b17de47c20f33d02e02865fda0b7f646ef7d5d00f43925f099650fccd3c4e39
            by: release-managers
            step: install-production
            atMs: 68706
            evidence: 235
        published:
          - ociDigest: sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
            reference: registry.fleetproof.svc:5000/revisions/production@sha256:1c82aecb47d14298f5963dafdf86a61eb9d26e3b59b41887630fc9bd3146527a
            step: install-production
            atMs: 71737
            evidence: 237
      - name: r2-f70fdad0cc3d
        digest: sha256:f70fdad0cc3d5e7a739c88b7661de51f53f69d994332e44bdbb7a7916e9f49d9
        ociDigest: sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
        change: second-replica
        promotedFrom: staging/r2-500ed1c72b01
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: production/r2-f70fdad0cc3d has no approval
            step: production
            atMs: 156248
            evidence: 478
        approvals:
          - digest: sha256:f70fdad0cc3d5e7a739c88b7661de51f53f69d994332e44bdbb7a7916e9f49d9
            by: release-managers
            reason: Staging passed its gate
            step: production
            atMs: 156333
            evidence: 480
        published:
          - ociDigest: sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
            reference: registry.fleetproof.svc:5000/revisions/production@sha256:1ae6a18ff8a9d6a7907b2d3bd7285ac7b6e60bc281829d96ee72ace897e0b021
            step: production
            atMs: 156666
            evidence: 481
    promotions:
      - revision: r1-7b17de47c20f
        file: "../manifests/environments/addon.yaml"
        step: install-production
        atMs: 76955
        evidence: 240
      - revision: r2-f70fdad0cc3d
        change: second-replica
        promotedFrom: staging/r2-500ed1c72b01
        step: production
        atMs: 156784
        evidence: 484

phases:
  - {name: prepare, atMs: 0, durationMs: 222}
  - {name: start, atMs: 222, durationMs: 33713, stalled: {ms: 904, parts: [kube-apiserver-staging-b, kube-apiserver-prod, kube-apiserver-staging-a, kube-apiserver-management, the stand-ins' process]}}
  - {name: step:install-staging, atMs: 33935, durationMs: 31533, waitedMs: 28023, quietMs: 15, stalled: {ms: 7277, parts: [fleetproof itself, kube-apiserver-staging-b, etcd, registry, kube-apiserver-prod, kube-controller-manager-staging-b, kube-apiserver-staging-a, kube-controller-manager-prod, kube-controller-manager-staging-a, kube-apiserver-management, addon-controller, kube-controller-manager-management, the stand-ins' process]}, outcome: settled}
  - {name: step:install-production, atMs: 65468, durationMs: 36417, waitedMs: 20326, quietMs: 4158, stalled: {ms: 185, parts: [etcd, registry, kube-apiserver-staging-b, kube-apiserver-prod, kube-controller-manager-staging-b, kube-apiserver-staging-a, kube-controller-manager-prod, kube-controller-manager-staging-a, kube-apiserver-management, addon-controller, kube-controller-manager-management, the stand-ins' process]}, outcome: settled}
  - {name: step:add-quota, atMs: 101885, durationMs: 12975, waitedMs: 12, quietMs: 12037, outcome: settled}
  - {name: step:staging, atMs: 114860, durationMs: 15696, waitedMs: 14999, quietMs: 2, outcome: settled}
  - {name: step:remove-quota, atMs: 130556, durationMs: 12619, waitedMs: 1, quietMs: 12000, outcome: settled}
  - {name: step:resume, atMs: 143175, durationMs: 12587, waitedMs: 12003, quietMs: 1, outcome: settled}
  - {name: step:production, atMs: 155762, durationMs: 14912, waitedMs: 13147, quietMs: 7, outcome: settled}
  - {name: teardown, atMs: 170674, durationMs: 513}

timeline:
  - {atMs: 34454, kind: refusal, cluster: management, step: install-staging, text: publishing staging/r1-bded800a3a11 was refused, evidence: 68}
  - {atMs: 34485, kind: approval, cluster: management, step: install-staging, text: platform-team approved staging/r1-bded800a3a11, evidence: 70}
  - {atMs: 35110, kind: publication, cluster: management, step: install-staging, text: staging/r1-bded800a3a11 was published, evidence: 71}
  - {atMs: 35243, kind: delivery, cluster: management, step: install-staging, text: staging/r1-bded800a3a11 was delivered, evidence: 75}
  - {atMs: 36212, untilMs: 43986, kind: change, cluster: staging-a, step: install-staging, text: "21 writes by Sveltos", evidence: 98}
  - {atMs: 45586, untilMs: 53475, kind: change, cluster: staging-b, step: install-staging, text: "16 writes by Sveltos", evidence: 162}
  - {atMs: 66977, kind: refusal, cluster: management, step: install-production, text: publishing production/r1-7b17de47c20f was refused, evidence: 233}
  - {atMs: 68706, kind: approval, cluster: management, step: install-production, text: release-managers approved production/r1-7b17de47c20f, evidence: 235}
  - {atMs: 71737, kind: publication, cluster: management, step: install-production, text: production/r1-7b17de47c20f was published, evidence: 237}
  - {atMs: 76955, kind: delivery, cluster: management, step: install-production, text: production/r1-7b17de47c20f was delivered, evidence: 240}
  - {atMs: 77607, untilMs: 90574, kind: change, cluster: prod, step: install-production, text: "31 writes by Sveltos", evidence: 258}
  - {atMs: 114926, kind: refusal, cluster: management, step: staging, text: publishing staging/r2-500ed1c72b01 was refused, evidence: 355}
  - {atMs: 114988, kind: approval, cluster: management, step: staging, text: platform-team approved staging/r2-500ed1c72b01, evidence: 357}
  - {atMs: 115163, kind: publication, cluster: management, step: staging, text: staging/r2-500ed1c72b01 was published, evidence: 358}
  - {atMs: 115318, kind: delivery, cluster: management, step: staging, text: staging/r2-500ed1c72b01 was delivered, evidence: 362}
  - {atMs: 115830, untilMs: 119579, kind: change, cluster: staging-b, step: staging, text: "16 writes by Sveltos", evidence: 374}
  - {atMs: 115947, untilMs: 119199, kind: change, cluster: staging-a, step: staging, text: "16 writes by Sveltos", evidence: 375}
  - {atMs: 130447, kind: gate-shut, cluster: management, step: staging, text: the gate of staging stayed shut, evidence: 439}
  - {atMs: 155452, kind: gate-opened, cluster: management, step: resume, text: the gate of staging opened, evidence: 468}
  - {atMs: 156248, kind: refusal, cluster: management, step: production, text: publishing production/r2-f70fdad0cc3d was refused, evidence: 478}
  - {atMs: 156333, kind: approval, cluster: management, step: production, text: release-managers approved production/r2-f70fdad0cc3d, evidence: 480}
  - {atMs: 156666, kind: publication, cluster: management, step: production, text: production/r2-f70fdad0cc3d was published, evidence: 481}
  - {atMs: 156784, kind: delivery, cluster: management, step: production, text: production/r2-f70fdad0cc3d was delivered, evidence: 484}
  - {atMs: 156868, untilMs: 157545, kind: change, cluster: prod, step: production, text: "17 writes by Sveltos", evidence: 492}
  - {atMs: 170313, kind: gate-opened, cluster: management, step: production, text: the gate of production opened, evidence: 529}

evidence:
  records: 537
  files:
    - {path: evidence/plan.json, digest: sha256:37df15e9a346785b0113b9860a589c29a516d5cb12dc170876ab4bc9739dd780}
    - {path: evidence/records.jsonl, digest: sha256:87134af0368bc5e036da9a2488bf6db1026a38472c4675d7e49c73e64828d462}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
