# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "29 of 29 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: stale-kubeconfig
  description: A rollout arrives after the cluster's credentials have moved to a new Secret.
  digest: sha256:ab2456a2ff861c0495f1a1914b4107ab5b55080e4c1af00e7d3c648e2f69b95a
  delivery: direct

run:
  id: "20261230-075623-2c0aed"
  startedAt: "2026-12-30T07:56:23.512Z"
  durationMs: 93705
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "51beabc4f4f3a29c2687d215bb10aae8ed2e4723"
  uncommittedChanges: true
  version: "0.2.0"
  judge: 2

claims:
  - id: install/checks
    verdict: pass
    says: addon/r1-4a29bbdcdccf passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [84]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-4a29bbdcdccf in the registry
    observed: refused (addon/r1-4a29bbdcdccf has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [85, 86]
  - id: install/approved
    verdict: pass
    says: Exactly addon/r1-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: install
    standIns: []
    evidence: [87]
  - id: install/published
    verdict: pass
    says: Once approved, addon/r1-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: install
    standIns: []
    evidence: [88, 89]
  - id: install/applied
    verdict: pass
    says: addon/r1-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: install
    standIns: []
    evidence: [90, 91, 92]
  - id: install/selects
    verdict: pass
    says: Sveltos matches addon/r1-4a29bbdcdccf with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [105]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [167]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [83, 144, 170]
  - id: install/available/staging
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [156, 159, 160, 161]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [144]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [19]
  - id: rotate/credentials-rotated/staging
    verdict: pass
    says: Sveltos is given new credentials for staging, and the old ones stop working.
    expected: it accepts the new token, and refuses the old
    observed: it accepts the new token, and refuses the old
    step: rotate
    cluster: staging
    standIns: []
    evidence: [177, 180]
  - id: rotate/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: rotate
    cluster: staging
    standIns: [heartbeat]
    evidence: [180]
  - id: rotate/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: rotate
    cluster: staging
    standIns: [node-agent]
    evidence: [156, 159, 160, 161, 180]
  - id: rotate/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: rotate
    cluster: staging
    standIns: []
    evidence: [144, 180]
  - id: rotate/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: rotate
    cluster: staging
    standIns: []
    evidence: [19, 180]
  - id: upgrade/checks
    verdict: pass
    says: addon/r2-5730b5435a19 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [185]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-5730b5435a19 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-5730b5435a19 in the registry
    observed: refused (addon/r2-5730b5435a19 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [186, 187]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-4a29bbdcdccf does not cover addon/r2-5730b5435a19.
    expected: a refusal while addon/r1-4a29bbdcdccf stands approved
    observed: refused, although addon/r1-4a29bbdcdccf was approved
    step: upgrade
    standIns: []
    evidence: [87, 186]
  - id: upgrade/approved
    verdict: pass
    says: Exactly addon/r2-5730b5435a19 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54 by platform-team
    observed: platform-team approved sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
    step: upgrade
    standIns: []
    evidence: [188]
  - id: upgrade/published
    verdict: pass
    says: Once approved, addon/r2-5730b5435a19 is published as an OCI artifact.
    expected: the registry has sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [189, 190]
  - id: upgrade/new-digest
    verdict: pass
    says: addon/r2-5730b5435a19 is published at another digest than addon/r1-4a29bbdcdccf.
    expected: not sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [88, 189]
  - id: upgrade/applied
    verdict: pass
    says: addon/r2-5730b5435a19 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: pulled intact; ClusterProfile addon is as planned
    step: upgrade
    standIns: []
    evidence: [191, 192, 193]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches addon/r2-5730b5435a19 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [193]
  - id: upgrade/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for addon/r2-5730b5435a19.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a524b20fed5fbcfb
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [230]
  - id: upgrade/release/staging
    verdict: pass
    says: staging has the Helm releases of addon/r2-5730b5435a19, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 2, values as planned"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [184, 223, 233]
  - id: upgrade/available/staging
    verdict: pass
    says: The workloads of addon/r2-5730b5435a19 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 2/2; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [159, 160, 161, 221]
  - id: upgrade/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: upgrade
    cluster: staging
    standIns: [drift-agent]
    evidence: [223]
  - id: upgrade/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [19]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: rotate, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: staging, environment: staging, wave: upgrade, expectedRevision: r2-5730b5435a19, expectedValue: deployed, observed: "r2-5730b5435a19, Provisioned", verdict: pass}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: upgrade
    clusters:
      - staging
    objects:
      - {object: Deployment addon/admission, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 3, to: 2}]}

components:
  - name: addon-controller
    kind: real
    version: v1.14.0
    digest: sha256:c2315915f754f80ef323ca3e659fb054632c85fefd22b709ef833c839f946843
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
    digest: sha256:d368cc3b62ee190e965d342d4a1d82b3b5d228a401f3ea9849917b77e0708cbe
    note: for the scheduler and kubelet; no image runs
  - name: drift-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:7c06a3d95906fc562a4ce2be5256d237bc67c791421e9e5c5627b9ff583eb8b6
    note: for drift-detection-manager; it reports drift and cannot repair it
  - name: heartbeat
    kind: stand-in
    version: "0.2.0"
    digest: sha256:d5070875b9ee101f468aab704047057c5796c5949aaaa1e1e35a8416fbb586e1
    note: for sveltoscluster-manager; it marks a cluster ready once it has reached it

accommodations:
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 1
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: staging, labels: {environment: staging}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: addon
    revisions:
      - name: r1-4a29bbdcdccf
        digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
        ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
        file: "../../manifests/addon/staging.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-4a29bbdcdccf has no approval
            step: install
            atMs: 40985
            evidence: 85
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            step: install
            atMs: 41110
            evidence: 87
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: install
            atMs: 42416
            evidence: 88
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
            step: upgrade
            atMs: 69626
            evidence: 186
        approvals:
          - digest: sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
            by: platform-team
            step: upgrade
            atMs: 69726
            evidence: 188
        published:
          - ociDigest: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            step: upgrade
            atMs: 70443
            evidence: 189
    promotions:
      - revision: r1-4a29bbdcdccf
        file: "../../manifests/addon/staging.yaml"
        step: install
        atMs: 42868
        evidence: 91
      - revision: r2-5730b5435a19
        step: upgrade
        atMs: 70635
        evidence: 192

phases:
  - {name: prepare, atMs: 1, durationMs: 857}
  - {name: start, atMs: 858, durationMs: 39755, stalled: {ms: 1703, parts: [fleetproof itself]}}
  - {name: step:install, atMs: 40613, durationMs: 13553, waitedMs: 10524, quietMs: 12, outcome: settled}
  - {name: step:rotate, atMs: 54166, durationMs: 15362, waitedMs: 24, quietMs: 11976, outcome: settled}
  - {name: step:upgrade, atMs: 69528, durationMs: 21737, waitedMs: 20235, quietMs: 6, outcome: settled}
  - {name: teardown, atMs: 91265, durationMs: 737}

timeline:
  - {atMs: 40985, kind: refusal, cluster: management, step: install, text: publishing addon/r1-4a29bbdcdccf was refused, evidence: 85}
  - {atMs: 41110, kind: approval, cluster: management, step: install, text: platform-team approved addon/r1-4a29bbdcdccf, evidence: 87}
  - {atMs: 42416, kind: publication, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was published, evidence: 88}
  - {atMs: 42868, kind: delivery, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was delivered, evidence: 91}
  - {atMs: 44034, untilMs: 49481, kind: change, cluster: staging, step: install, text: "21 writes by Sveltos", evidence: 109}
  - {atMs: 69626, kind: refusal, cluster: management, step: upgrade, text: publishing addon/r2-5730b5435a19 was refused, evidence: 186}
  - {atMs: 69726, kind: approval, cluster: management, step: upgrade, text: platform-team approved addon/r2-5730b5435a19, evidence: 188}
  - {atMs: 70443, kind: publication, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was published, evidence: 189}
  - {atMs: 70635, kind: delivery, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was delivered, evidence: 192}
  - {atMs: 81035, untilMs: 83265, kind: change, cluster: staging, step: upgrade, text: "16 writes by Sveltos", evidence: 201}

evidence:
  records: 236
  files:
    - {path: evidence/plan.json, digest: sha256:f127e6304f798a64ce37443d2a4e6483c6a4246e72580aa48399118ecca290c0}
    - {path: evidence/records.jsonl, digest: sha256:3df42d710fa6699be1744c39d660a8bbb19852006322a4af4e321a8237796d62}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
