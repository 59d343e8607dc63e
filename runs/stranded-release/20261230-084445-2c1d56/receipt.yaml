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
  digest: sha256:285f9f4d82d87879e91f974b942d18cd9099d6719835a4ce16ea05857801215b
  delivery: direct

run:
  id: "20261230-084445-2c1d56"
  startedAt: "2026-12-30T08:44:45.654Z"
  durationMs: 97061
  outcome: halted
  reason: step delete-profile did not pass
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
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
    evidence: [37]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing widgets/r1-60f3f69a3100 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-60f3f69a3100 in the registry
    observed: refused (widgets/r1-60f3f69a3100 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [38, 39]
  - id: install/approved
    verdict: pass
    says: Exactly widgets/r1-60f3f69a3100 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485 by platform-team
    observed: platform-team approved sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485
    step: install
    standIns: []
    evidence: [40]
  - id: install/published
    verdict: pass
    says: Once approved, widgets/r1-60f3f69a3100 is published as an OCI artifact.
    expected: the registry has sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
    observed: the registry has registry.fleetproof.svc:5000/revisions/widgets@sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
    step: install
    standIns: []
    evidence: [41, 42]
  - id: install/applied
    verdict: pass
    says: widgets/r1-60f3f69a3100 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile widgets as in sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
    observed: pulled intact; ClusterProfile widgets is as planned
    step: install
    standIns: []
    evidence: [43, 44, 46]
  - id: install/selects
    verdict: pass
    says: Sveltos matches widgets/r1-60f3f69a3100 with the planned clusters, and with no other.
    expected: staging
    observed: staging
    step: install
    standIns: [heartbeat]
    evidence: [56]
  - id: install/provisioned/staging
    verdict: pass
    says: Sveltos reports Helm Provisioned on staging, for widgets/r1-60f3f69a3100.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 15100647ec0df819
    step: install
    cluster: staging
    standIns: [heartbeat]
    evidence: [84]
  - id: install/release/staging
    verdict: pass
    says: staging has the Helm releases of widgets/r1-60f3f69a3100, with the planned charts and values.
    expected: "release widgets/widget-crd: widget-crd 1.0.0, deployed, with values none; release widgets/widget: widget 1.0.0, deployed, with values none"
    observed: "release widgets/widget-crd: widget-crd 1.0.0, deployed at Helm revision 1, values as planned; release widgets/widget: widget 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: staging
    standIns: []
    evidence: [36, 71, 78, 87]
  - id: install/available/staging
    verdict: pass
    says: The workloads of widgets/r1-60f3f69a3100 are available on staging.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: its content is there, and includes no workload
    step: install
    cluster: staging
    standIns: [node-agent]
    evidence: [36, 68, 71, 78, 82, 87]
  - id: install/settled/staging
    verdict: pass
    says: What Sveltos deploys to staging settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release widgets/widget-crd got 1 Helm revision; release widgets/widget got 1 Helm revision; widgets has no drift detection
    step: install
    cluster: staging
    standIns: [drift-agent]
    evidence: [71, 78]
  - id: install/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: staging
    standIns: []
    evidence: [24]
  - id: delete-profile/deleted/management
    verdict: pass
    says: ClusterProfile widgets is deleted on management, and that is seen to land.
    expected: it was there, and is gone or marked for deletion
    observed: it is marked for deletion
    step: delete-profile
    cluster: management
    standIns: []
    evidence: [92, 98, 124]
  - id: delete-profile/withdrawn/staging
    verdict: fail
    says: Sveltos removes widgets from staging.
    expected: no ClusterSummary, no object of it that Helm is not told to keep, no release widgets/widget-crd, no release widgets/widget
    observed: "the ClusterSummary of widgets was not deleted; Sveltos says: resource mapping not found for name: \"sample\" namespace: \"widgets\" from \"\": no matches for kind \"Widget\" in version \"example.com/v1\"\nensure CRDs are installed first; release widgets/widget is still there, deployed (timed out; all components were healthy)"
    step: delete-profile
    cluster: staging
    standIns: [heartbeat]
    evidence: [78, 123, 127]
  - id: delete-profile/nothing-destroyed/staging
    verdict: pass
    says: Nothing on staging is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: delete-profile
    cluster: staging
    standIns: []
    evidence: [24, 125]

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
            atMs: 23473
            evidence: 38
        approvals:
          - digest: sha256:60f3f69a3100e7f5dda3d610345b52f659300170b51b9a8009e666308bdf2485
            by: platform-team
            step: install
            atMs: 23573
            evidence: 40
        published:
          - ociDigest: sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
            reference: registry.fleetproof.svc:5000/revisions/widgets@sha256:985f4df6a6ecc619f4ba5c4dee51f611771377adb933cc2800d79108d3e7cdb6
            step: install
            atMs: 23785
            evidence: 41
    promotions:
      - revision: r1-60f3f69a3100
        file: "../../manifests/known-faults/crd-then-object.yaml"
        step: install
        atMs: 24171
        evidence: 46

phases:
  - {name: prepare, atMs: 0, durationMs: 241}
  - {name: start, atMs: 241, durationMs: 22845}
  - {name: step:install, atMs: 23086, durationMs: 13157, waitedMs: 11207, quietMs: 8, outcome: settled}
  - {name: step:delete-profile, atMs: 36243, durationMs: 60424, waitedMs: 59921, quietMs: 0, outcome: timeout}
  - {name: teardown, atMs: 96667, durationMs: 394}

timeline:
  - {atMs: 23473, kind: refusal, cluster: management, step: install, text: publishing widgets/r1-60f3f69a3100 was refused, evidence: 38}
  - {atMs: 23573, kind: approval, cluster: management, step: install, text: platform-team approved widgets/r1-60f3f69a3100, evidence: 40}
  - {atMs: 23785, kind: publication, cluster: management, step: install, text: widgets/r1-60f3f69a3100 was published, evidence: 41}
  - {atMs: 24171, kind: delivery, cluster: management, step: install, text: widgets/r1-60f3f69a3100 was delivered, evidence: 46}
  - {atMs: 27002, untilMs: 30085, kind: change, cluster: staging, step: install, text: "8 writes by Sveltos", evidence: 63}
  - {atMs: 37449, untilMs: 39802, kind: change, cluster: staging, step: delete-profile, text: "3 writes by Sveltos", evidence: 101}

evidence:
  records: 137
  files:
    - {path: evidence/logs/addon-controller.log, digest: sha256:717251cf6dca473bc0d743fa4d7b8902878ddbe1dabce810a727aae900b0d942}
    - {path: evidence/logs/etcd.log, digest: sha256:3c7950e9f315d1670e65598c0b2faf5b0f0930c5f4487ab7038045deac2c3065}
    - {path: evidence/logs/events-management.log, digest: sha256:bc345024a6f6436038ccc4befbe2070d1c7109d7b92fa1045870df16bc9f2134}
    - {path: evidence/logs/kube-apiserver-management.log, digest: sha256:ce2e449de472e4fdb47cc08025aaeaf01bacea8eb2d807db484cecbf90635c57}
    - {path: evidence/logs/kube-apiserver-staging.log, digest: sha256:a170e177308e3748b93cc429075c72ead13fb2279973953e698219a431d1864a}
    - {path: evidence/logs/kube-controller-manager-management.log, digest: sha256:2e2b04e4068bbf539714e7fb718c700ee56d9c568ae6011a14a8fca39eaefc0e}
    - {path: evidence/logs/kube-controller-manager-staging.log, digest: sha256:062354bd5e2054e4631bda06954472a11da720d6b9f7f1d458b8b8de41e340a0}
    - {path: evidence/logs/registry.log, digest: sha256:17ceb5e28b12ef83a61ae231e5dca26452dc1052f03d3928eec782a64900de9f}
    - {path: evidence/plan.json, digest: sha256:cfdc4ae85e84025918f10658e692ad3b573c8d9f5af8999ad5c0d4c1bb5192e7}
    - {path: evidence/records.jsonl, digest: sha256:c08b1df1e39bdb945a189e5c97eb02766c778eae369da7c8b3dbcc19aa8209f0}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
