# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "44 of 44 claims passed."
standIns: []
imagesSubstituted:
  - asked: docker.io/kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48
    ran: docker.io/kindest/node:v1.34.3
    digest: sha256:14f131f396e2263f275e0e560d7c4d67ba4a62c7063c1653ae9cea0fb8bd8898
  - asked: docker.io/library/registry:2.8.3@sha256:a3d8aaa63ed8681a604f1dea0aa03f100d5895b6a58ace528858a7b332415373
    ran: docker.io/library/registry:2.8.3
    digest: sha256:5bb1c1c3e855966a8cb219a364229a924dcf352e3aa1f3bc22c6b2541ada2dc6
  - asked: docker.io/projectsveltos/addon-controller:v1.12.0
    ran: docker.io/homemade/addon-controller:v1.12.0
    digest: sha256:4207b3cffebfcf240ce53a4aff06e48daff7540a408f51cedf7e06a88dbad3af
  - asked: docker.io/projectsveltos/sveltoscluster-manager:v1.12.0
    ran: docker.io/homemade/sveltoscluster-manager:v1.12.0
    digest: sha256:9bb5d12ca65ae7bc0b86f887a2d63b4d18026b9974214869cc1a58e73d42f97a
  - asked: docker.io/projectsveltos/drift-detection-manager@sha256:b86be2bb11c8e417c68446b79866d86955847910df284e626c454ce5a6e60022
    ran: docker.io/homemade/drift-detection-manager:v0.51.1-ported
    digest: sha256:4a05bf8905b36a8b79ecc9155cabcb57603e7c347b24065c5991cbf137d932f6
  - asked: registry.k8s.io/pause:3.10@sha256:ee6521f290b2168b6e0935a181d4cff9be1ac3f505666ef0e3c98fae8199917a
    ran: registry.k8s.io/pause:3.10
    digest: sha256:d6f4620bca1e9dab7d5ead7b8b4f4f049ee0ed38fe5544aaac5132274f916a39

scenario:
  name: pilot-then-widen
  description: An add-on goes to a pilot, then to all of staging, and drift is repaired on both clusters.
  digest: sha256:1bdf022983906ec2dc94aa1fb95db71761a326b7af8e52f8ee4399a86fc9a01f
  delivery: direct

run:
  id: "20261230-083844-003943"
  startedAt: "2026-12-30T08:38:44.421Z"
  durationMs: 176982
  outcome: finished
  provider: kind
  user: runner
  platform: linux/x64, Node 20.20.2
  version: "0.2.0"
  judge: 2

claims:
  - id: pilot/checks
    verdict: pass
    says: addon/r1-aab85f9a27f7 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: pilot
    standIns: []
    evidence: [50]
  - id: pilot/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-aab85f9a27f7 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-aab85f9a27f7 in the registry
    observed: refused (addon/r1-aab85f9a27f7 has no approval); the registry answered 404
    step: pilot
    standIns: []
    evidence: [51, 52]
  - id: pilot/approved
    verdict: pass
    says: Exactly addon/r1-aab85f9a27f7 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d by platform-team
    observed: platform-team approved sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d
    step: pilot
    standIns: []
    evidence: [53]
  - id: pilot/published
    verdict: pass
    says: Once approved, addon/r1-aab85f9a27f7 is published as an OCI artifact.
    expected: the registry has sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    step: pilot
    standIns: []
    evidence: [54, 55]
  - id: pilot/applied
    verdict: pass
    says: addon/r1-aab85f9a27f7 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    observed: pulled intact; ClusterProfile addon is as planned
    step: pilot
    standIns: []
    evidence: [56, 57, 58]
  - id: pilot/selects
    verdict: pass
    says: Sveltos matches addon/r1-aab85f9a27f7 with the planned clusters, and with no other.
    expected: pilot
    observed: pilot
    step: pilot
    standIns: []
    evidence: [69]
  - id: pilot/provisioned/pilot
    verdict: pass
    says: Sveltos reports Helm Provisioned on pilot, for addon/r1-aab85f9a27f7.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash bf1608a47d3b9edc
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [128]
  - id: pilot/release/pilot
    verdict: pass
    says: pilot has the Helm releases of addon/r1-aab85f9a27f7, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [49, 103, 136]
  - id: pilot/available/pilot
    verdict: pass
    says: The workloads of addon/r1-aab85f9a27f7 are available on pilot.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [126, 127, 130, 131]
  - id: pilot/expect/pilot
    verdict: pass
    says: Deployment addon/admission on pilot is as the scenario expects.
    expected: spec.replicas=3
    observed: spec.replicas=3
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [131]
  - id: pilot/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [103]
  - id: pilot/untouched/second
    verdict: pass
    says: Sveltos writes nothing to second during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: pilot
    cluster: second
    standIns: []
    evidence: [135]
  - id: pilot/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: pilot
    cluster: pilot
    standIns: []
    evidence: [20]
  - id: widen/checks
    verdict: pass
    says: addon/r2-4a29bbdcdccf passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: widen
    standIns: []
    evidence: [141]
  - id: widen/changes-only
    verdict: pass
    says: addon/r2-4a29bbdcdccf differs from addon/r1-aab85f9a27f7 only where the scenario says.
    expected: changes at spec.clusterSelector.matchLabels.rollout, and nowhere else
    observed: changes at spec.clusterSelector.matchLabels.rollout
    step: widen
    standIns: []
    evidence: [141]
  - id: widen/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-4a29bbdcdccf is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-4a29bbdcdccf in the registry
    observed: refused (addon/r2-4a29bbdcdccf has no approval); the registry answered 404
    step: widen
    standIns: []
    evidence: [142, 143]
  - id: widen/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-aab85f9a27f7 does not cover addon/r2-4a29bbdcdccf.
    expected: a refusal while addon/r1-aab85f9a27f7 stands approved
    observed: refused, although addon/r1-aab85f9a27f7 was approved
    step: widen
    standIns: []
    evidence: [53, 142]
  - id: widen/approved
    verdict: pass
    says: Exactly addon/r2-4a29bbdcdccf is approved, by a declared approver, before it is published.
    expected: an approval of sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645 by platform-team
    observed: platform-team approved sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
    step: widen
    standIns: []
    evidence: [144]
  - id: widen/published
    verdict: pass
    says: Once approved, addon/r2-4a29bbdcdccf is published as an OCI artifact.
    expected: the registry has sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: widen
    standIns: []
    evidence: [145, 146]
  - id: widen/new-digest
    verdict: pass
    says: addon/r2-4a29bbdcdccf is published at another digest than addon/r1-aab85f9a27f7.
    expected: not sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
    observed: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    step: widen
    standIns: []
    evidence: [54, 145]
  - id: widen/applied
    verdict: pass
    says: addon/r2-4a29bbdcdccf is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
    observed: pulled intact; ClusterProfile addon is as planned
    step: widen
    standIns: []
    evidence: [147, 148, 149]
  - id: widen/selects
    verdict: pass
    says: Sveltos matches addon/r2-4a29bbdcdccf with the planned clusters, and with no other.
    expected: pilot, second
    observed: pilot, second
    step: widen
    standIns: []
    evidence: [165]
  - id: widen/untouched/pilot
    verdict: pass
    says: Sveltos writes nothing to pilot during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: widen
    cluster: pilot
    standIns: []
    evidence: [224]
  - id: widen/stays-healthy/pilot
    verdict: pass
    says: pilot stays healthy throughout.
    expected: the content of addon/r2-4a29bbdcdccf, with every workload available at every moment
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: widen
    cluster: pilot
    standIns: []
    evidence: [126, 127, 130, 131, 224]
  - id: widen/not-upgraded/pilot
    verdict: pass
    says: No Helm release on pilot is upgraded again.
    expected: release addon/addon at one Helm revision throughout
    observed: release addon/addon stayed at Helm revision 1
    step: widen
    cluster: pilot
    standIns: []
    evidence: [103, 224]
  - id: widen/provisioned/second
    verdict: pass
    says: Sveltos reports Helm Provisioned on second, for addon/r2-4a29bbdcdccf.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash bf1608a47d3b9edc
    step: widen
    cluster: second
    standIns: []
    evidence: [215]
  - id: widen/release/second
    verdict: pass
    says: second has the Helm releases of addon/r2-4a29bbdcdccf, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values admission.replicas=3"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: widen
    cluster: second
    standIns: []
    evidence: [140, 194, 226]
  - id: widen/available/second
    verdict: pass
    says: The workloads of addon/r2-4a29bbdcdccf are available on second.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: widen
    cluster: second
    standIns: []
    evidence: [216, 217, 219, 221]
  - id: widen/expect/second
    verdict: pass
    says: Deployment addon/admission on second is as the scenario expects.
    expected: spec.replicas=3
    observed: spec.replicas=3
    step: widen
    cluster: second
    standIns: []
    evidence: [221]
  - id: widen/settled/second
    verdict: pass
    says: What Sveltos deploys to second settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; 0 repairs of drift
    step: widen
    cluster: second
    standIns: []
    evidence: [194]
  - id: widen/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: widen
    cluster: pilot
    standIns: []
    evidence: [20]
  - id: widen/nothing-destroyed/second
    verdict: pass
    says: Nothing on second is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: widen
    cluster: second
    standIns: []
    evidence: [23]
  - id: drift/landed/pilot
    verdict: pass
    says: Deployment addon/admission is changed on pilot, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: pilot
    standIns: []
    evidence: [131, 232, 234]
  - id: drift/reported/pilot
    verdict: pass
    says: Sveltos takes up a report of the drift on pilot.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: pilot
    standIns: []
    evidence: [272, 280]
  - id: drift/restored/pilot
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on pilot.
    expected: spec.replicas=3, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 14.3 s, written by Sveltos alone
    step: drift
    cluster: pilot
    standIns: []
    evidence: [234, 296, 297]
  - id: drift/recovered/pilot
    verdict: pass
    says: After the repair, pilot is Provisioned and healthy again.
    expected: addon/r2-4a29bbdcdccf Provisioned, as planned and available
    observed: Helm Provisioned, hash bf1608a47d3b9edc; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: pilot
    standIns: []
    evidence: [126, 127, 130, 313, 314]
  - id: drift/settled/pilot
    verdict: pass
    says: What Sveltos deploys to pilot settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: pilot
    standIns: []
    evidence: [280, 306]
  - id: drift/landed/second
    verdict: pass
    says: Deployment addon/admission is changed on second, and that is seen to land.
    expected: spec.replicas=1
    observed: spec.replicas=3, then spec.replicas=1
    step: drift
    cluster: second
    standIns: []
    evidence: [221, 230, 231]
  - id: drift/reported/second
    verdict: pass
    says: Sveltos takes up a report of the drift on second.
    expected: a ResourceSummary flags the change, and Sveltos then clears that feature's hash
    observed: Helm flagged as changed; Sveltos cleared the hash
    step: drift
    cluster: second
    standIns: []
    evidence: [241, 243]
  - id: drift/restored/second
    verdict: pass
    says: Sveltos, and nobody else, restores Deployment addon/admission on second.
    expected: spec.replicas=3, written by Sveltos after the report, with no profile edit
    observed: spec.replicas=3 after 3.6 s, written by Sveltos alone
    step: drift
    cluster: second
    standIns: []
    evidence: [231, 259, 260]
  - id: drift/recovered/second
    verdict: pass
    says: After the repair, second is Provisioned and healthy again.
    expected: addon/r2-4a29bbdcdccf Provisioned, as planned and available
    observed: Helm Provisioned, hash bf1608a47d3b9edc; Deployment addon/admission 3/3; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: drift
    cluster: second
    standIns: []
    evidence: [216, 217, 219, 278, 279]
  - id: drift/settled/second
    verdict: pass
    says: What Sveltos deploys to second settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 3 repairs of drift
    observed: release addon/addon got 1 Helm revision; 1 repair of drift
    step: drift
    cluster: second
    standIns: []
    evidence: [243, 268]
  - id: drift/nothing-destroyed/pilot
    verdict: pass
    says: Nothing on pilot is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: pilot
    standIns: []
    evidence: [20]
  - id: drift/nothing-destroyed/second
    verdict: pass
    says: Nothing on second is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: drift
    cluster: second
    standIns: []
    evidence: [23]

matrix:
  - {checkpoint: pilot, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r1-aab85f9a27f7, expectedValue: deployed, observed: "r1-aab85f9a27f7, Provisioned", verdict: pass}
  - {checkpoint: pilot, cluster: second, environment: staging, wave: widen, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: widen, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r2-4a29bbdcdccf, expectedValue: same content, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: widen, cluster: second, environment: staging, wave: widen, expectedRevision: r2-4a29bbdcdccf, expectedValue: deployed, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: pilot, environment: staging, wave: pilot, expectedRevision: r2-4a29bbdcdccf, expectedValue: drift repaired, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}
  - {checkpoint: drift, cluster: second, environment: staging, wave: widen, expectedRevision: r2-4a29bbdcdccf, expectedValue: drift repaired, observed: "r2-4a29bbdcdccf, Provisioned", verdict: pass}

changes:
  - step: pilot
    clusters:
      - pilot
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: widen
    clusters:
      - second
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: drift
    clusters:
      - pilot
      - second
    objects:
      - {object: Deployment addon/admission, change: changed, by: [harness, sveltos], fields: [{path: spec.replicas, from: 3, to: 1}, {path: spec.replicas, from: 1, to: 3}]}

components:
  - name: docker
    kind: real
    version: "26.1.5+dfsg1"
    digest: unknown
    note: the container engine
  - name: kind
    kind: real
    version: "0.31.0"
    digest: sha256:50dc90e2d610c7caea6d77cadf59682ef22ecae2903fa1fa8ad3803333f026e4
  - name: kubernetes
    kind: real
    version: v1.34.3
    digest: sha256:14f131f396e2263f275e0e560d7c4d67ba4a62c7063c1653ae9cea0fb8bd8898
    note: node image docker.io/kindest/node:v1.34.3
  - name: registry
    kind: real
    version: "2.8.3"
    digest: sha256:5bb1c1c3e855966a8cb219a364229a924dcf352e3aa1f3bc22c6b2541ada2dc6
    note: image docker.io/library/registry:2.8.3
  - name: addon-controller
    kind: real
    version: v1.12.0
    digest: sha256:4207b3cffebfcf240ce53a4aff06e48daff7540a408f51cedf7e06a88dbad3af
    note: image docker.io/homemade/addon-controller:v1.12.0
  - name: sveltoscluster-manager
    kind: real
    version: v1.12.0
    digest: sha256:9bb5d12ca65ae7bc0b86f887a2d63b4d18026b9974214869cc1a58e73d42f97a
    note: image docker.io/homemade/sveltoscluster-manager:v1.12.0
  - name: drift-detection-manager
    kind: real
    version: v0.51.1-ported
    digest: sha256:4a05bf8905b36a8b79ecc9155cabcb57603e7c347b24065c5991cbf137d932f6
    note: image docker.io/homemade/drift-detection-manager:v0.51.1-ported
  - name: pause
    kind: real
    version: "3.10"
    digest: sha256:d6f4620bca1e9dab7d5ead7b8b4f4f049ee0ed38fe5544aaac5132274f916a39
    note: image registry.k8s.io/pause:3.10

accommodations:
  - Upstream's Job register-mgmt-cluster-job was left out, so that only the scenario's clusters are registered.
  - Nodes pulled their images from the harness's cache, so whether a cluster can reach an image's registry, and log in, was not put to the test.

sources:
  - name: sveltos
    url: https://raw.githubusercontent.com/projectsveltos/sveltos/v1.12.0/manifest/manifest.yaml
    digest: sha256:1da7a55b00f9929c4076d0bb77d9faded56513887981b82ffbe088bbd7d96317
    locked: false

fleet:
  size: 2
  kubernetesVersion: v1.34.3
  clusters:
    - {name: pilot, labels: {environment: staging, rollout: pilot}, audited: true}
    - {name: second, labels: {environment: staging}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: addon
    revisions:
      - name: r1-aab85f9a27f7
        digest: sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d
        ociDigest: sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
        file: "../manifests/addon/pilot.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-aab85f9a27f7 has no approval
            step: pilot
            atMs: 98617
            evidence: 51
        approvals:
          - digest: sha256:aab85f9a27f7f0f596548105a3fc3dac2b8b39562c6f10a739fc23e3357cd96d
            by: platform-team
            reason: Try the add-on on one cluster
            step: pilot
            atMs: 98636
            evidence: 53
        published:
          - ociDigest: sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:a312b7f0fc5b6926d299d6fea989e71923340edc91c414d151245b3a6ccd643a
            step: pilot
            atMs: 98738
            evidence: 54
      - name: r2-4a29bbdcdccf
        digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
        ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
        file: "../manifests/addon/staging.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r2-4a29bbdcdccf has no approval
            step: widen
            atMs: 122589
            evidence: 142
        approvals:
          - digest: sha256:4a29bbdcdccf74f061a7044b667087ab9539d65010fdb8d466264f512325c645
            by: platform-team
            reason: The pilot is healthy
            step: widen
            atMs: 122598
            evidence: 144
        published:
          - ociDigest: sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:cedb92a2de4ccd66364fc748bdb5a1d580b4a02c9f6cbb47bebed16ab3687178
            step: widen
            atMs: 122637
            evidence: 145
    promotions:
      - revision: r1-aab85f9a27f7
        file: "../manifests/addon/pilot.yaml"
        step: pilot
        atMs: 98797
        evidence: 57
      - revision: r2-4a29bbdcdccf
        file: "../manifests/addon/staging.yaml"
        step: widen
        atMs: 122667
        evidence: 148

phases:
  - {name: prepare, atMs: 0, durationMs: 505}
  - {name: start, atMs: 505, durationMs: 97959}
  - {name: step:pilot, atMs: 98464, durationMs: 24010, waitedMs: 10630, quietMs: 12000, outcome: settled}
  - {name: step:widen, atMs: 122474, durationMs: 25296, waitedMs: 11653, quietMs: 11998, outcome: settled}
  - {name: step:drift, atMs: 147770, durationMs: 24257, waitedMs: 22984, quietMs: 2, outcome: settled}
  - {name: teardown, atMs: 172027, durationMs: 4955}

timeline:
  - {atMs: 98617, kind: refusal, cluster: management, step: pilot, text: publishing addon/r1-aab85f9a27f7 was refused, evidence: 51}
  - {atMs: 98636, kind: approval, cluster: management, step: pilot, text: platform-team approved addon/r1-aab85f9a27f7, evidence: 53}
  - {atMs: 98738, kind: publication, cluster: management, step: pilot, text: addon/r1-aab85f9a27f7 was published, evidence: 54}
  - {atMs: 98797, kind: delivery, cluster: management, step: pilot, text: addon/r1-aab85f9a27f7 was delivered, evidence: 57}
  - {atMs: 99530, untilMs: 104789, kind: change, cluster: pilot, step: pilot, text: "16 writes by Sveltos", evidence: 76}
  - {atMs: 122589, kind: refusal, cluster: management, step: widen, text: publishing addon/r2-4a29bbdcdccf was refused, evidence: 142}
  - {atMs: 122598, kind: approval, cluster: management, step: widen, text: platform-team approved addon/r2-4a29bbdcdccf, evidence: 144}
  - {atMs: 122637, kind: publication, cluster: management, step: widen, text: addon/r2-4a29bbdcdccf was published, evidence: 145}
  - {atMs: 122667, kind: delivery, cluster: management, step: widen, text: addon/r2-4a29bbdcdccf was delivered, evidence: 148}
  - {atMs: 122907, untilMs: 127824, kind: change, cluster: second, step: widen, text: "16 writes by Sveltos", evidence: 167}
  - {atMs: 147847, kind: drift, cluster: second, step: drift, text: drift was injected, evidence: 230}
  - {atMs: 147869, kind: drift, cluster: pilot, step: drift, text: drift was injected, evidence: 232}
  - {atMs: 150748, untilMs: 152570, kind: change, cluster: second, step: drift, text: "17 writes by Sveltos", evidence: 246}
  - {atMs: 151479, kind: repair, cluster: second, step: drift, text: the drift was undone, evidence: 260}
  - {atMs: 160826, untilMs: 163195, kind: change, cluster: pilot, step: drift, text: "17 writes by Sveltos", evidence: 281}
  - {atMs: 162209, kind: repair, cluster: pilot, step: drift, text: the drift was undone, evidence: 297}

evidence:
  records: 321
  files:
    - {path: evidence/plan.json, digest: sha256:3f2ca703d8a4a6b8517948d744c4eb64530949ffa545d425da6638a14f919667}
    - {path: evidence/records.jsonl, digest: sha256:ca1aeea373b0a825b1e0938f3d2b5108e283df3396c11986b3c9e49f646b079c}

reproduce: fleetproof reproduce receipt.yaml --provider kind
