# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: fail
summary: "13 of 14 claims passed. Failed: delete-profile/withdrawn/staging. The run halted: step delete-profile did not pass."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: stranded-release
  description: Deleting a profile removes all its releases, though one defines a kind that the next uses.
  digest: sha256:6a40e51ff16aec0fea046ad0abbfc351c50fb973d85ffcb0ec275826ac056c27
  delivery: direct

run:
  id: "20261230-050658-fb607d"
  startedAt: "2026-12-30T05:06:58.546Z"
  durationMs: 78098
  outcome: halted
  reason: step delete-profile did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "2afc8da39e1e0fbed4ad21120ac27e09cd112e13"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: install/checks
    verdict: pass
    says: widgets/r1-60f3f69a3100 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [80]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing widgets/r1-60f3f69a3100 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-60f3f69a3100 in the registry
    observed: refused (widgets/r1-60f3f69a3100 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [81, 82]
  - id: install/approved
    verdict: pass
    says: Exactly widgets/r1-60f3f69a3100 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485 by platform-team
    observed: platform-team approved sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485
    step: install
    standIns: []
    evidence: [83]
  - id: install/published
    verdict: pass
    says: Once approved, widgets/r1-60f3f69a3100 is published as an OCI artifact.
    expected: the registry has sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
    observed: the registry has registry.fleetproof.svc:5000/revisions/widgets@sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
    step: install
    standIns: []
    evidence: [84, 85]
  - id: install/applied
    verdict: pass
    says: widgets/r1-60f3f69a3100 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile widgets as in sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
    observed: pulled intact; ClusterProfile widgets is as planned
    step: install
    standIns: []
    evidence: [86, 87, 88]
  - id: install/selects
    verdict: pass
    says: Sveltos matches widgets/r1-60f3f69a3100 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [100]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for widgets/r1-60f3f69a3100.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash a9ae009f63d9429e
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [127]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of widgets/r1-60f3f69a3100, with the planned charts and values.
    expected: "release widgets/widget-crd: widget-crd 1.0.0, deployed, with values none; release widgets/widget: widget 1.0.0, deployed, with values none"
    observed: "release widgets/widget-crd: widget-crd 1.0.0, deployed at Helm revision 1, values as planned; release widgets/widget: widget 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [79, 113, 119, 130]
  - id: install/available/staging
    verdict: pass
    says: The workloads of widgets/r1-60f3f69a3100 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: its content is there, and includes no workload
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [79, 111, 113, 119, 125, 130]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release widgets/widget-crd got 1 Helm revision; release widgets/widget got 1 Helm revision; widgets has no drift detection
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [113, 119]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [20]
  - id: delete-profile/deleted/management
    verdict: pass
    says: ClusterProfile widgets is deleted on management, and that is seen to land.
    expected: it was there, and is gone or marked for deletion
    observed: it is marked for deletion
    step: delete-profile
    cluster: management
    standIns: []
    evidence: [134, 141, 167]
  - id: delete-profile/withdrawn/staging
    verdict: fail
    says: Sveltos removes widgets from staging.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no release widgets/widget-crd, no release widgets/widget
    observed: "the ClusterSummary of widgets was not deleted; Sveltos says: resource mapping not found for name: \"sample\" namespace: \"widgets\" from \"\": no matches for kind \"Widget\" in version \"example.com/v1\"\nensure CRDs are installed first; release widgets/widget is still there, deployed (timed out; all components were healthy)"
    step: delete-profile
    cluster: staging
    standIns: [heartbeat]
    evidence: [119, 165, 170]
  - id: delete-profile/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: delete-profile
    cluster: staging
    standIns: []
    evidence: [20, 168]

matrix:
  - {checkpoint: install, cluster: staging, environment: staging, wave: install, expectedRevision: r1-60f3f69a3100, expectedValue: deployed, observed: "r1-60f3f69a3100, Provisioned", verdict: pass}
  - {checkpoint: delete-profile, cluster: staging, environment: staging, wave: delete-profile, expectedRevision: none, expectedValue: withdrawn, observed: "r1-60f3f69a3100, Failed and Removed, but with other content", verdict: fail}

changes:
  - step: install
    clusters:
      - staging
    objects:
      - {object: CustomResourceDefinition widgets.example.com, change: created, by: [sveltos]}
      - {object: Widget widgets/sample, change: created, by: [sveltos]}
  - step: delete-profile
    clusters:
      - staging
    objects:
      - {object: CustomResourceDefinition widgets.example.com, change: deleted, by: [sveltos]}
      - {object: Widget widgets/sample, change: deleted, by: [unknown]}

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
    digest: sha256:666884a9870a7ef5ef4ba04c03eac9715b749f5de6c13deaa126f340e46110f3
    note: for the scheduler and kubelet; no image runs
  - name: drift-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:1dd220c8facf7d9ef706eebef243a478d49758d502cfad20f2ebd7eacad2dc46
    note: for drift-detection-manager; it reports drift and cannot repair it
  - name: heartbeat
    kind: stand-in
    version: "0.2.0"
    digest: sha256:2214abcaf36968f8cb77d690bb113dbf5dfb325aa4777440ea67d560b5e2f892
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
  - name: widgets
    revisions:
      - name: r1-60f3f69a3100
        digest: sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485
        ociDigest: sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
        file: "../../manifests/known-faults/crd-then-object.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: widgets/r1-60f3f69a3100 has no approval
            step: install
            atMs: 7192
            evidence: 81
        approvals:
          - digest: sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485
            by: platform-team
            step: install
            atMs: 7200
            evidence: 83
        published:
          - ociDigest: sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
            reference: registry.fleetproof.svc:5000/revisions/widgets@sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
            step: install
            atMs: 7230
            evidence: 84
    promotions:
      - revision: r1-60f3f69a3100
        file: "../../manifests/known-faults/crd-then-object.yaml"
        step: install
        atMs: 7299
        evidence: 87

phases:
  - {name: prepare, atMs: 0, durationMs: 15}
  - {name: start, atMs: 15, durationMs: 5097}
  - {name: step:install, atMs: 5112, durationMs: 12594, waitedMs: 10280, quietMs: 1, outcome: settled}
  - {name: step:delete-profile, atMs: 17706, durationMs: 60186, waitedMs: 59974, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 77892, durationMs: 206}

timeline:
  - {atMs: 7192, kind: refusal, cluster: management, step: install, text: publishing widgets/r1-60f3f69a3100 was refused, evidence: 81}
  - {atMs: 7200, kind: approval, cluster: management, step: install, text: platform-team approved widgets/r1-60f3f69a3100, evidence: 83}
  - {atMs: 7230, kind: publication, cluster: management, step: install, text: widgets/r1-60f3f69a3100 was published, evidence: 84}
  - {atMs: 7299, kind: delivery, cluster: management, step: install, text: widgets/r1-60f3f69a3100 was delivered, evidence: 87}
  - {atMs: 7729, untilMs: 9895, kind: change, cluster: staging, step: install, text: "8 writes by Sveltos", evidence: 106}
  - {atMs: 18664, untilMs: 20681, kind: change, cluster: staging, step: delete-profile, text: "3 writes by Sveltos", evidence: 146}

evidence:
  records: 180
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:5019057b8d486e7753afe54a2e0fb1f8079f999247e08b59516aef98c6c7690d}
    - {path: evidence/logs/etcd.log, digest: sha256:b347fa0033fbbd5183780ad3c57c09136b3d9c702828a4c9974a2089f47e0fac}
    - {path: evidence/logs/events-management.log, digest: sha256:1cab444a9d4117f994be1a11d652578562ef980117f3580c7771162936f5bb46}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:36fb425893cfdcb535a57843d300792597c40c55df8b92b2d2fe466eb8ab6641}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:d32ff2af3fd3266feb174f316e9f83b9de28c432fbde788c50170dd71261151d}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:b0bf691a47fc5898d391d345781f4a7a2f14877a0dd3956e1f5ac861744077b0}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:8540c434585f96fc9a5ab5f28eee56cbb7637bdb715b9af18cb54815466272bb}
    - {path: evidence/logs/registry.log, digest: sha256:fdb697517120ed95b8617d1b549844c673777524988442a489ada0e378a1180b}
    - {path: evidence/plan.json, digest: sha256:074fed9245e8bbeaf77863ec68ea8625bd9ecb8810c6b87593fc0e6f80123940}
    - {path: evidence/records.jsonl, digest: sha256:492110a2112b63f91afa0aa803c17ca9a17b351447ad32b8c923afd4e51f624b}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
