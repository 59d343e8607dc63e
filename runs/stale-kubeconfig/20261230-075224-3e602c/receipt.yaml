# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "26 of 29 claims passed. Failed: upgrade/provisioned/staging, upgrade/release/staging, upgrade/available/staging. The run halted: step upgrade did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: stale-kubeconfig
  description: A rollout arrives after the cluster's credentials have moved to a new Secret.
  digest: sha256:3c070e0d27df3ba54a286e174f964f95c0f8ad602fcab05cc3a18b26bc4359f7
  delivery: direct

run:
  id: "20261230-075224-3e602c"
  startedAt: "2026-12-30T07:52:24.162Z"
  durationMs: 216634
  outcome: halted
  reason: step upgrade did not pass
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
    evidence: [85]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-4a29bbdcdccf in the registry
    observed: refused (addon/r1-4a29bbdcdccf has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [86, 87]
  - id: install/approved
    verdict: pass
    says: Exactly addon/r1-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: install
    standIns: []
    evidence: [88]
  - id: install/published
    verdict: pass
    says: Once approved, addon/r1-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: install
    standIns: []
    evidence: [89, 90]
  - id: install/applied
    verdict: pass
    says: addon/r1-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: install
    standIns: []
    evidence: [91, 92, 93]
  - id: install/selects
    verdict: pass
    says: Sveltos matches addon/r1-4a29bbdcdccf with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [107]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for addon/r1-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 902be8763f46d932
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [164]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of addon/r1-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [84, 129, 171]
  - id: install/available/staging
    verdict: pass
    says: The workloads of addon/r1-4a29bbdcdccf are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [147, 156, 157, 158]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [129]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [30]
  - id: rotate/credentials-rotated/staging
    verdict: pass
    says: Sveltos is given new credentials for staging, and the old ones stop working.
    expected: it accepts the new token, and refuses the old
    observed: it accepts the new token, and refuses the old
    step: rotate
    cluster: staging
    standIns: []
    evidence: [178, 181]
  - id: rotate/untouched/staging
    verdict: pass
    says: Sveltos writes nothing to staging during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: rotate
    cluster: staging
    standIns: [heartbeat]
    evidence: [181]
  - id: rotate/stays-healthy/staging
    verdict: pass
    says: staging stays healthy throughout.
    expected: the content of addon/r1-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: rotate
    cluster: staging
    standIns: [node-agent]
    evidence: [147, 156, 157, 158, 181]
  - id: rotate/not-upgraded/staging
    verdict: pass
    says: No Helm release on staging is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: rotate
    cluster: staging
    standIns: []
    evidence: [129, 181]
  - id: rotate/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: rotate
    cluster: staging
    standIns: []
    evidence: [30, 181]
  - id: upgrade/checks
    verdict: pass
    says: addon/r2-5730b5435a19 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: upgrade
    standIns: []
    evidence: [186]
  - id: upgrade/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-5730b5435a19 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-5730b5435a19 in the registry
    observed: refused (addon/r2-5730b5435a19 has no approval); the registry answered 404
    step: upgrade
    standIns: []
    evidence: [187, 188]
  - id: upgrade/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-4a29bbdcdccf does not cover addon/r2-5730b5435a19.
    expected: a refusal while addon/r1-4a29bbdcdccf stands approved
    observed: refused, although addon/r1-4a29bbdcdccf was approved
    step: upgrade
    standIns: []
    evidence: [88, 187]
  - id: upgrade/approved
    verdict: pass
    says: Exactly addon/r2-5730b5435a19 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54 by platform-team
    observed: platform-team approved sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
    step: upgrade
    standIns: []
    evidence: [189]
  - id: upgrade/published
    verdict: pass
    says: Once approved, addon/r2-5730b5435a19 is published as an OCI artifact.
    expected: the registry has sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [190, 191]
  - id: upgrade/new-digest
    verdict: pass
    says: addon/r2-5730b5435a19 is published at another digest than addon/r1-4a29bbdcdccf.
    expected: not sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    step: upgrade
    standIns: []
    evidence: [89, 190]
  - id: upgrade/applied
    verdict: pass
    says: addon/r2-5730b5435a19 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
    observed: pulled intact; ClusterProfile addon is as planned
    step: upgrade
    standIns: []
    evidence: [192, 193, 194]
  - id: upgrade/selects
    verdict: pass
    says: Sveltos matches addon/r2-5730b5435a19 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: upgrade
    standIns: [heartbeat]
    evidence: [193]
  - id: upgrade/provisioned/staging
    verdict: fail
    says: Sveltos reports Helm Provisioned on staging, for addon/r2-5730b5435a19.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: "Helm is Failed; Sveltos says: the server has asked for the client to provide credentials (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [heartbeat]
    evidence: [207, 211]
  - id: upgrade/release/staging
    verdict: fail
    says: staging has the Helm releases of addon/r2-5730b5435a19, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=2"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, admission.replicas is 3 and not 2 (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [84, 129, 171, 211]
  - id: upgrade/available/staging
    verdict: fail
    says: The workloads of addon/r2-5730b5435a19 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, admission.replicas is 3 and not 2 (timed out; all components were healthy)"
    step: upgrade
    cluster: staging
    standIns: [node-agent]
    evidence: [84, 129, 171, 211]
  - id: upgrade/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 0 Helm revisions; 0 repairs of drift
    step: upgrade
    cluster: staging
    standIns: [drift-agent]
    evidence: []
  - id: upgrade/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: upgrade
    cluster: staging
    standIns: []
    evidence: [30]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: deployed, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: rotate, cluster: staging, environment: staging, wave: install, expectedRevision: r1-4a29bbdcdccf, expectedValue: same content, observed: "r1-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: upgrade, cluster: staging, environment: staging, wave: upgrade, expectedRevision: r2-5730b5435a19, expectedValue: deployed, observed: "r2-5730b5435a19, Failed, but with other content", verdict: fail}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}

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
            atMs: 64537
            evidence: 86
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            step: install
            atMs: 64537
            evidence: 88
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: install
            atMs: 65749
            evidence: 89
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
            atMs: 91877
            evidence: 187
        approvals:
          - digest: sha256:5730b5435a1925916b92a3f24277807c4c84272144198c13b3d1c159fa251b54
            by: platform-team
            step: upgrade
            atMs: 92203
            evidence: 189
        published:
          - ociDigest: sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:b2060e2a9d230de0811215d2e7da5240f9e0ea1297a8f700eae043eb4b0cb29b
            step: upgrade
            atMs: 92718
            evidence: 190
    promotions:
      - revision: r1-4a29bbdcdccf
        file: "../../manifests/addon/staging.yaml"
        step: install
        atMs: 67600
        evidence: 92
      - revision: r2-5730b5435a19
        step: upgrade
        atMs: 93012
        evidence: 194

phases:
  - {name: prepare, atMs: 27, durationMs: 907}
  - {name: start, atMs: 934, durationMs: 63603, stalled: {ms: 22423, parts: [fleetproof itself]}}
  - {name: step:install, atMs: 64537, durationMs: 12830, waitedMs: 5667, quietMs: 12, stalled: {ms: 5498, parts: [fleetproof itself, etcd, registry, kube-apiserver-staging, kube-apiserver-management, kube-controller-manager-staging, addon-controller, kube-controller-manager-management, the stand-ins' process]}, outcome: settled}
  - {name: step:rotate, atMs: 77367, durationMs: 14276, waitedMs: 7, quietMs: 11997, outcome: settled}
  - {name: step:upgrade, atMs: 91643, durationMs: 93158, waitedMs: 88624, quietMs: 0, stalled: {ms: 1910, parts: [fleetproof itself, etcd, registry, kube-apiserver-staging, kube-apiserver-management, kube-controller-manager-staging, addon-controller, kube-controller-manager-management, the stand-ins' process]}, outcome: timeout}
  - {name: teardown, atMs: 184801, durationMs: 2002}

timeline:
  - {atMs: 64537, kind: refusal, cluster: management, step: install, text: publishing addon/r1-4a29bbdcdccf was refused, evidence: 86}
  - {atMs: 64537, kind: approval, cluster: management, step: install, text: platform-team approved addon/r1-4a29bbdcdccf, evidence: 88}
  - {atMs: 65749, kind: publication, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was published, evidence: 89}
  - {atMs: 67600, kind: delivery, cluster: management, step: install, text: addon/r1-4a29bbdcdccf was delivered, evidence: 92}
  - {atMs: 70344, untilMs: 73268, kind: change, cluster: staging, step: install, text: "16 writes by Sveltos", evidence: 114}
  - {atMs: 91877, kind: refusal, cluster: management, step: upgrade, text: publishing addon/r2-5730b5435a19 was refused, evidence: 187}
  - {atMs: 92203, kind: approval, cluster: management, step: upgrade, text: platform-team approved addon/r2-5730b5435a19, evidence: 189}
  - {atMs: 92718, kind: publication, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was published, evidence: 190}
  - {atMs: 93012, kind: delivery, cluster: management, step: upgrade, text: addon/r2-5730b5435a19 was delivered, evidence: 194}

evidence:
  records: 222
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:aaefcfcd8d0a0bf5be87ab4e9f2b54c0f39cba941c06770f4faccbacb4793c8d}
    - {path: evidence/logs/etcd.log, digest: sha256:24fb63c0506aee031f1f32a83fd20c068ea710579631b61d1533ae8e735a4625}
    - {path: evidence/logs/events-management.log, digest: sha256:079ab02489d4d24281c1c7a01113e1057d41be27dd24fe24da3bde3e8082eb26}
    - {path: evidence/logs/events-staging.log, digest: sha256:f76ce683524f5f41e414bc38cc0682e1a2093f936f89387a6e7da08baa1f4b65}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:accf0569e84d137c5788b0b2e050651eb1e2fcabac979a662d6acca744db164b}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:5e4912a6cdb3b9c8c2a216586ce2ee45f8b7560680c1b2d80deebce9916c9444}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:9254f25ced4507dcb5c404d5d70e2be1ba45664b6c3bb561c333b7985ec218c9}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:052b332348aae7b5aa42dca7ca94b1f2efcab334d3b78a169b0dc5058d81de6e}
    - {path: evidence/logs/registry.log, digest: sha256:c020c5b34678814d8004962662c9f3eb3fb56ac6ab3f7c79ef76cc473050d474}
    - {path: evidence/plan.json, digest: sha256:5489d7fdd4867645dd47c69249ed055c4a79ede89caa9a72cf42640ebed98722}
    - {path: evidence/records.jsonl, digest: sha256:92df204c96f4eb05c9fe2eda14d9b41c1331e0b996ac9ce252da396c1da7fe67}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
