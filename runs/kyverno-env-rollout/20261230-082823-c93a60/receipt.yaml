# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "207 of 207 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: kyverno-env-rollout
  description: One of Kyverno's Helm values is promoted through pilot, staging and production, and every cluster is judged after each wave.
  digest: sha256:a3a8fd5a201b8524cb3b7f54015504bf2b2d50aa4713df1d4e6927b4ad89cd9a
  delivery: direct

run:
  id: "20261230-082823-c93a60"
  startedAt: "2026-12-30T08:28:23.558Z"
  durationMs: 390510
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "24eba659ecceaa96fc19a3673f9d19e4006881c8"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: install-pilot/checks
    verdict: pass
    says: pilot/r1-be9c97173ec3 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-pilot
    standIns: []
    evidence: [75]
  - id: install-pilot/refused-before-approval
    verdict: pass
    says: "Publishing pilot/r1-be9c97173ec3 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-be9c97173ec3 in the registry
    observed: refused (pilot/r1-be9c97173ec3 has no approval); the registry answered 404
    step: install-pilot
    standIns: []
    evidence: [76, 77]
  - id: install-pilot/approved
    verdict: pass
    says: Exactly pilot/r1-be9c97173ec3 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:be9c97173ec3d66fa78a571dbf5c326d6b3f7c6fafd49cfa58a65cc270bdf96e by platform-team
    observed: platform-team approved sha256:be9c97173ec3d66fa78a571dbf5c326d6b3f7c6fafd49cfa58a65cc270bdf96e
    step: install-pilot
    standIns: []
    evidence: [78]
  - id: install-pilot/published
    verdict: pass
    says: Once approved, pilot/r1-be9c97173ec3 is published as an OCI artifact.
    expected: the registry has sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
    observed: the registry has registry.fleetproof.svc:5000/revisions/pilot@sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
    step: install-pilot
    standIns: []
    evidence: [79, 80]
  - id: install-pilot/applied
    verdict: pass
    says: pilot/r1-be9c97173ec3 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno-pilot as in sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
    observed: pulled intact; ClusterProfile kyverno-pilot is as planned
    step: install-pilot
    standIns: []
    evidence: [81, 82, 83]
  - id: install-pilot/selects
    verdict: pass
    says: Sveltos matches pilot/r1-be9c97173ec3 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: install-pilot
    standIns: [heartbeat]
    evidence: [95]
  - id: install-pilot/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for pilot/r1-be9c97173ec3.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash dedc4c0563eb709a
    step: install-pilot
    cluster: pilot
    standIns: [heartbeat]
    evidence: [347]
  - id: install-pilot/release/pilot
    verdict: pass
    says: pilot has the Helm releases of pilot/r1-be9c97173ec3, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values backgroundController.replicas=1"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 1, values as planned"
    step: install-pilot
    cluster: pilot
    standIns: []
    evidence: [333]
  - id: install-pilot/available/pilot
    verdict: pass
    says: The workloads of pilot/r1-be9c97173ec3 are available on pilot.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-pilot
    cluster: pilot
    standIns: [node-agent]
    evidence: [329, 330, 331, 332]
  - id: install-pilot/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: install-pilot
    cluster: pilot
    standIns: [drift-agent]
    evidence: [333]
  - id: install-pilot/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-pilot
    cluster: staging
    standIns: [heartbeat]
    evidence: [349]
  - id: install-pilot/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-pilot
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [350]
  - id: install-pilot/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-pilot
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [351]
  - id: install-pilot/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-pilot
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: install-staging/checks
    verdict: pass
    says: staging/r1-a68bc8baa4b7 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-staging
    standIns: []
    evidence: [355]
  - id: install-staging/refused-before-approval
    verdict: pass
    says: "Publishing staging/r1-a68bc8baa4b7 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-a68bc8baa4b7 in the registry
    observed: refused (staging/r1-a68bc8baa4b7 has no approval); the registry answered 404
    step: install-staging
    standIns: []
    evidence: [356, 357]
  - id: install-staging/approved
    verdict: pass
    says: Exactly staging/r1-a68bc8baa4b7 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:a68bc8baa4b744e88bc47105a1dfea05458d78b444cdc00f9e2666f035903efe by platform-team
    observed: platform-team approved sha256:a68bc8baa4b744e88bc47105a1dfea05458d78b444cdc00f9e2666f035903efe
    step: install-staging
    standIns: []
    evidence: [358]
  - id: install-staging/published
    verdict: pass
    says: Once approved, staging/r1-a68bc8baa4b7 is published as an OCI artifact.
    expected: the registry has sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
    observed: the registry has registry.fleetproof.svc:5000/revisions/staging@sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
    step: install-staging
    standIns: []
    evidence: [359, 360]
  - id: install-staging/applied
    verdict: pass
    says: staging/r1-a68bc8baa4b7 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno-staging as in sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
    observed: pulled intact; ClusterProfile kyverno-staging is as planned
    step: install-staging
    standIns: []
    evidence: [361, 362, 364]
  - id: install-staging/selects
    verdict: pass
    says: Sveltos matches staging/r1-a68bc8baa4b7 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install-staging
    standIns: [heartbeat]
    evidence: [377]
  - id: install-staging/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: pilot
    standIns: [heartbeat]
    evidence: [638]
  - id: install-staging/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r1-be9c97173ec3, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-staging
    cluster: pilot
    standIns: [node-agent]
    evidence: [329, 330, 331, 332, 638]
  - id: install-staging/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: install-staging
    cluster: pilot
    standIns: []
    evidence: [333, 638]
  - id: install-staging/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for staging/r1-a68bc8baa4b7.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash dedc4c0563eb709a
    step: install-staging
    cluster: staging
    standIns: [heartbeat]
    evidence: [633]
  - id: install-staging/release/staging
    verdict: pass
    says: staging has the Helm releases of staging/r1-a68bc8baa4b7, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values backgroundController.replicas=1"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 1, values as planned"
    step: install-staging
    cluster: staging
    standIns: []
    evidence: [622]
  - id: install-staging/available/staging
    verdict: pass
    says: The workloads of staging/r1-a68bc8baa4b7 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-staging
    cluster: staging
    standIns: [node-agent]
    evidence: [612, 615, 616, 618]
  - id: install-staging/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: install-staging
    cluster: staging
    standIns: [drift-agent]
    evidence: [622]
  - id: install-staging/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [636]
  - id: install-staging/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-staging
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [637]
  - id: install-staging/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-staging
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: install-staging/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-staging
    cluster: staging
    standIns: []
    evidence: [33]
  - id: install-production/checks
    verdict: pass
    says: production/r1-28511f702272 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install-production
    standIns: []
    evidence: [642]
  - id: install-production/refused-before-approval
    verdict: pass
    says: "Publishing production/r1-28511f702272 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-28511f702272 in the registry
    observed: refused (production/r1-28511f702272 has no approval); the registry answered 404
    step: install-production
    standIns: []
    evidence: [643, 644]
  - id: install-production/approved
    verdict: pass
    says: Exactly production/r1-28511f702272 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:28511f7022728e563c0d66c53a1a7dd2647c15e69f726bac3919218c51a9380e by release-managers
    observed: release-managers approved sha256:28511f7022728e563c0d66c53a1a7dd2647c15e69f726bac3919218c51a9380e
    step: install-production
    standIns: []
    evidence: [645]
  - id: install-production/published
    verdict: pass
    says: Once approved, production/r1-28511f702272 is published as an OCI artifact.
    expected: the registry has sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
    observed: the registry has registry.fleetproof.svc:5000/revisions/production@sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
    step: install-production
    standIns: []
    evidence: [646, 647]
  - id: install-production/applied
    verdict: pass
    says: production/r1-28511f702272 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno-production as in sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
    observed: pulled intact; ClusterProfile kyverno-production is as planned
    step: install-production
    standIns: []
    evidence: [648, 649, 651]
  - id: install-production/selects
    verdict: pass
    says: Sveltos matches production/r1-28511f702272 with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: install-production
    standIns: [heartbeat]
    evidence: [672]
  - id: install-production/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-production
    cluster: pilot
    standIns: [heartbeat]
    evidence: [1299]
  - id: install-production/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r1-be9c97173ec3, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-production
    cluster: pilot
    standIns: [node-agent]
    evidence: [329, 330, 331, 332, 1299]
  - id: install-production/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: install-production
    cluster: pilot
    standIns: []
    evidence: [333, 1299]
  - id: install-production/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: install-production
    cluster: staging
    standIns: [heartbeat]
    evidence: [1300]
  - id: install-production/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of staging/r1-a68bc8baa4b7, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-production
    cluster: staging
    standIns: [node-agent]
    evidence: [612, 615, 616, 618, 1300]
  - id: install-production/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: install-production
    cluster: staging
    standIns: []
    evidence: [622, 1300]
  - id: install-production/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for production/r1-28511f702272.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 2c1031ca78844cbc
    step: install-production
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [1171]
  - id: install-production/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of production/r1-28511f702272, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values admissionController.replicas=2, backgroundController.replicas=1"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 1, values as planned"
    step: install-production
    cluster: prod-a
    standIns: []
    evidence: [1158]
  - id: install-production/available/prod-a
    verdict: pass
    says: The workloads of production/r1-28511f702272 are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-production
    cluster: prod-a
    standIns: [node-agent]
    evidence: [1148, 1152, 1153, 1154]
  - id: install-production/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: install-production
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [1158]
  - id: install-production/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for production/r1-28511f702272.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 2c1031ca78844cbc
    step: install-production
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [1297]
  - id: install-production/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of production/r1-28511f702272, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values admissionController.replicas=2, backgroundController.replicas=1"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 2, values as planned"
    step: install-production
    cluster: prod-b
    standIns: []
    evidence: [1287]
  - id: install-production/available/prod-b
    verdict: pass
    says: The workloads of production/r1-28511f702272 are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: install-production
    cluster: prod-b
    standIns: [node-agent]
    evidence: [1126, 1132, 1138, 1140]
  - id: install-production/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 2 Helm revisions; 0 repairs of drift
    step: install-production
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [1157, 1287]
  - id: install-production/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: install-production/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install-production
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: baseline/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r1-be9c97173ec3
    observed: pilot/r1-be9c97173ec3, Provisioned and available
    step: baseline
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [329, 330, 331, 332, 347]
  - id: baseline/value/pilot
    verdict: pass
    says: backgroundController.replicas has its planned value on pilot, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: baseline
    cluster: pilot
    standIns: []
    evidence: [329, 333]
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
    expected: production/r1-28511f702272
    observed: production/r1-28511f702272, Provisioned and available
    step: baseline
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [1148, 1152, 1153, 1154, 1171]
  - id: baseline/value/prod-a
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-a, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-a
    standIns: []
    evidence: [1152, 1158]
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
    expected: production/r1-28511f702272
    observed: production/r1-28511f702272, Provisioned and available
    step: baseline
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [1126, 1132, 1138, 1140, 1297]
  - id: baseline/value/prod-b
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-b, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: baseline
    cluster: prod-b
    standIns: []
    evidence: [1126, 1287]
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
    expected: staging/r1-a68bc8baa4b7
    observed: staging/r1-a68bc8baa4b7, Provisioned and available
    step: baseline
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [612, 615, 616, 618, 633]
  - id: baseline/value/staging
    verdict: pass
    says: backgroundController.replicas has its planned value on staging, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: baseline
    cluster: staging
    standIns: []
    evidence: [616, 622]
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
    expected: "4 clusters: pilot on pilot/r1-be9c97173ec3; prod-a, prod-b on production/r1-28511f702272; staging on staging/r1-a68bc8baa4b7"
    observed: "4 clusters: pilot on pilot/r1-be9c97173ec3; prod-a, prod-b on production/r1-28511f702272; staging on staging/r1-a68bc8baa4b7"
    step: baseline
    standIns: [heartbeat, node-agent]
    evidence: [329, 330, 331, 332, 347, 612, 615, 616, 618, 633, 1126, 1132, 1138, 1140, 1148, 1152, 1153, 1154, 1171, 1297]
  - id: baseline/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: baseline/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: baseline
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: wave-1/checks
    verdict: pass
    says: pilot/r2-281d8e9fa266 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-1
    standIns: []
    evidence: [1314]
  - id: wave-1/changes-only
    verdict: pass
    says: pilot/r2-281d8e9fa266 differs from pilot/r1-be9c97173ec3 only where the scenario says.
    expected: changes at spec.helmCharts[0].values.backgroundController.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.backgroundController.replicas
    step: wave-1
    standIns: []
    evidence: [1314]
  - id: wave-1/refused-before-approval
    verdict: pass
    says: "Publishing pilot/r2-281d8e9fa266 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-281d8e9fa266 in the registry
    observed: refused (pilot/r2-281d8e9fa266 has no approval); the registry answered 404
    step: wave-1
    standIns: []
    evidence: [1315, 1316]
  - id: wave-1/needs-own-approval
    verdict: pass
    says: The approval of pilot/r1-be9c97173ec3 does not cover pilot/r2-281d8e9fa266.
    expected: a refusal while pilot/r1-be9c97173ec3 stands approved
    observed: refused, although pilot/r1-be9c97173ec3 was approved
    step: wave-1
    standIns: []
    evidence: [78, 1315]
  - id: wave-1/approved
    verdict: pass
    says: Exactly pilot/r2-281d8e9fa266 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:281d8e9fa2663379bbaaa043940486170854e2a375fd4d548c33647cc2dcad5f by platform-team
    observed: platform-team approved sha256:281d8e9fa2663379bbaaa043940486170854e2a375fd4d548c33647cc2dcad5f
    step: wave-1
    standIns: []
    evidence: [1317]
  - id: wave-1/published
    verdict: pass
    says: Once approved, pilot/r2-281d8e9fa266 is published as an OCI artifact.
    expected: the registry has sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
    observed: the registry has registry.fleetproof.svc:5000/revisions/pilot@sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
    step: wave-1
    standIns: []
    evidence: [1318, 1319]
  - id: wave-1/new-digest
    verdict: pass
    says: pilot/r2-281d8e9fa266 is published at another digest than pilot/r1-be9c97173ec3.
    expected: not sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
    observed: sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
    step: wave-1
    standIns: []
    evidence: [79, 1318]
  - id: wave-1/applied
    verdict: pass
    says: pilot/r2-281d8e9fa266 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno-pilot as in sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
    observed: pulled intact; ClusterProfile kyverno-pilot is as planned
    step: wave-1
    standIns: []
    evidence: [1320, 1321, 1323]
  - id: wave-1/selects
    verdict: pass
    says: Sveltos matches pilot/r2-281d8e9fa266 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: wave-1
    standIns: [heartbeat]
    evidence: [1321]
  - id: wave-1/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for pilot/r2-281d8e9fa266.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 797cd26de0df5be6
    step: wave-1
    cluster: pilot
    standIns: [heartbeat]
    evidence: [1462]
  - id: wave-1/release/pilot
    verdict: pass
    says: pilot has the Helm releases of pilot/r2-281d8e9fa266, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values backgroundController.replicas=2"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 2, values as planned"
    step: wave-1
    cluster: pilot
    standIns: []
    evidence: [1454]
  - id: wave-1/available/pilot
    verdict: pass
    says: The workloads of pilot/r2-281d8e9fa266 are available on pilot.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-1
    cluster: pilot
    standIns: [node-agent]
    evidence: [330, 331, 332, 1421]
  - id: wave-1/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: wave-1
    cluster: pilot
    standIns: [drift-agent]
    evidence: [1454]
  - id: wave-1/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: staging
    standIns: [heartbeat]
    evidence: [1473]
  - id: wave-1/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of staging/r1-a68bc8baa4b7, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-1
    cluster: staging
    standIns: [node-agent]
    evidence: [612, 615, 616, 618, 1473]
  - id: wave-1/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: wave-1
    cluster: staging
    standIns: []
    evidence: [622, 1473]
  - id: wave-1/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [1470]
  - id: wave-1/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of production/r1-28511f702272, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-1
    cluster: prod-a
    standIns: [node-agent]
    evidence: [1148, 1152, 1153, 1154, 1470]
  - id: wave-1/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: wave-1
    cluster: prod-a
    standIns: []
    evidence: [1158, 1470]
  - id: wave-1/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-1
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [1471]
  - id: wave-1/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of production/r1-28511f702272, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-1
    cluster: prod-b
    standIns: [node-agent]
    evidence: [1126, 1132, 1138, 1140, 1471]
  - id: wave-1/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 2
    step: wave-1
    cluster: prod-b
    standIns: []
    evidence: [1287, 1471]
  - id: wave-1/gate
    verdict: pass
    says: The targets of wave-1 pass its gate.
    expected: every target healthy within 600 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: wave-1
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 1421, 1462, 1468, 1472]
  - id: wave-1/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: wave-1/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-1
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: after-wave-1/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r2-281d8e9fa266
    observed: pilot/r2-281d8e9fa266, Provisioned and available
    step: after-wave-1
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 1421, 1462]
  - id: after-wave-1/value/pilot
    verdict: pass
    says: backgroundController.replicas has its planned value on pilot, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-1
    cluster: pilot
    standIns: []
    evidence: [1421, 1454]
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
    expected: production/r1-28511f702272
    observed: production/r1-28511f702272, Provisioned and available
    step: after-wave-1
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [1148, 1152, 1153, 1154, 1171]
  - id: after-wave-1/value/prod-a
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-a, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: after-wave-1
    cluster: prod-a
    standIns: []
    evidence: [1152, 1158]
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
    expected: production/r1-28511f702272
    observed: production/r1-28511f702272, Provisioned and available
    step: after-wave-1
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [1126, 1132, 1138, 1140, 1297]
  - id: after-wave-1/value/prod-b
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-b, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: after-wave-1
    cluster: prod-b
    standIns: []
    evidence: [1126, 1287]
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
    expected: staging/r1-a68bc8baa4b7
    observed: staging/r1-a68bc8baa4b7, Provisioned and available
    step: after-wave-1
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [612, 615, 616, 618, 633]
  - id: after-wave-1/value/staging
    verdict: pass
    says: backgroundController.replicas has its planned value on staging, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: after-wave-1
    cluster: staging
    standIns: []
    evidence: [616, 622]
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
    expected: "4 clusters: pilot on pilot/r2-281d8e9fa266; prod-a, prod-b on production/r1-28511f702272; staging on staging/r1-a68bc8baa4b7"
    observed: "4 clusters: pilot on pilot/r2-281d8e9fa266; prod-a, prod-b on production/r1-28511f702272; staging on staging/r1-a68bc8baa4b7"
    step: after-wave-1
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 612, 615, 616, 618, 633, 1126, 1132, 1138, 1140, 1148, 1152, 1153, 1154, 1171, 1297, 1421, 1462]
  - id: after-wave-1/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-1
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: after-wave-1/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-1
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: wave-2/checks
    verdict: pass
    says: staging/r2-9944d14d1e83 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-2
    standIns: []
    evidence: [1485]
  - id: wave-2/changes-only
    verdict: pass
    says: staging/r2-9944d14d1e83 differs from staging/r1-a68bc8baa4b7 only where the scenario says.
    expected: changes at spec.helmCharts[0].values.backgroundController.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.backgroundController.replicas
    step: wave-2
    standIns: []
    evidence: [1485]
  - id: wave-2/refused-before-approval
    verdict: pass
    says: "Publishing staging/r2-9944d14d1e83 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-9944d14d1e83 in the registry
    observed: refused (staging/r2-9944d14d1e83 has no approval); the registry answered 404
    step: wave-2
    standIns: []
    evidence: [1486, 1487]
  - id: wave-2/needs-own-approval
    verdict: pass
    says: The approval of staging/r1-a68bc8baa4b7 does not cover staging/r2-9944d14d1e83.
    expected: a refusal while staging/r1-a68bc8baa4b7 stands approved
    observed: refused, although staging/r1-a68bc8baa4b7 was approved
    step: wave-2
    standIns: []
    evidence: [358, 1486]
  - id: wave-2/approved
    verdict: pass
    says: Exactly staging/r2-9944d14d1e83 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:9944d14d1e833e6f7147d4d31c49204ec736e6643d4fc015f8303e2efb62d7ae by platform-team
    observed: platform-team approved sha256:9944d14d1e833e6f7147d4d31c49204ec736e6643d4fc015f8303e2efb62d7ae
    step: wave-2
    standIns: []
    evidence: [1488]
  - id: wave-2/published
    verdict: pass
    says: Once approved, staging/r2-9944d14d1e83 is published as an OCI artifact.
    expected: the registry has sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
    observed: the registry has registry.fleetproof.svc:5000/revisions/staging@sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
    step: wave-2
    standIns: []
    evidence: [1489, 1490]
  - id: wave-2/new-digest
    verdict: pass
    says: staging/r2-9944d14d1e83 is published at another digest than staging/r1-a68bc8baa4b7.
    expected: not sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
    observed: sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
    step: wave-2
    standIns: []
    evidence: [359, 1489]
  - id: wave-2/applied
    verdict: pass
    says: staging/r2-9944d14d1e83 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno-staging as in sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
    observed: pulled intact; ClusterProfile kyverno-staging is as planned
    step: wave-2
    standIns: []
    evidence: [1491, 1492, 1493]
  - id: wave-2/selects
    verdict: pass
    says: Sveltos matches staging/r2-9944d14d1e83 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: wave-2
    standIns: [heartbeat]
    evidence: [1492]
  - id: wave-2/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: pilot
    standIns: [heartbeat]
    evidence: [1648]
  - id: wave-2/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r2-281d8e9fa266, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-2
    cluster: pilot
    standIns: [node-agent]
    evidence: [330, 331, 332, 1421, 1648]
  - id: wave-2/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 2
    step: wave-2
    cluster: pilot
    standIns: []
    evidence: [1454, 1648]
  - id: wave-2/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for staging/r2-9944d14d1e83.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 797cd26de0df5be6
    step: wave-2
    cluster: staging
    standIns: [heartbeat]
    evidence: [1638]
  - id: wave-2/release/staging
    verdict: pass
    says: staging has the Helm releases of staging/r2-9944d14d1e83, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values backgroundController.replicas=2"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 2, values as planned"
    step: wave-2
    cluster: staging
    standIns: []
    evidence: [1627]
  - id: wave-2/available/staging
    verdict: pass
    says: The workloads of staging/r2-9944d14d1e83 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-2
    cluster: staging
    standIns: [node-agent]
    evidence: [612, 615, 618, 1590]
  - id: wave-2/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: wave-2
    cluster: staging
    standIns: [drift-agent]
    evidence: [1627]
  - id: wave-2/untouched/prod-a
    verdict: pass
    says: Sveltos writes nothing to prod-a during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [1647]
  - id: wave-2/stays-healthy/prod-a
    verdict: pass
    says: prod-a stays healthy throughout.
    expected: the content of production/r1-28511f702272, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-2
    cluster: prod-a
    standIns: [node-agent]
    evidence: [1148, 1152, 1153, 1154, 1647]
  - id: wave-2/not-upgraded/prod-a
    verdict: pass
    says: No Helm release on prod-a is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 1
    step: wave-2
    cluster: prod-a
    standIns: []
    evidence: [1158, 1647]
  - id: wave-2/untouched/prod-b
    verdict: pass
    says: Sveltos writes nothing to prod-b during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-2
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [1646]
  - id: wave-2/stays-healthy/prod-b
    verdict: pass
    says: prod-b stays healthy throughout.
    expected: the content of production/r1-28511f702272, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 1/1; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-2
    cluster: prod-b
    standIns: [node-agent]
    evidence: [1126, 1132, 1138, 1140, 1646]
  - id: wave-2/not-upgraded/prod-b
    verdict: pass
    says: No Helm release on prod-b is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 2
    step: wave-2
    cluster: prod-b
    standIns: []
    evidence: [1287, 1646]
  - id: wave-2/gate
    verdict: pass
    says: The targets of wave-2 pass its gate.
    expected: every target healthy within 600 s, then for 3 s without a break
    observed: "1 of 1 passed"
    step: wave-2
    standIns: [heartbeat, node-agent]
    evidence: [612, 615, 618, 1590, 1638, 1644, 1649]
  - id: wave-2/unlocked
    verdict: pass
    says: The approval of staging/r2-9944d14d1e83 follows the evidence that unlocked it.
    expected: first the gate of wave-1 opened, then the approval
    observed: the gate of wave-1 opened, and then platform-team approved
    step: wave-2
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 1421, 1462, 1468, 1472, 1474, 1488]
  - id: wave-2/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: wave-2/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-2
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: after-wave-2/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r2-281d8e9fa266
    observed: pilot/r2-281d8e9fa266, Provisioned and available
    step: after-wave-2
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 1421, 1462]
  - id: after-wave-2/value/pilot
    verdict: pass
    says: backgroundController.replicas has its planned value on pilot, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-2
    cluster: pilot
    standIns: []
    evidence: [1421, 1454]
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
    expected: production/r1-28511f702272
    observed: production/r1-28511f702272, Provisioned and available
    step: after-wave-2
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [1148, 1152, 1153, 1154, 1171]
  - id: after-wave-2/value/prod-a
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-a, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: after-wave-2
    cluster: prod-a
    standIns: []
    evidence: [1152, 1158]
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
    expected: production/r1-28511f702272
    observed: production/r1-28511f702272, Provisioned and available
    step: after-wave-2
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [1126, 1132, 1138, 1140, 1297]
  - id: after-wave-2/value/prod-b
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-b, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=1
    observed: backgroundController.replicas=1; spec.replicas=1
    step: after-wave-2
    cluster: prod-b
    standIns: []
    evidence: [1126, 1287]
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
    expected: staging/r2-9944d14d1e83
    observed: staging/r2-9944d14d1e83, Provisioned and available
    step: after-wave-2
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [612, 615, 618, 1590, 1638]
  - id: after-wave-2/value/staging
    verdict: pass
    says: backgroundController.replicas has its planned value on staging, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-2
    cluster: staging
    standIns: []
    evidence: [1590, 1627]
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
    expected: "4 clusters: pilot on pilot/r2-281d8e9fa266; prod-a, prod-b on production/r1-28511f702272; staging on staging/r2-9944d14d1e83"
    observed: "4 clusters: pilot on pilot/r2-281d8e9fa266; prod-a, prod-b on production/r1-28511f702272; staging on staging/r2-9944d14d1e83"
    step: after-wave-2
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 612, 615, 618, 1126, 1132, 1138, 1140, 1148, 1152, 1153, 1154, 1171, 1297, 1421, 1462, 1590, 1638]
  - id: after-wave-2/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-2
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: after-wave-2/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-2
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: wave-3/checks
    verdict: pass
    says: production/r2-3adba785cc44 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: wave-3
    standIns: []
    evidence: [1661]
  - id: wave-3/changes-only
    verdict: pass
    says: production/r2-3adba785cc44 differs from production/r1-28511f702272 only where the scenario says.
    expected: changes at spec.helmCharts[0].values.backgroundController.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.backgroundController.replicas
    step: wave-3
    standIns: []
    evidence: [1661]
  - id: wave-3/refused-before-approval
    verdict: pass
    says: "Publishing production/r2-3adba785cc44 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-3adba785cc44 in the registry
    observed: refused (production/r2-3adba785cc44 has no approval); the registry answered 404
    step: wave-3
    standIns: []
    evidence: [1662, 1663]
  - id: wave-3/needs-own-approval
    verdict: pass
    says: The approval of production/r1-28511f702272 does not cover production/r2-3adba785cc44.
    expected: a refusal while production/r1-28511f702272 stands approved
    observed: refused, although production/r1-28511f702272 was approved
    step: wave-3
    standIns: []
    evidence: [645, 1662]
  - id: wave-3/approved
    verdict: pass
    says: Exactly production/r2-3adba785cc44 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:3adba785cc44efc72e9b3c095c31a51d94ef6804b38b8f2f3ab84519e5c73e42 by release-managers
    observed: release-managers approved sha256:3adba785cc44efc72e9b3c095c31a51d94ef6804b38b8f2f3ab84519e5c73e42
    step: wave-3
    standIns: []
    evidence: [1664]
  - id: wave-3/published
    verdict: pass
    says: Once approved, production/r2-3adba785cc44 is published as an OCI artifact.
    expected: the registry has sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
    observed: the registry has registry.fleetproof.svc:5000/revisions/production@sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
    step: wave-3
    standIns: []
    evidence: [1665, 1666]
  - id: wave-3/new-digest
    verdict: pass
    says: production/r2-3adba785cc44 is published at another digest than production/r1-28511f702272.
    expected: not sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
    observed: sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
    step: wave-3
    standIns: []
    evidence: [646, 1665]
  - id: wave-3/applied
    verdict: pass
    says: production/r2-3adba785cc44 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile kyverno-production as in sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
    observed: pulled intact; ClusterProfile kyverno-production is as planned
    step: wave-3
    standIns: []
    evidence: [1667, 1668, 1670]
  - id: wave-3/selects
    verdict: pass
    says: Sveltos matches production/r2-3adba785cc44 with the planned clusters, and with no other.
    expected: prod-a, prod-b
    observed: prod-a, prod-b
    step: wave-3
    standIns: [heartbeat]
    evidence: [1670]
  - id: wave-3/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: pilot
    standIns: [heartbeat]
    evidence: [1967]
  - id: wave-3/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of pilot/r2-281d8e9fa266, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-3
    cluster: pilot
    standIns: [node-agent]
    evidence: [330, 331, 332, 1421, 1967]
  - id: wave-3/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 2
    step: wave-3
    cluster: pilot
    standIns: []
    evidence: [1454, 1967]
  - id: wave-3/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: wave-3
    cluster: staging
    standIns: [heartbeat]
    evidence: [1966]
  - id: wave-3/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of staging/r2-9944d14d1e83, with every workload available at every moment
    observed: Deployment kyverno/kyverno-admission-controller 1/1; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-3
    cluster: staging
    standIns: [node-agent]
    evidence: [612, 615, 618, 1590, 1966]
  - id: wave-3/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release kyverno/kyverno at one Helm revision throughout
    observed: release kyverno/kyverno stayed at Helm revision 2
    step: wave-3
    cluster: staging
    standIns: []
    evidence: [1627, 1966]
  - id: wave-3/provisioned/prod-a
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-a, for production/r2-3adba785cc44.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4b9aaf10ad7c4e1e
    step: wave-3
    cluster: prod-a
    standIns: [heartbeat]
    evidence: [1957]
  - id: wave-3/release/prod-a
    verdict: pass
    says: prod-a has the Helm releases of production/r2-3adba785cc44, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values admissionController.replicas=2, backgroundController.replicas=2"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 2, values as planned"
    step: wave-3
    cluster: prod-a
    standIns: []
    evidence: [1927]
  - id: wave-3/available/prod-a
    verdict: pass
    says: The workloads of production/r2-3adba785cc44 are available on prod-a.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-3
    cluster: prod-a
    standIns: [node-agent]
    evidence: [1148, 1153, 1154, 1804]
  - id: wave-3/settled/prod-a
    verdict: pass
    says: What Sveltos deploys to prod-a settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: prod-a
    standIns: [drift-agent]
    evidence: [1927]
  - id: wave-3/provisioned/prod-b
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-b, for production/r2-3adba785cc44.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 4b9aaf10ad7c4e1e
    step: wave-3
    cluster: prod-b
    standIns: [heartbeat]
    evidence: [1956]
  - id: wave-3/release/prod-b
    verdict: pass
    says: prod-b has the Helm releases of production/r2-3adba785cc44, with the planned charts and values.
    expected: "release kyverno/kyverno: kyverno 3.8.1, deployed, with values admissionController.replicas=2, backgroundController.replicas=2"
    observed: "release kyverno/kyverno: kyverno 3.8.1, deployed at Helm revision 3, values as planned"
    step: wave-3
    cluster: prod-b
    standIns: []
    evidence: [1941]
  - id: wave-3/available/prod-b
    verdict: pass
    says: The workloads of production/r2-3adba785cc44 are available on prod-b.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment kyverno/kyverno-admission-controller 2/2; Deployment kyverno/kyverno-background-controller 2/2; Deployment kyverno/kyverno-cleanup-controller 1/1; Deployment kyverno/kyverno-reports-controller 1/1
    step: wave-3
    cluster: prod-b
    standIns: [node-agent]
    evidence: [1132, 1138, 1140, 1877]
  - id: wave-3/settled/prod-b
    verdict: pass
    says: What Sveltos deploys to prod-b settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release kyverno/kyverno got 1 Helm revision; 0 repairs of drift
    step: wave-3
    cluster: prod-b
    standIns: [drift-agent]
    evidence: [1941]
  - id: wave-3/gate
    verdict: pass
    says: The targets of wave-3 pass its gate.
    expected: every target healthy within 600 s, then for 3 s without a break
    observed: "2 of 2 passed"
    step: wave-3
    standIns: [heartbeat, node-agent]
    evidence: [1132, 1138, 1140, 1148, 1153, 1154, 1804, 1877, 1956, 1957, 1963, 1965, 1968]
  - id: wave-3/unlocked
    verdict: pass
    says: The approval of production/r2-3adba785cc44 follows the evidence that unlocked it.
    expected: first the gate of wave-2 opened, then the approval
    observed: the gate of wave-2 opened, and then release-managers approved
    step: wave-3
    standIns: [heartbeat, node-agent]
    evidence: [612, 615, 618, 1590, 1638, 1644, 1649, 1650, 1664]
  - id: wave-3/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: wave-3/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: wave-3
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]
  - id: after-wave-3/revision/pilot
    verdict: pass
    says: pilot has exactly the planned revisions, and is healthy.
    expected: pilot/r2-281d8e9fa266
    observed: pilot/r2-281d8e9fa266, Provisioned and available
    step: after-wave-3
    cluster: pilot
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 1421, 1462]
  - id: after-wave-3/value/pilot
    verdict: pass
    says: backgroundController.replicas has its planned value on pilot, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: pilot
    standIns: []
    evidence: [1421, 1454]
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
    expected: production/r2-3adba785cc44
    observed: production/r2-3adba785cc44, Provisioned and available
    step: after-wave-3
    cluster: prod-a
    standIns: [heartbeat, node-agent]
    evidence: [1148, 1153, 1154, 1804, 1957]
  - id: after-wave-3/value/prod-a
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-a, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: prod-a
    standIns: []
    evidence: [1804, 1927]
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
    expected: production/r2-3adba785cc44
    observed: production/r2-3adba785cc44, Provisioned and available
    step: after-wave-3
    cluster: prod-b
    standIns: [heartbeat, node-agent]
    evidence: [1132, 1138, 1140, 1877, 1956]
  - id: after-wave-3/value/prod-b
    verdict: pass
    says: backgroundController.replicas has its planned value on prod-b, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: prod-b
    standIns: []
    evidence: [1877, 1941]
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
    expected: staging/r2-9944d14d1e83
    observed: staging/r2-9944d14d1e83, Provisioned and available
    step: after-wave-3
    cluster: staging
    standIns: [heartbeat, node-agent]
    evidence: [612, 615, 618, 1590, 1638]
  - id: after-wave-3/value/staging
    verdict: pass
    says: backgroundController.replicas has its planned value on staging, in the Helm release and in Deployment kyverno/kyverno-background-controller.
    expected: backgroundController.replicas=2
    observed: backgroundController.replicas=2; spec.replicas=2
    step: after-wave-3
    cluster: staging
    standIns: []
    evidence: [1590, 1627]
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
    expected: "4 clusters: pilot on pilot/r2-281d8e9fa266; prod-a, prod-b on production/r2-3adba785cc44; staging on staging/r2-9944d14d1e83"
    observed: "4 clusters: pilot on pilot/r2-281d8e9fa266; prod-a, prod-b on production/r2-3adba785cc44; staging on staging/r2-9944d14d1e83"
    step: after-wave-3
    standIns: [heartbeat, node-agent]
    evidence: [330, 331, 332, 612, 615, 618, 1132, 1138, 1140, 1148, 1153, 1154, 1421, 1462, 1590, 1638, 1804, 1877, 1956, 1957]
  - id: after-wave-3/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-3
    cluster: pilot
    standIns: []
    evidence: [31]
  - id: after-wave-3/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: after-wave-3
    cluster: staging
    standIns: []
    evidence: [33]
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
    evidence: [63]

matrix:
  - {checkpoint: baseline, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r1-be9c97173ec3, expectedValue: backgroundController.replicas=1, observed: "r1-be9c97173ec3, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r1-a68bc8baa4b7, expectedValue: backgroundController.replicas=1, observed: "r1-a68bc8baa4b7, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r1-28511f702272, expectedValue: backgroundController.replicas=1, observed: "r1-28511f702272, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: baseline, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r1-28511f702272, expectedValue: backgroundController.replicas=1, observed: "r1-28511f702272, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: after-wave-1, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r2-281d8e9fa266, expectedValue: backgroundController.replicas=2, observed: "r2-281d8e9fa266, Provisioned; backgroundController.replicas=2", verdict: pass}
  - {checkpoint: after-wave-1, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r1-a68bc8baa4b7, expectedValue: backgroundController.replicas=1, observed: "r1-a68bc8baa4b7, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: after-wave-1, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r1-28511f702272, expectedValue: backgroundController.replicas=1, observed: "r1-28511f702272, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: after-wave-1, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r1-28511f702272, expectedValue: backgroundController.replicas=1, observed: "r1-28511f702272, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: after-wave-2, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r2-281d8e9fa266, expectedValue: backgroundController.replicas=2, observed: "r2-281d8e9fa266, Provisioned; backgroundController.replicas=2", verdict: pass}
  - {checkpoint: after-wave-2, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r2-9944d14d1e83, expectedValue: backgroundController.replicas=2, observed: "r2-9944d14d1e83, Provisioned; backgroundController.replicas=2", verdict: pass}
  - {checkpoint: after-wave-2, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r1-28511f702272, expectedValue: backgroundController.replicas=1, observed: "r1-28511f702272, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: after-wave-2, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r1-28511f702272, expectedValue: backgroundController.replicas=1, observed: "r1-28511f702272, Provisioned; backgroundController.replicas=1", verdict: pass}
  - {checkpoint: after-wave-3, cluster: pilot, environment: pilot, wave: wave-1, expectedRevision: r2-281d8e9fa266, expectedValue: backgroundController.replicas=2, observed: "r2-281d8e9fa266, Provisioned; backgroundController.replicas=2", verdict: pass}
  - {checkpoint: after-wave-3, cluster: staging, environment: staging, wave: wave-2, expectedRevision: r2-9944d14d1e83, expectedValue: backgroundController.replicas=2, observed: "r2-9944d14d1e83, Provisioned; backgroundController.replicas=2", verdict: pass}
  - {checkpoint: after-wave-3, cluster: prod-a, environment: production, wave: wave-3, expectedRevision: r2-3adba785cc44, expectedValue: backgroundController.replicas=2, observed: "r2-3adba785cc44, Provisioned; backgroundController.replicas=2", verdict: pass}
  - {checkpoint: after-wave-3, cluster: prod-b, environment: production, wave: wave-3, expectedRevision: r2-3adba785cc44, expectedValue: backgroundController.replicas=2, observed: "r2-3adba785cc44, Provisioned; backgroundController.replicas=2", verdict: pass}

changes:
  - step: install-pilot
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
  - step: install-staging
    clusters:
      - staging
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
  - step: install-production
    clusters:
      - prod-a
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
  - step: install-production
    clusters:
      - prod-b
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
  - step: wave-1
    clusters:
      - pilot
    objects:
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-background-controller, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
      - {object: Job kyverno/kyverno-migrate-resources, change: created, by: [sveltos]}
      - {object: PodDisruptionBudget kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-migrate-resources, change: created and deleted, by: [sveltos]}
  - step: wave-2
    clusters:
      - staging
    objects:
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-background-controller, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
      - {object: Job kyverno/kyverno-migrate-resources, change: created, by: [sveltos]}
      - {object: PodDisruptionBudget kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-migrate-resources, change: created and deleted, by: [sveltos]}
  - step: wave-3
    clusters:
      - prod-a
    objects:
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-background-controller, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
      - {object: Job kyverno/kyverno-migrate-resources, change: created, by: [sveltos]}
      - {object: PodDisruptionBudget kyverno/kyverno-background-controller, change: created, by: [sveltos]}
      - {object: ServiceAccount kyverno/kyverno-migrate-resources, change: created and deleted, by: [sveltos]}
  - step: wave-3
    clusters:
      - prod-b
    objects:
      - {object: ClusterRole kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: ClusterRoleBinding kyverno:migrate-resources, change: created and deleted, by: [sveltos]}
      - {object: Deployment kyverno/kyverno-background-controller, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 2}]}
      - {object: Job kyverno/kyverno-migrate-resources, change: deleted and made again, by: [sveltos]}
      - {object: PodDisruptionBudget kyverno/kyverno-background-controller, change: created, by: [sveltos]}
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
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.

sources:
  - name: kyverno
    url: https://kyverno.github.io/kyverno/index.yaml#kyverno@3.8.1
    digest: sha256:a33f35b83b6991daf6a1b1cf995becbe369747fcd84411d5089d55a40ee4ae0d
    locked: false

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
    base: "../manifests/environments/kyverno.yaml"
    variant:
      set:
        metadata.name: kyverno-pilot
        spec.clusterSelector.matchLabels.environment: pilot
    revisions:
      - name: r1-be9c97173ec3
        digest: sha256:be9c97173ec3d66fa78a571dbf5c326d6b3f7c6fafd49cfa58a65cc270bdf96e
        ociDigest: sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
        file: "../manifests/environments/kyverno.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: pilot/r1-be9c97173ec3 has no approval
            step: install-pilot
            atMs: 24760
            evidence: 76
        approvals:
          - digest: sha256:be9c97173ec3d66fa78a571dbf5c326d6b3f7c6fafd49cfa58a65cc270bdf96e
            by: platform-team
            step: install-pilot
            atMs: 25006
            evidence: 78
        published:
          - ociDigest: sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
            reference: registry.fleetproof.svc:5000/revisions/pilot@sha256:b3d618ac3b6d6ad81101b527d78a68f1beee7c976c46a0a02ceae7934221c5ee
            step: install-pilot
            atMs: 25087
            evidence: 79
      - name: r2-281d8e9fa266
        digest: sha256:281d8e9fa2663379bbaaa043940486170854e2a375fd4d548c33647cc2dcad5f
        ociDigest: sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
        change: second-replica
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: pilot/r2-281d8e9fa266 has no approval
            step: wave-1
            atMs: 185977
            evidence: 1315
        approvals:
          - digest: sha256:281d8e9fa2663379bbaaa043940486170854e2a375fd4d548c33647cc2dcad5f
            by: platform-team
            reason: Try a second background replica
            step: wave-1
            atMs: 185992
            evidence: 1317
        published:
          - ociDigest: sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
            reference: registry.fleetproof.svc:5000/revisions/pilot@sha256:2e24f88eaa8c9df39d899cde5d83ba278dc0a41330068b53f77274265a2609f0
            step: wave-1
            atMs: 186009
            evidence: 1318
    promotions:
      - revision: r1-be9c97173ec3
        file: "../manifests/environments/kyverno.yaml"
        step: install-pilot
        atMs: 25249
        evidence: 83
      - revision: r2-281d8e9fa266
        change: second-replica
        step: wave-1
        atMs: 186037
        evidence: 1323
  - name: staging
    base: "../manifests/environments/kyverno.yaml"
    variant:
      set:
        metadata.name: kyverno-staging
        spec.clusterSelector.matchLabels.environment: staging
    revisions:
      - name: r1-a68bc8baa4b7
        digest: sha256:a68bc8baa4b744e88bc47105a1dfea05458d78b444cdc00f9e2666f035903efe
        ociDigest: sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
        file: "../manifests/environments/kyverno.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: staging/r1-a68bc8baa4b7 has no approval
            step: install-staging
            atMs: 61457
            evidence: 356
        approvals:
          - digest: sha256:a68bc8baa4b744e88bc47105a1dfea05458d78b444cdc00f9e2666f035903efe
            by: platform-team
            step: install-staging
            atMs: 61666
            evidence: 358
        published:
          - ociDigest: sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
            reference: registry.fleetproof.svc:5000/revisions/staging@sha256:c72899956a14e5e07cd5f27c68a74261caa6733a51873ec9000f4d47573285a0
            step: install-staging
            atMs: 62017
            evidence: 359
      - name: r2-9944d14d1e83
        digest: sha256:9944d14d1e833e6f7147d4d31c49204ec736e6643d4fc015f8303e2efb62d7ae
        ociDigest: sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
        change: second-replica
        promotedFrom: pilot/r2-281d8e9fa266
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: staging/r2-9944d14d1e83 has no approval
            step: wave-2
            atMs: 224062
            evidence: 1486
        approvals:
          - digest: sha256:9944d14d1e833e6f7147d4d31c49204ec736e6643d4fc015f8303e2efb62d7ae
            by: platform-team
            reason: The pilot passed its gate
            step: wave-2
            atMs: 224159
            evidence: 1488
        published:
          - ociDigest: sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
            reference: registry.fleetproof.svc:5000/revisions/staging@sha256:4c4e20b999d49df057ee6a82397bd09e9b36d16d05133433c22ce66ead34e35d
            step: wave-2
            atMs: 224450
            evidence: 1489
    promotions:
      - revision: r1-a68bc8baa4b7
        file: "../manifests/environments/kyverno.yaml"
        step: install-staging
        atMs: 62276
        evidence: 364
      - revision: r2-9944d14d1e83
        change: second-replica
        promotedFrom: pilot/r2-281d8e9fa266
        step: wave-2
        atMs: 224577
        evidence: 1493
  - name: production
    base: "../manifests/environments/kyverno.yaml"
    variant:
      set:
        metadata.name: kyverno-production
        spec.clusterSelector.matchLabels.environment: production
      values:
        admissionController.replicas: 2
    revisions:
      - name: r1-28511f702272
        digest: sha256:28511f7022728e563c0d66c53a1a7dd2647c15e69f726bac3919218c51a9380e
        ociDigest: sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
        file: "../manifests/environments/kyverno.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: production/r1-28511f702272 has no approval
            step: install-production
            atMs: 105698
            evidence: 643
        approvals:
          - digest: sha256:28511f7022728e563c0d66c53a1a7dd2647c15e69f726bac3919218c51a9380e
            by: release-managers
            step: install-production
            atMs: 105715
            evidence: 645
        published:
          - ociDigest: sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
            reference: registry.fleetproof.svc:5000/revisions/production@sha256:9dfa40830ba911d6291bb001d58f1127c0de4d3bbe2be63c24f5ebd2394f2cdc
            step: install-production
            atMs: 105735
            evidence: 646
      - name: r2-3adba785cc44
        digest: sha256:3adba785cc44efc72e9b3c095c31a51d94ef6804b38b8f2f3ab84519e5c73e42
        ociDigest: sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
        change: second-replica
        promotedFrom: staging/r2-9944d14d1e83
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: production/r2-3adba785cc44 has no approval
            step: wave-3
            atMs: 291395
            evidence: 1662
        approvals:
          - digest: sha256:3adba785cc44efc72e9b3c095c31a51d94ef6804b38b8f2f3ab84519e5c73e42
            by: release-managers
            reason: Staging passed its gate
            step: wave-3
            atMs: 291447
            evidence: 1664
        published:
          - ociDigest: sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
            reference: registry.fleetproof.svc:5000/revisions/production@sha256:81477b7f0bc14fea6106ddf12df18752a4ae1ddd33c58ae519b53f94fd95e954
            step: wave-3
            atMs: 291540
            evidence: 1665
    promotions:
      - revision: r1-28511f702272
        file: "../manifests/environments/kyverno.yaml"
        step: install-production
        atMs: 105801
        evidence: 649
      - revision: r2-3adba785cc44
        change: second-replica
        promotedFrom: staging/r2-9944d14d1e83
        step: wave-3
        atMs: 291588
        evidence: 1668

phases:
  - {name: prepare, atMs: 2, durationMs: 291}
  - {name: start, atMs: 293, durationMs: 24442}
  - {name: step:install-pilot, atMs: 24735, durationMs: 36633, waitedMs: 35009, quietMs: 4, stalled: {ms: 5616, parts: [fleetproof itself, kube-apiserver-pilot]}, outcome: settled}
  - {name: step:install-staging, atMs: 61368, durationMs: 44321, waitedMs: 38443, quietMs: 4414, stalled: {ms: 22089, parts: [kube-apiserver-staging, etcd, registry, kube-apiserver-prod-a, kube-apiserver-pilot, kube-controller-manager-prod-a, kube-controller-manager-pilot, kube-controller-manager-staging, kube-apiserver-management, kube-controller-manager-management, mirror, addon-controller, kube-apiserver-prod-b, kube-controller-manager-prod-b, the stand-ins' process]}, outcome: settled}
  - {name: step:install-production, atMs: 105689, durationMs: 79275, waitedMs: 77272, quietMs: 16, stalled: {ms: 13457, parts: [kube-apiserver-prod-b, kube-apiserver-prod-a]}, outcome: settled}
  - {name: step:baseline, atMs: 184964, durationMs: 1002, waitedMs: 36, quietMs: 34, outcome: settled}
  - {name: step:wave-1, atMs: 185966, durationMs: 36146, waitedMs: 33244, quietMs: 185, outcome: settled}
  - {name: step:after-wave-1, atMs: 222112, durationMs: 1938, waitedMs: 53, quietMs: 21, outcome: settled}
  - {name: step:wave-2, atMs: 224050, durationMs: 65890, waitedMs: 61555, quietMs: 215, stalled: {ms: 2000, parts: [kube-apiserver-pilot]}, outcome: settled}
  - {name: step:after-wave-2, atMs: 289940, durationMs: 1390, waitedMs: 41, quietMs: 35, outcome: settled}
  - {name: step:wave-3, atMs: 291330, durationMs: 54955, waitedMs: 53634, quietMs: 42, outcome: settled}
  - {name: step:after-wave-3, atMs: 346285, durationMs: 493, waitedMs: 10, quietMs: 11, outcome: settled}
  - {name: teardown, atMs: 346778, durationMs: 570}

timeline:
  - {atMs: 24760, kind: refusal, cluster: management, step: install-pilot, text: publishing pilot/r1-be9c97173ec3 was refused, evidence: 76}
  - {atMs: 25006, kind: approval, cluster: management, step: install-pilot, text: platform-team approved pilot/r1-be9c97173ec3, evidence: 78}
  - {atMs: 25087, kind: publication, cluster: management, step: install-pilot, text: pilot/r1-be9c97173ec3 was published, evidence: 79}
  - {atMs: 25249, kind: delivery, cluster: management, step: install-pilot, text: pilot/r1-be9c97173ec3 was delivered, evidence: 83}
  - {atMs: 26394, untilMs: 54726, kind: change, cluster: pilot, step: install-pilot, text: "86 writes by Sveltos", evidence: 100}
  - {atMs: 61457, kind: refusal, cluster: management, step: install-staging, text: publishing staging/r1-a68bc8baa4b7 was refused, evidence: 356}
  - {atMs: 61666, kind: approval, cluster: management, step: install-staging, text: platform-team approved staging/r1-a68bc8baa4b7, evidence: 358}
  - {atMs: 62017, kind: publication, cluster: management, step: install-staging, text: staging/r1-a68bc8baa4b7 was published, evidence: 359}
  - {atMs: 62276, kind: delivery, cluster: management, step: install-staging, text: staging/r1-a68bc8baa4b7 was delivered, evidence: 364}
  - {atMs: 62625, untilMs: 99668, kind: change, cluster: staging, step: install-staging, text: "81 writes by Sveltos", evidence: 380}
  - {atMs: 105698, kind: refusal, cluster: management, step: install-production, text: publishing production/r1-28511f702272 was refused, evidence: 643}
  - {atMs: 105715, kind: approval, cluster: management, step: install-production, text: release-managers approved production/r1-28511f702272, evidence: 645}
  - {atMs: 105735, kind: publication, cluster: management, step: install-production, text: production/r1-28511f702272 was published, evidence: 646}
  - {atMs: 105801, kind: delivery, cluster: management, step: install-production, text: production/r1-28511f702272 was delivered, evidence: 649}
  - {atMs: 106741, untilMs: 147402, kind: change, cluster: prod-a, step: install-production, text: "82 writes by Sveltos", evidence: 677}
  - {atMs: 106909, untilMs: 173865, kind: change, cluster: prod-b, step: install-production, text: "178 writes by Sveltos", evidence: 685}
  - {atMs: 185977, kind: refusal, cluster: management, step: wave-1, text: publishing pilot/r2-281d8e9fa266 was refused, evidence: 1315}
  - {atMs: 185992, kind: approval, cluster: management, step: wave-1, text: platform-team approved pilot/r2-281d8e9fa266, evidence: 1317}
  - {atMs: 186009, kind: publication, cluster: management, step: wave-1, text: pilot/r2-281d8e9fa266 was published, evidence: 1318}
  - {atMs: 186037, kind: delivery, cluster: management, step: wave-1, text: pilot/r2-281d8e9fa266 was delivered, evidence: 1323}
  - {atMs: 186475, untilMs: 213737, kind: change, cluster: pilot, step: wave-1, text: "97 writes by Sveltos", evidence: 1329}
  - {atMs: 220525, kind: gate-opened, cluster: management, step: wave-1, text: the gate of wave-1 opened, evidence: 1468}
  - {atMs: 224062, kind: refusal, cluster: management, step: wave-2, text: publishing staging/r2-9944d14d1e83 was refused, evidence: 1486}
  - {atMs: 224159, kind: approval, cluster: management, step: wave-2, text: platform-team approved staging/r2-9944d14d1e83, evidence: 1488}
  - {atMs: 224450, kind: publication, cluster: management, step: wave-2, text: staging/r2-9944d14d1e83 was published, evidence: 1489}
  - {atMs: 224577, kind: delivery, cluster: management, step: wave-2, text: staging/r2-9944d14d1e83 was delivered, evidence: 1493}
  - {atMs: 224772, untilMs: 277618, kind: change, cluster: staging, step: wave-2, text: "97 writes by Sveltos", evidence: 1500}
  - {atMs: 287757, kind: gate-opened, cluster: management, step: wave-2, text: the gate of wave-2 opened, evidence: 1644}
  - {atMs: 291395, kind: refusal, cluster: management, step: wave-3, text: publishing production/r2-3adba785cc44 was refused, evidence: 1662}
  - {atMs: 291447, kind: approval, cluster: management, step: wave-3, text: release-managers approved production/r2-3adba785cc44, evidence: 1664}
  - {atMs: 291540, kind: publication, cluster: management, step: wave-3, text: production/r2-3adba785cc44 was published, evidence: 1665}
  - {atMs: 291588, kind: delivery, cluster: management, step: wave-3, text: production/r2-3adba785cc44 was delivered, evidence: 1668}
  - {atMs: 291848, untilMs: 338008, kind: change, cluster: prod-a, step: wave-3, text: "98 writes by Sveltos", evidence: 1680}
  - {atMs: 292314, untilMs: 340124, kind: change, cluster: prod-b, step: wave-3, text: "99 writes by Sveltos", evidence: 1688}
  - {atMs: 345681, kind: gate-opened, cluster: management, step: wave-3, text: the gate of wave-3 opened, evidence: 1963}

evidence:
  records: 1980
  files:
    - {path: evidence/plan.json, digest: sha256:28b77ee499fc82e9bced452e070214fc6441f858ae4adf4068241fc0127c8dab}
    - {path: evidence/records.jsonl, digest: sha256:a9afe5c09c900009ae7b5d9e1c8bd5301dfd51ace16c640b22869a277d857a10}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
