# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "37 of 37 claims passed."
standIns: [node-agent, drift-agent, heartbeat]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: max-update
  description: With maxUpdate 1, a revision that fails its health check stops at one of three clusters, while the others still read Provisioned.
  digest: sha256:5b63dcafbb80b727c6459c71efc5e168e0c047ab1d8391f0653584657b850b88
  delivery: direct

run:
  id: "20261230-084252-605c42"
  startedAt: "2026-12-30T08:42:52.885Z"
  durationMs: 111823
  outcome: finished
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
    says: addon/r1-7a84ec514d59 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: install
    standIns: []
    evidence: [60]
  - id: install/refused-before-approval
    verdict: pass
    says: "Publishing addon/r1-7a84ec514d59 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-7a84ec514d59 in the registry
    observed: refused (addon/r1-7a84ec514d59 has no approval); the registry answered 404
    step: install
    standIns: []
    evidence: [61, 62]
  - id: install/approved
    verdict: pass
    says: Exactly addon/r1-7a84ec514d59 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:7a84ec514d59c70921cc42d7b7b73571cd58b1257681a05ed5b799166eb0c0a8 by platform-team
    observed: platform-team approved sha256:7a84ec514d59c70921cc42d7b7b73571cd58b1257681a05ed5b799166eb0c0a8
    step: install
    standIns: []
    evidence: [63]
  - id: install/published
    verdict: pass
    says: Once approved, addon/r1-7a84ec514d59 is published as an OCI artifact.
    expected: the registry has sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
    step: install
    standIns: []
    evidence: [64, 65]
  - id: install/applied
    verdict: pass
    says: addon/r1-7a84ec514d59 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
    observed: pulled intact; ClusterProfile addon is as planned
    step: install
    standIns: []
    evidence: [66, 67, 68]
  - id: install/selects
    verdict: pass
    says: Sveltos matches addon/r1-7a84ec514d59 with the planned clusters, and with no other.
    expected: prod-01, prod-02, prod-03
    observed: prod-01, prod-02, prod-03
    step: install
    standIns: [heartbeat]
    evidence: [187]
  - id: install/provisioned/prod-01
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-01, for addon/r1-7a84ec514d59.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 801f8ca7030c5645
    step: install
    cluster: prod-01
    standIns: [heartbeat]
    evidence: [225]
  - id: install/release/prod-01
    verdict: pass
    says: prod-01 has the Helm releases of addon/r1-7a84ec514d59, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: prod-01
    standIns: []
    evidence: [59, 221, 230]
  - id: install/available/prod-01
    verdict: pass
    says: The workloads of addon/r1-7a84ec514d59 are available on prod-01.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: prod-01
    standIns: [node-agent]
    evidence: [214, 218, 219, 220]
  - id: install/settled/prod-01
    verdict: pass
    says: What Sveltos deploys to prod-01 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; addon has no drift detection
    step: install
    cluster: prod-01
    standIns: [drift-agent]
    evidence: [221]
  - id: install/provisioned/prod-02
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-02, for addon/r1-7a84ec514d59.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 801f8ca7030c5645
    step: install
    cluster: prod-02
    standIns: [heartbeat]
    evidence: [131]
  - id: install/release/prod-02
    verdict: pass
    says: prod-02 has the Helm releases of addon/r1-7a84ec514d59, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: prod-02
    standIns: []
    evidence: [59, 122, 230]
  - id: install/available/prod-02
    verdict: pass
    says: The workloads of addon/r1-7a84ec514d59 are available on prod-02.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: prod-02
    standIns: [node-agent]
    evidence: [118, 119, 120, 121]
  - id: install/settled/prod-02
    verdict: pass
    says: What Sveltos deploys to prod-02 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; addon has no drift detection
    step: install
    cluster: prod-02
    standIns: [drift-agent]
    evidence: [122]
  - id: install/provisioned/prod-03
    verdict: pass
    says: Sveltos reports Helm Provisioned on prod-03, for addon/r1-7a84ec514d59.
    expected: Helm Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Helm Provisioned, hash 801f8ca7030c5645
    step: install
    cluster: prod-03
    standIns: [heartbeat]
    evidence: [176]
  - id: install/release/prod-03
    verdict: pass
    says: prod-03 has the Helm releases of addon/r1-7a84ec514d59, with the planned charts and values.
    expected: "release addon/addon: addon 1.0.0, deployed, with values background.replicas=1"
    observed: "release addon/addon: addon 1.0.0, deployed at Helm revision 1, values as planned"
    step: install
    cluster: prod-03
    standIns: []
    evidence: [59, 171, 230]
  - id: install/available/prod-03
    verdict: pass
    says: The workloads of addon/r1-7a84ec514d59 are available on prod-03.
    expected: "4 workloads, with all replicas available at the current generation; every object as it was rendered"
    observed: Deployment addon/admission 1/1; Deployment addon/background 1/1; Deployment addon/cleanup 1/1; Deployment addon/reports 1/1
    step: install
    cluster: prod-03
    standIns: [node-agent]
    evidence: [165, 168, 169, 170]
  - id: install/settled/prod-03
    verdict: pass
    says: What Sveltos deploys to prod-03 settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: release addon/addon got 1 Helm revision; addon has no drift detection
    step: install
    cluster: prod-03
    standIns: [drift-agent]
    evidence: [171]
  - id: install/nothing-destroyed/prod-01
    verdict: pass
    says: Nothing on prod-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: prod-01
    standIns: []
    evidence: [41]
  - id: install/nothing-destroyed/prod-02
    verdict: pass
    says: Nothing on prod-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: prod-02
    standIns: []
    evidence: [43]
  - id: install/nothing-destroyed/prod-03
    verdict: pass
    says: Nothing on prod-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: install
    cluster: prod-03
    standIns: []
    evidence: [45]
  - id: unhealthy/checks
    verdict: pass
    says: addon/r2-03abb9a36023 passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: unhealthy
    standIns: []
    evidence: [235]
  - id: unhealthy/changes-only
    verdict: pass
    says: addon/r2-03abb9a36023 differs from addon/r1-7a84ec514d59 only where the scenario says.
    expected: changes at spec.helmCharts[0].values.background.replicas, and nowhere else
    observed: changes at spec.helmCharts[0].values.background.replicas
    step: unhealthy
    standIns: []
    evidence: [235]
  - id: unhealthy/refused-before-approval
    verdict: pass
    says: "Publishing addon/r2-03abb9a36023 is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r2-03abb9a36023 in the registry
    observed: refused (addon/r2-03abb9a36023 has no approval); the registry answered 404
    step: unhealthy
    standIns: []
    evidence: [236, 237]
  - id: unhealthy/needs-own-approval
    verdict: pass
    says: The approval of addon/r1-7a84ec514d59 does not cover addon/r2-03abb9a36023.
    expected: a refusal while addon/r1-7a84ec514d59 stands approved
    observed: refused, although addon/r1-7a84ec514d59 was approved
    step: unhealthy
    standIns: []
    evidence: [63, 236]
  - id: unhealthy/approved
    verdict: pass
    says: Exactly addon/r2-03abb9a36023 is approved, by a declared approver, before it is published.
    expected: an approval of sha256:03abb9a36023aaa7f72588f0d30fa9e0a78418e69a317bb7b2268bab35855657 by platform-team
    observed: platform-team approved sha256:03abb9a36023aaa7f72588f0d30fa9e0a78418e69a317bb7b2268bab35855657
    step: unhealthy
    standIns: []
    evidence: [238]
  - id: unhealthy/published
    verdict: pass
    says: Once approved, addon/r2-03abb9a36023 is published as an OCI artifact.
    expected: the registry has sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
    observed: the registry has registry.fleetproof.svc:5000/revisions/addon@sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
    step: unhealthy
    standIns: []
    evidence: [239, 240]
  - id: unhealthy/new-digest
    verdict: pass
    says: addon/r2-03abb9a36023 is published at another digest than addon/r1-7a84ec514d59.
    expected: not sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
    observed: sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
    step: unhealthy
    standIns: []
    evidence: [64, 239]
  - id: unhealthy/applied
    verdict: pass
    says: addon/r2-03abb9a36023 is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile addon as in sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
    observed: pulled intact; ClusterProfile addon is as planned
    step: unhealthy
    standIns: []
    evidence: [241, 242, 243]
  - id: unhealthy/selects
    verdict: pass
    says: Sveltos matches addon/r2-03abb9a36023 with the planned clusters, and with no other.
    expected: prod-01, prod-02, prod-03
    observed: prod-01, prod-02, prod-03
    step: unhealthy
    standIns: [heartbeat]
    evidence: [249]
  - id: unhealthy/count
    verdict: pass
    says: Exactly 1 of 3 clusters gets addon/r2-03abb9a36023.
    expected: "1 of prod-01, prod-02, prod-03, and no more for 12 s after the failure"
    observed: "1 of 3: prod-01"
    step: unhealthy
    standIns: [heartbeat]
    evidence: [247, 282, 283, 284]
  - id: unhealthy/fails-or-waits/prod-01
    verdict: pass
    says: prod-01 either gets addon/r2-03abb9a36023 and fails, or stays as it was.
    expected: a failure that says "background has no available replica"; or no write by Sveltos
    observed: "it got addon/r2-03abb9a36023, and failed: health check 'every-controller-runs' for feature Helm failed: resource Deployment addon/background is not healthy \"resource addon/background is not healthy: background has no available replica\"; spec.replicas=0"
    step: unhealthy
    cluster: prod-01
    standIns: [heartbeat, node-agent]
    evidence: [261, 270, 283]
  - id: unhealthy/fails-or-waits/prod-02
    verdict: pass
    says: prod-02 either gets addon/r2-03abb9a36023 and fails, or stays as it was.
    expected: a failure that says "background has no available replica"; or no write by Sveltos
    observed: it was not written to, and still reads Provisioned, for addon/r1-7a84ec514d59
    step: unhealthy
    cluster: prod-02
    standIns: [heartbeat, node-agent]
    evidence: [118, 119, 120, 121, 131, 282]
  - id: unhealthy/fails-or-waits/prod-03
    verdict: pass
    says: prod-03 either gets addon/r2-03abb9a36023 and fails, or stays as it was.
    expected: a failure that says "background has no available replica"; or no write by Sveltos
    observed: it was not written to, and still reads Provisioned, for addon/r1-7a84ec514d59
    step: unhealthy
    cluster: prod-03
    standIns: [heartbeat, node-agent]
    evidence: [165, 168, 169, 170, 176, 284]
  - id: unhealthy/nothing-destroyed/prod-01
    verdict: pass
    says: Nothing on prod-01 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: unhealthy
    cluster: prod-01
    standIns: []
    evidence: [41]
  - id: unhealthy/nothing-destroyed/prod-02
    verdict: pass
    says: Nothing on prod-02 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: unhealthy
    cluster: prod-02
    standIns: []
    evidence: [43]
  - id: unhealthy/nothing-destroyed/prod-03
    verdict: pass
    says: Nothing on prod-03 is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: unhealthy
    cluster: prod-03
    standIns: []
    evidence: [45]

matrix:
  - {checkpoint: install, cluster: prod-01, environment: production, wave: install, expectedRevision: r1-7a84ec514d59, expectedValue: deployed, observed: "r1-7a84ec514d59, Provisioned", verdict: pass}
  - {checkpoint: install, cluster: prod-02, environment: production, wave: install, expectedRevision: r1-7a84ec514d59, expectedValue: deployed, observed: "r1-7a84ec514d59, Provisioned", verdict: pass}
  - {checkpoint: install, cluster: prod-03, environment: production, wave: install, expectedRevision: r1-7a84ec514d59, expectedValue: deployed, observed: "r1-7a84ec514d59, Provisioned", verdict: pass}
  - {checkpoint: unhealthy, cluster: prod-01, environment: production, wave: unhealthy, expectedRevision: r1-7a84ec514d59 or r2-03abb9a36023, expectedValue: "1 of 3 reached", observed: "r2-03abb9a36023, Failed", verdict: pass}
  - {checkpoint: unhealthy, cluster: prod-02, environment: production, wave: unhealthy, expectedRevision: r1-7a84ec514d59 or r2-03abb9a36023, expectedValue: "1 of 3 reached", observed: "r1-7a84ec514d59, Provisioned", verdict: pass}
  - {checkpoint: unhealthy, cluster: prod-03, environment: production, wave: unhealthy, expectedRevision: r1-7a84ec514d59 or r2-03abb9a36023, expectedValue: "1 of 3 reached", observed: "r1-7a84ec514d59, Provisioned", verdict: pass}

changes:
  - step: install
    clusters:
      - prod-01
      - prod-02
      - prod-03
    objects:
      - {object: Deployment addon/admission, change: created, by: [sveltos]}
      - {object: Deployment addon/background, change: created, by: [sveltos]}
      - {object: Deployment addon/cleanup, change: created, by: [sveltos]}
      - {object: Deployment addon/reports, change: created, by: [sveltos]}
  - step: unhealthy
    clusters:
      - prod-01
    objects:
      - {object: Deployment addon/background, change: changed, by: [sveltos], fields: [{path: spec.replicas, from: 1, to: 0}]}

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
    - {name: prod-01, labels: {environment: production}, audited: true}
    - {name: prod-02, labels: {environment: production}, audited: true}
    - {name: prod-03, labels: {environment: production}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: addon
    revisions:
      - name: r1-7a84ec514d59
        digest: sha256:7a84ec514d59c70921cc42d7b7b73571cd58b1257681a05ed5b799166eb0c0a8
        ociDigest: sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
        file: "../manifests/environments/one-at-a-time.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r1-7a84ec514d59 has no approval
            step: install
            atMs: 29296
            evidence: 61
        approvals:
          - digest: sha256:7a84ec514d59c70921cc42d7b7b73571cd58b1257681a05ed5b799166eb0c0a8
            by: platform-team
            step: install
            atMs: 29399
            evidence: 63
        published:
          - ociDigest: sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:33fcb78075409c60f76fb1b4c7b46cc31f88696aaf58ebd55348e355b6957c41
            step: install
            atMs: 29536
            evidence: 64
      - name: r2-03abb9a36023
        digest: sha256:03abb9a36023aaa7f72588f0d30fa9e0a78418e69a317bb7b2268bab35855657
        ociDigest: sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: addon/r2-03abb9a36023 has no approval
            step: unhealthy
            atMs: 83633
            evidence: 236
        approvals:
          - digest: sha256:03abb9a36023aaa7f72588f0d30fa9e0a78418e69a317bb7b2268bab35855657
            by: platform-team
            reason: A mistake that review missed
            step: unhealthy
            atMs: 84055
            evidence: 238
        published:
          - ociDigest: sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
            reference: registry.fleetproof.svc:5000/revisions/addon@sha256:aa6eba467de54759f0290510c65258c5420c51095aec5f1fd9a431e0858ce013
            step: unhealthy
            atMs: 84327
            evidence: 239
    promotions:
      - revision: r1-7a84ec514d59
        file: "../manifests/environments/one-at-a-time.yaml"
        step: install
        atMs: 29673
        evidence: 67
      - revision: r2-03abb9a36023
        step: unhealthy
        atMs: 84403
        evidence: 243

phases:
  - {name: prepare, atMs: 0, durationMs: 331}
  - {name: start, atMs: 331, durationMs: 28775, stalled: {ms: 951, parts: [fleetproof itself]}}
  - {name: step:install, atMs: 29106, durationMs: 54134, waitedMs: 50829, quietMs: 1, stalled: {ms: 1337, parts: [fleetproof itself]}, outcome: settled}
  - {name: step:unhealthy, atMs: 83240, durationMs: 24781, waitedMs: 22328, quietMs: 1, outcome: settled}
  - {name: teardown, atMs: 108021, durationMs: 1514}

timeline:
  - {atMs: 29296, kind: refusal, cluster: management, step: install, text: publishing addon/r1-7a84ec514d59 was refused, evidence: 61}
  - {atMs: 29399, kind: approval, cluster: management, step: install, text: platform-team approved addon/r1-7a84ec514d59, evidence: 63}
  - {atMs: 29536, kind: publication, cluster: management, step: install, text: addon/r1-7a84ec514d59 was published, evidence: 64}
  - {atMs: 29673, kind: delivery, cluster: management, step: install, text: addon/r1-7a84ec514d59 was delivered, evidence: 67}
  - {atMs: 31420, untilMs: 33557, kind: change, cluster: prod-02, step: install, text: "7 writes by Sveltos", evidence: 94}
  - {atMs: 53082, untilMs: 55868, kind: change, cluster: prod-03, step: install, text: "7 writes by Sveltos", evidence: 144}
  - {atMs: 71621, untilMs: 73836, kind: change, cluster: prod-01, step: install, text: "7 writes by Sveltos", evidence: 193}
  - {atMs: 83633, kind: refusal, cluster: management, step: unhealthy, text: publishing addon/r2-03abb9a36023 was refused, evidence: 236}
  - {atMs: 84055, kind: approval, cluster: management, step: unhealthy, text: platform-team approved addon/r2-03abb9a36023, evidence: 238}
  - {atMs: 84327, kind: publication, cluster: management, step: unhealthy, text: addon/r2-03abb9a36023 was published, evidence: 239}
  - {atMs: 84403, kind: delivery, cluster: management, step: unhealthy, text: addon/r2-03abb9a36023 was delivered, evidence: 243}
  - {atMs: 86073, untilMs: 86397, kind: change, cluster: prod-01, step: unhealthy, text: "7 writes by Sveltos", evidence: 254}

evidence:
  records: 288
  files:
    - {path: evidence/plan.json, digest: sha256:7a3c7e219594817dcc1b1550d9bc7ed80ff7aadf4d9c6629771db1bdcd413eeb}
    - {path: evidence/records.jsonl, digest: sha256:28a9ec6124137e249de5eba8d68c73fef4203b92d69b085956a9c9bd1bcd6263}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
