# Take none of this on trust: `fleetproof verify` derives every value again from evidence/.
# Numbers under `evidence` are lines of evidence/records.jsonl. `components` says what each stand-in replaced.

apiVersion: fleetproof/v1
kind: Receipt
verdict: pass
summary: "82 of 82 claims passed."
standIns: [node-agent, drift-agent, heartbeat, node-systems]
controllersOff: [cloud-node-lifecycle-controller, node-ipam-controller, node-lifecycle-controller, node-route-controller, persistentvolume-attach-detach-controller, persistentvolume-expander-controller, selinux-warning-controller, service-lb-controller]

scenario:
  name: ca-propagation
  description: A CA's certificate, and never its key, reaches every node's trust store, and follows a rotation.
  digest: sha256:b3bd13b5417786ec28ee15766111e486ea90ae2e44ee94e2fe2b28df1dc08a81
  delivery: direct

run:
  id: "20261230-084019-56af74"
  startedAt: "2026-12-30T08:40:19.957Z"
  durationMs: 139178
  outcome: finished
  provider: embedded
  user: root
  platform: linux/x64, Node 20.20.2
  commit: "153c2e3f62c0744f966abf9b166151310c5f4f30"
  uncommittedChanges: false
  version: "0.2.0"
  judge: 2

claims:
  - id: own-ca/applied/own
    verdict: pass
    says: A new CA is stored on own, and that is seen to land.
    expected: ConfigMap provisioning/own-ca
    observed: ConfigMap provisioning/own-ca
    step: own-ca
    cluster: own
    standIns: []
    evidence: [123, 131]
  - id: own-ca/untouched/edge
    verdict: pass
    says: Sveltos writes nothing to edge during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: own-ca
    cluster: edge
    standIns: [heartbeat]
    evidence: [130]
  - id: own-ca/untouched/core
    verdict: pass
    says: Sveltos writes nothing to core during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: own-ca
    cluster: core
    standIns: [heartbeat]
    evidence: [129]
  - id: own-ca/untouched/own
    verdict: pass
    says: Sveltos writes nothing to own during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: own-ca
    cluster: own
    standIns: [heartbeat]
    evidence: [131]
  - id: provision-own/applied/own
    verdict: pass
    says: The step's objects are applied on own, and that is seen to land.
    expected: Pod provisioning/own-ca-ubuntu, Pod provisioning/own-ca-suse
    observed: Pod provisioning/own-ca-ubuntu; Pod provisioning/own-ca-suse
    step: provision-own
    cluster: own
    standIns: []
    evidence: [136, 140, 155]
  - id: provision-own/untouched/edge
    verdict: pass
    says: Sveltos writes nothing to edge during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: provision-own
    cluster: edge
    standIns: [heartbeat]
    evidence: [153]
  - id: provision-own/untouched/core
    verdict: pass
    says: Sveltos writes nothing to core during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: provision-own
    cluster: core
    standIns: [heartbeat]
    evidence: [154]
  - id: provision-own/untouched/own
    verdict: pass
    says: Sveltos writes nothing to own during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: provision-own
    cluster: own
    standIns: [heartbeat]
    evidence: [155]
  - id: provision-own/eventually-trusts-own-ca/own
    verdict: pass
    says: When the step ends, every node of own trusts the CA own-ca.
    expected: a file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is accepted
    observed: node-a has /usr/local/share/ca-certificates/additional-ca.crt, and accepts; node-b has /etc/pki/trust/anchors/additional-ca.crt, and accepts
    step: provision-own
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [151, 155]
  - id: first-ca/applied/management
    verdict: pass
    says: A new CA is stored on management, and that is seen to land.
    expected: Secret cert-manager/ca-key-pair
    observed: Secret cert-manager/ca-key-pair
    step: first-ca
    cluster: management
    standIns: []
    evidence: [164, 170]
  - id: first-ca/untouched/edge
    verdict: pass
    says: Sveltos writes nothing to edge during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: first-ca
    cluster: edge
    standIns: [heartbeat]
    evidence: [173]
  - id: first-ca/untouched/core
    verdict: pass
    says: Sveltos writes nothing to core during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: first-ca
    cluster: core
    standIns: [heartbeat]
    evidence: [171]
  - id: first-ca/untouched/own
    verdict: pass
    says: Sveltos writes nothing to own during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: first-ca
    cluster: own
    standIns: [heartbeat]
    evidence: [172]
  - id: first-ca/throughout-distrusts-first-ca/edge
    verdict: pass
    says: Before and after the step, no node of edge trusts the CA first-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: first-ca
    cluster: edge
    standIns: [node-agent, node-systems]
    evidence: [159, 167, 173]
  - id: first-ca/throughout-distrusts-first-ca/core
    verdict: pass
    says: Before and after the step, no node of core trusts the CA first-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: first-ca
    cluster: core
    standIns: [node-agent, node-systems]
    evidence: [160, 168, 171]
  - id: first-ca/throughout-distrusts-first-ca/own
    verdict: pass
    says: Before and after the step, no node of own trusts the CA first-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: first-ca
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [161, 169, 172]
  - id: distribute/checks
    verdict: pass
    says: fleet-ca/r1-909d3130ad0d passes the policy checks before it is approved.
    expected: schema-valid, chart-version-pinned, selector-not-empty, no-inline-credential
    observed: all 4 passed
    step: distribute
    standIns: []
    evidence: [176]
  - id: distribute/refused-before-approval
    verdict: pass
    says: "Publishing fleet-ca/r1-909d3130ad0d is tried before its approval, and is refused: the registry does not have it."
    expected: a refusal, and no r1-909d3130ad0d in the registry
    observed: refused (fleet-ca/r1-909d3130ad0d has no approval); the registry answered 404
    step: distribute
    standIns: []
    evidence: [177, 178]
  - id: distribute/approved
    verdict: pass
    says: Exactly fleet-ca/r1-909d3130ad0d is approved, by a declared approver, before it is published.
    expected: an approval of sha256:909d3130ad0db5f5ed9847c423d9597f36bb52b5b056c01ff8d12e932145e763 by platform-team
    observed: platform-team approved sha256:909d3130ad0db5f5ed9847c423d9597f36bb52b5b056c01ff8d12e932145e763
    step: distribute
    standIns: []
    evidence: [179]
  - id: distribute/published
    verdict: pass
    says: Once approved, fleet-ca/r1-909d3130ad0d is published as an OCI artifact.
    expected: the registry has sha256:834317e3cfbae1076d7550c7bdbc8bf450b59621fb437665dc778c0121f71bcb
    observed: the registry has registry.fleetproof.svc:5000/revisions/fleet-ca@sha256:834317e3cfbae1076d7550c7bdbc8bf450b59621fb437665dc778c0121f71bcb
    step: distribute
    standIns: []
    evidence: [180, 181]
  - id: distribute/applied
    verdict: pass
    says: fleet-ca/r1-909d3130ad0d is pulled by digest and applied to the management cluster, and nobody edits it there.
    expected: ClusterProfile fleet-ca as in sha256:834317e3cfbae1076d7550c7bdbc8bf450b59621fb437665dc778c0121f71bcb
    observed: pulled intact; ConfigMap default/fleet-ca is as planned; ClusterProfile fleet-ca is as planned
    step: distribute
    standIns: []
    evidence: [182, 183, 185, 186]
  - id: distribute/selects
    verdict: pass
    says: Sveltos matches fleet-ca/r1-909d3130ad0d with the planned clusters, and with no other.
    expected: edge, core, own
    observed: edge, core, own
    step: distribute
    standIns: [heartbeat]
    evidence: [218]
  - id: distribute/provisioned/edge
    verdict: pass
    says: Sveltos reports Resources Provisioned on edge, for fleet-ca/r1-909d3130ad0d.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 170f90e577e610bd
    step: distribute
    cluster: edge
    standIns: [heartbeat]
    evidence: [292]
  - id: distribute/available/edge
    verdict: pass
    says: The workloads of fleet-ca/r1-909d3130ad0d are available on edge.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: DaemonSet fleet-ca/install-ca-suse 1/1; DaemonSet fleet-ca/install-ca-ubuntu 1/1
    step: distribute
    cluster: edge
    standIns: [node-agent]
    evidence: [280, 282]
  - id: distribute/settled/edge
    verdict: pass
    says: What Sveltos deploys to edge settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: fleet-ca has no drift detection
    step: distribute
    cluster: edge
    standIns: [drift-agent]
    evidence: []
  - id: distribute/provisioned/core
    verdict: pass
    says: Sveltos reports Resources Provisioned on core, for fleet-ca/r1-909d3130ad0d.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 170f90e577e610bd
    step: distribute
    cluster: core
    standIns: [heartbeat]
    evidence: [293]
  - id: distribute/available/core
    verdict: pass
    says: The workloads of fleet-ca/r1-909d3130ad0d are available on core.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: DaemonSet fleet-ca/install-ca-suse 1/1; DaemonSet fleet-ca/install-ca-ubuntu 1/1
    step: distribute
    cluster: core
    standIns: [node-agent]
    evidence: [284, 286]
  - id: distribute/settled/core
    verdict: pass
    says: What Sveltos deploys to core settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: fleet-ca has no drift detection
    step: distribute
    cluster: core
    standIns: [drift-agent]
    evidence: []
  - id: distribute/provisioned/own
    verdict: pass
    says: Sveltos reports Resources Provisioned on own, for fleet-ca/r1-909d3130ad0d.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash 170f90e577e610bd
    step: distribute
    cluster: own
    standIns: [heartbeat]
    evidence: [300]
  - id: distribute/available/own
    verdict: pass
    says: The workloads of fleet-ca/r1-909d3130ad0d are available on own.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: its content is there, and includes no workload
    step: distribute
    cluster: own
    standIns: [node-agent]
    evidence: [296]
  - id: distribute/settled/own
    verdict: pass
    says: What Sveltos deploys to own settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: fleet-ca has no drift detection
    step: distribute
    cluster: own
    standIns: [drift-agent]
    evidence: []
  - id: distribute/nothing-destroyed/edge
    verdict: pass
    says: Nothing on edge is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: distribute
    cluster: edge
    standIns: []
    evidence: [45]
  - id: distribute/nothing-destroyed/core
    verdict: pass
    says: Nothing on core is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: distribute
    cluster: core
    standIns: []
    evidence: [52]
  - id: distribute/nothing-destroyed/own
    verdict: pass
    says: Nothing on own is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: distribute
    cluster: own
    standIns: []
    evidence: [59]
  - id: installed/untouched/edge
    verdict: pass
    says: Sveltos writes nothing to edge during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: installed
    cluster: edge
    standIns: [heartbeat]
    evidence: [318]
  - id: installed/stays-healthy/edge
    verdict: pass
    says: edge stays healthy throughout.
    expected: the content of fleet-ca/r1-909d3130ad0d, with every workload available at every moment
    observed: DaemonSet fleet-ca/install-ca-suse 1/1; DaemonSet fleet-ca/install-ca-ubuntu 1/1
    step: installed
    cluster: edge
    standIns: [node-agent]
    evidence: [280, 282, 318]
  - id: installed/untouched/core
    verdict: pass
    says: Sveltos writes nothing to core during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: installed
    cluster: core
    standIns: [heartbeat]
    evidence: [320]
  - id: installed/stays-healthy/core
    verdict: pass
    says: core stays healthy throughout.
    expected: the content of fleet-ca/r1-909d3130ad0d, with every workload available at every moment
    observed: DaemonSet fleet-ca/install-ca-suse 1/1; DaemonSet fleet-ca/install-ca-ubuntu 1/1
    step: installed
    cluster: core
    standIns: [node-agent]
    evidence: [284, 286, 320]
  - id: installed/untouched/own
    verdict: pass
    says: Sveltos writes nothing to own during the whole step.
    expected: no write by Sveltos, for at least 12 s
    observed: no write by Sveltos in the audit log
    step: installed
    cluster: own
    standIns: [heartbeat]
    evidence: [319]
  - id: installed/stays-healthy/own
    verdict: pass
    says: own stays healthy throughout.
    expected: the content of fleet-ca/r1-909d3130ad0d, with every workload available at every moment
    observed: its content is there, and includes no workload
    step: installed
    cluster: own
    standIns: [node-agent]
    evidence: [296, 319]
  - id: installed/eventually-certificate/edge
    verdict: pass
    says: When the step ends, edge has ConfigMap fleet-ca/fleet-ca (no data but the certificate of first-ca, as ca.crt).
    expected: no data but the certificate of first-ca, as ca.crt
    observed: "ConfigMap fleet-ca/fleet-ca: the certificate of first-ca alone"
    step: installed
    cluster: edge
    standIns: []
    evidence: [227, 318]
  - id: installed/eventually-certificate/core
    verdict: pass
    says: When the step ends, core has ConfigMap fleet-ca/fleet-ca (no data but the certificate of first-ca, as ca.crt).
    expected: no data but the certificate of first-ca, as ca.crt
    observed: "ConfigMap fleet-ca/fleet-ca: the certificate of first-ca alone"
    step: installed
    cluster: core
    standIns: []
    evidence: [226, 320]
  - id: installed/eventually-certificate/own
    verdict: pass
    says: When the step ends, own has ConfigMap fleet-ca/fleet-ca (no data but the certificate of first-ca, as ca.crt).
    expected: no data but the certificate of first-ca, as ca.crt
    observed: "ConfigMap fleet-ca/fleet-ca: the certificate of first-ca alone"
    step: installed
    cluster: own
    standIns: []
    evidence: [296, 319]
  - id: installed/lacks-key-of-first-ca/edge
    verdict: pass
    says: When the step ends, a search of edge does not find the private key of first-ca.
    expected: in no ConfigMap, Secret or workload, and in no node's trust store, plain or encoded
    observed: not in 9 objects and 2 files
    step: installed
    cluster: edge
    standIns: [node-agent, node-systems]
    evidence: [311, 318]
  - id: installed/lacks-key-of-first-ca/core
    verdict: pass
    says: When the step ends, a search of core does not find the private key of first-ca.
    expected: in no ConfigMap, Secret or workload, and in no node's trust store, plain or encoded
    observed: not in 9 objects and 2 files
    step: installed
    cluster: core
    standIns: [node-agent, node-systems]
    evidence: [312, 320]
  - id: installed/lacks-key-of-first-ca/own
    verdict: pass
    says: When the step ends, a search of own does not find the private key of first-ca.
    expected: in no ConfigMap, Secret or workload, and in no node's trust store, plain or encoded
    observed: not in 9 objects and 2 files
    step: installed
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [313, 319]
  - id: installed/eventually-trusts-first-ca/edge
    verdict: pass
    says: When the step ends, every node of edge trusts the CA first-ca.
    expected: a file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is accepted
    observed: node-a has /usr/local/share/ca-certificates/additional-ca.crt, and accepts; node-b has /etc/pki/trust/anchors/additional-ca.crt, and accepts
    step: installed
    cluster: edge
    standIns: [node-agent, node-systems]
    evidence: [314, 318]
  - id: installed/eventually-trusts-first-ca/core
    verdict: pass
    says: When the step ends, every node of core trusts the CA first-ca.
    expected: a file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is accepted
    observed: node-a has /usr/local/share/ca-certificates/additional-ca.crt, and accepts; node-b has /etc/pki/trust/anchors/additional-ca.crt, and accepts
    step: installed
    cluster: core
    standIns: [node-agent, node-systems]
    evidence: [315, 320]
  - id: installed/eventually-distrusts-first-ca/own
    verdict: pass
    says: When the step ends, no node of own trusts the CA first-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: installed
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [316, 319]
  - id: installed/nothing-destroyed/edge
    verdict: pass
    says: Nothing on edge is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: installed
    cluster: edge
    standIns: []
    evidence: [45, 318]
  - id: installed/nothing-destroyed/core
    verdict: pass
    says: Nothing on core is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: installed
    cluster: core
    standIns: []
    evidence: [52, 320]
  - id: installed/nothing-destroyed/own
    verdict: pass
    says: Nothing on own is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: installed
    cluster: own
    standIns: []
    evidence: [59, 319]
  - id: second-ca/applied/management
    verdict: pass
    says: A new CA is stored on management, and that is seen to land.
    expected: Secret cert-manager/ca-key-pair
    observed: Secret cert-manager/ca-key-pair
    step: second-ca
    cluster: management
    standIns: []
    evidence: [332, 440]
  - id: second-ca/provisioned-fleet-ca/edge
    verdict: pass
    says: Sveltos reports Resources Provisioned on edge, for fleet-ca/r1-909d3130ad0d.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash f0bda2879f84ad56
    step: second-ca
    cluster: edge
    standIns: [heartbeat]
    evidence: [429, 442]
  - id: second-ca/available-fleet-ca/edge
    verdict: pass
    says: The workloads of fleet-ca/r1-909d3130ad0d are available on edge.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: DaemonSet fleet-ca/install-ca-suse 1/1; DaemonSet fleet-ca/install-ca-ubuntu 1/1
    step: second-ca
    cluster: edge
    standIns: [node-agent]
    evidence: [421, 425, 442]
  - id: second-ca/settled/edge
    verdict: pass
    says: What Sveltos deploys to edge settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: fleet-ca has no drift detection
    step: second-ca
    cluster: edge
    standIns: [drift-agent]
    evidence: [442]
  - id: second-ca/provisioned-fleet-ca/core
    verdict: pass
    says: Sveltos reports Resources Provisioned on core, for fleet-ca/r1-909d3130ad0d.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash f0bda2879f84ad56
    step: second-ca
    cluster: core
    standIns: [heartbeat]
    evidence: [428, 443]
  - id: second-ca/available-fleet-ca/core
    verdict: pass
    says: The workloads of fleet-ca/r1-909d3130ad0d are available on core.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: DaemonSet fleet-ca/install-ca-suse 1/1; DaemonSet fleet-ca/install-ca-ubuntu 1/1
    step: second-ca
    cluster: core
    standIns: [node-agent]
    evidence: [423, 427, 443]
  - id: second-ca/settled/core
    verdict: pass
    says: What Sveltos deploys to core settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: fleet-ca has no drift detection
    step: second-ca
    cluster: core
    standIns: [drift-agent]
    evidence: [443]
  - id: second-ca/provisioned-fleet-ca/own
    verdict: pass
    says: Sveltos reports Resources Provisioned on own, for fleet-ca/r1-909d3130ad0d.
    expected: Resources Provisioned, with this revision's spec and a hash that is not an earlier one's
    observed: Resources Provisioned, hash f0bda2879f84ad56
    step: second-ca
    cluster: own
    standIns: [heartbeat]
    evidence: [430, 441]
  - id: second-ca/available-fleet-ca/own
    verdict: pass
    says: The workloads of fleet-ca/r1-909d3130ad0d are available on own.
    expected: every workload that it deploys, with all replicas available at the current generation; every object as it was rendered
    observed: its content is there, and includes no workload
    step: second-ca
    cluster: own
    standIns: [node-agent]
    evidence: [346, 441]
  - id: second-ca/settled/own
    verdict: pass
    says: What Sveltos deploys to own settles, and is not deployed again and again.
    expected: at most 4 Helm revisions of a release, and at most 1 repair of drift
    observed: fleet-ca has no drift detection
    step: second-ca
    cluster: own
    standIns: [drift-agent]
    evidence: [441]
  - id: second-ca/eventually-certificate/edge
    verdict: pass
    says: When the step ends, edge has ConfigMap fleet-ca/fleet-ca (no data but the certificate of second-ca, as ca.crt).
    expected: no data but the certificate of second-ca, as ca.crt
    observed: "ConfigMap fleet-ca/fleet-ca: the certificate of second-ca alone"
    step: second-ca
    cluster: edge
    standIns: []
    evidence: [345, 442]
  - id: second-ca/eventually-certificate/core
    verdict: pass
    says: When the step ends, core has ConfigMap fleet-ca/fleet-ca (no data but the certificate of second-ca, as ca.crt).
    expected: no data but the certificate of second-ca, as ca.crt
    observed: "ConfigMap fleet-ca/fleet-ca: the certificate of second-ca alone"
    step: second-ca
    cluster: core
    standIns: []
    evidence: [349, 443]
  - id: second-ca/eventually-certificate/own
    verdict: pass
    says: When the step ends, own has ConfigMap fleet-ca/fleet-ca (no data but the certificate of second-ca, as ca.crt).
    expected: no data but the certificate of second-ca, as ca.crt
    observed: "ConfigMap fleet-ca/fleet-ca: the certificate of second-ca alone"
    step: second-ca
    cluster: own
    standIns: []
    evidence: [346, 441]
  - id: second-ca/eventually-new-checksum/edge
    verdict: pass
    says: When the step ends, edge has DaemonSet in fleet-ca (exactly 2; a new value of spec.template.metadata.annotations["checksum/ca"]).
    expected: exactly 2; a new value of spec.template.metadata.annotations["checksum/ca"]
    observed: "DaemonSet fleet-ca/install-ca-suse: spec.template.metadata.annotations[\"checksum/ca\"]=\"cc2cd9312640187de93fb8382efa0b795f69a91cdb0f33b83fd979f6d90d0237\"; DaemonSet fleet-ca/install-ca-ubuntu: spec.template.metadata.annotations[\"checksum/ca\"]=\"cc2cd9312640187de93fb8382efa0b795f69a91cdb0f33b83fd979f6d90d0237\""
    step: second-ca
    cluster: edge
    standIns: [node-agent]
    evidence: [280, 282, 421, 425, 442]
  - id: second-ca/eventually-new-checksum/core
    verdict: pass
    says: When the step ends, core has DaemonSet in fleet-ca (exactly 2; a new value of spec.template.metadata.annotations["checksum/ca"]).
    expected: exactly 2; a new value of spec.template.metadata.annotations["checksum/ca"]
    observed: "DaemonSet fleet-ca/install-ca-suse: spec.template.metadata.annotations[\"checksum/ca\"]=\"cc2cd9312640187de93fb8382efa0b795f69a91cdb0f33b83fd979f6d90d0237\"; DaemonSet fleet-ca/install-ca-ubuntu: spec.template.metadata.annotations[\"checksum/ca\"]=\"cc2cd9312640187de93fb8382efa0b795f69a91cdb0f33b83fd979f6d90d0237\""
    step: second-ca
    cluster: core
    standIns: [node-agent]
    evidence: [284, 286, 423, 427, 443]
  - id: second-ca/eventually-new-pods/edge
    verdict: pass
    says: When the step ends, edge has Pod in fleet-ca (exactly 2; none of them from before the step).
    expected: exactly 2; none of them from before the step
    observed: Pod fleet-ca/install-ca-suse-fc7mg; Pod fleet-ca/install-ca-ubuntu-2j97n
    step: second-ca
    cluster: edge
    standIns: [node-agent]
    evidence: [420, 424, 442]
  - id: second-ca/eventually-new-pods/core
    verdict: pass
    says: When the step ends, core has Pod in fleet-ca (exactly 2; none of them from before the step).
    expected: exactly 2; none of them from before the step
    observed: Pod fleet-ca/install-ca-suse-qhdrp; Pod fleet-ca/install-ca-ubuntu-46cxv
    step: second-ca
    cluster: core
    standIns: [node-agent]
    evidence: [422, 426, 443]
  - id: second-ca/never-installer/own
    verdict: pass
    says: From step distribute to the end of this one, own has no DaemonSet in fleet-ca.
    expected: none
    observed: none at any moment
    step: second-ca
    cluster: own
    standIns: [node-agent]
    evidence: [34, 441]
  - id: second-ca/lacks-key-of-second-ca/edge
    verdict: pass
    says: When the step ends, a search of edge does not find the private key of second-ca.
    expected: in no ConfigMap, Secret or workload, and in no node's trust store, plain or encoded
    observed: not in 9 objects and 2 files
    step: second-ca
    cluster: edge
    standIns: [node-agent, node-systems]
    evidence: [431, 442]
  - id: second-ca/lacks-key-of-second-ca/core
    verdict: pass
    says: When the step ends, a search of core does not find the private key of second-ca.
    expected: in no ConfigMap, Secret or workload, and in no node's trust store, plain or encoded
    observed: not in 9 objects and 2 files
    step: second-ca
    cluster: core
    standIns: [node-agent, node-systems]
    evidence: [432, 443]
  - id: second-ca/lacks-key-of-second-ca/own
    verdict: pass
    says: When the step ends, a search of own does not find the private key of second-ca.
    expected: in no ConfigMap, Secret or workload, and in no node's trust store, plain or encoded
    observed: not in 9 objects and 2 files
    step: second-ca
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [433, 441]
  - id: second-ca/eventually-trusts-second-ca/edge
    verdict: pass
    says: When the step ends, every node of edge trusts the CA second-ca.
    expected: a file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused before, and accepted
    observed: "before: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); after: node-a has /usr/local/share/ca-certificates/additional-ca.crt, and accepts; node-b has /etc/pki/trust/anchors/additional-ca.crt, and accepts"
    step: second-ca
    cluster: edge
    standIns: [node-agent, node-systems]
    evidence: [329, 434, 442]
  - id: second-ca/eventually-trusts-second-ca/core
    verdict: pass
    says: When the step ends, every node of core trusts the CA second-ca.
    expected: a file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused before, and accepted
    observed: "before: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); after: node-a has /usr/local/share/ca-certificates/additional-ca.crt, and accepts; node-b has /etc/pki/trust/anchors/additional-ca.crt, and accepts"
    step: second-ca
    cluster: core
    standIns: [node-agent, node-systems]
    evidence: [330, 435, 443]
  - id: second-ca/eventually-distrusts-first-ca/edge
    verdict: pass
    says: When the step ends, no node of edge trusts the CA first-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: second-ca
    cluster: edge
    standIns: [node-agent, node-systems]
    evidence: [436, 442]
  - id: second-ca/eventually-distrusts-first-ca/core
    verdict: pass
    says: When the step ends, no node of core trusts the CA first-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: second-ca
    cluster: core
    standIns: [node-agent, node-systems]
    evidence: [437, 443]
  - id: second-ca/throughout-trusts-own-ca/own
    verdict: pass
    says: Before and after the step, every node of own trusts the CA own-ca.
    expected: a file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is accepted
    observed: node-a has /usr/local/share/ca-certificates/additional-ca.crt, and accepts; node-b has /etc/pki/trust/anchors/additional-ca.crt, and accepts
    step: second-ca
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [327, 438, 441]
  - id: second-ca/throughout-distrusts-second-ca/own
    verdict: pass
    says: Before and after the step, no node of own trusts the CA second-ca.
    expected: no file with its certificate in the trust store of node-a, node-b; a TLS handshake that trusts only that store is refused
    observed: node-a has no such file in /usr/local/share/ca-certificates, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE); node-b has no such file in /etc/pki/trust/anchors, and refuses (UNABLE_TO_VERIFY_LEAF_SIGNATURE)
    step: second-ca
    cluster: own
    standIns: [node-agent, node-systems]
    evidence: [331, 439, 441]
  - id: second-ca/nothing-destroyed/edge
    verdict: pass
    says: Nothing on edge is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: second-ca
    cluster: edge
    standIns: []
    evidence: [45, 442]
  - id: second-ca/nothing-destroyed/core
    verdict: pass
    says: Nothing on core is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: second-ca
    cluster: core
    standIns: []
    evidence: [52, 443]
  - id: second-ca/nothing-destroyed/own
    verdict: pass
    says: Nothing on own is destroyed unasked.
    expected: no release uninstalled that must stay, and no object deleted and made again
    observed: nothing was destroyed
    step: second-ca
    cluster: own
    standIns: []
    evidence: [59, 441]

matrix:
  - {checkpoint: own-ca, cluster: edge, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: own-ca, cluster: core, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: own-ca, cluster: own, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: provision-own, cluster: edge, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: provision-own, cluster: core, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: provision-own, cluster: own, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: first-ca, cluster: edge, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: first-ca, cluster: core, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: first-ca, cluster: own, environment: staging, wave: distribute, expectedRevision: none, expectedValue: same content, observed: no revision, verdict: pass}
  - {checkpoint: distribute, cluster: edge, environment: staging, wave: distribute, expectedRevision: r1-909d3130ad0d, expectedValue: deployed, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: distribute, cluster: core, environment: staging, wave: distribute, expectedRevision: r1-909d3130ad0d, expectedValue: deployed, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: distribute, cluster: own, environment: staging, wave: distribute, expectedRevision: r1-909d3130ad0d, expectedValue: deployed, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: installed, cluster: edge, environment: staging, wave: distribute, expectedRevision: r1-909d3130ad0d, expectedValue: same content, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: installed, cluster: core, environment: staging, wave: distribute, expectedRevision: r1-909d3130ad0d, expectedValue: same content, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: installed, cluster: own, environment: staging, wave: distribute, expectedRevision: r1-909d3130ad0d, expectedValue: same content, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: second-ca, cluster: edge, environment: staging, wave: second-ca, expectedRevision: r1-909d3130ad0d, expectedValue: deployed again, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: second-ca, cluster: core, environment: staging, wave: second-ca, expectedRevision: r1-909d3130ad0d, expectedValue: deployed again, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}
  - {checkpoint: second-ca, cluster: own, environment: staging, wave: second-ca, expectedRevision: r1-909d3130ad0d, expectedValue: deployed again, observed: "r1-909d3130ad0d, Provisioned", verdict: pass}

changes:
  - step: distribute
    clusters:
      - edge
      - core
    objects:
      - {object: ConfigMap fleet-ca/fleet-ca, change: created, by: [sveltos]}
      - {object: DaemonSet fleet-ca/install-ca-suse, change: created, by: [sveltos]}
      - {object: DaemonSet fleet-ca/install-ca-ubuntu, change: created, by: [sveltos]}
  - step: distribute
    clusters:
      - own
    objects:
      - {object: ConfigMap fleet-ca/fleet-ca, change: created, by: [sveltos]}
  - step: second-ca
    clusters:
      - edge
      - core
    objects:
      - {object: ConfigMap fleet-ca/fleet-ca, change: changed, by: [sveltos], fields: [{path: "data[\"ca.crt\"]", from: sealed:sha256:fe56172b2d32ced5a2aec61c38742dc6a6439de14b8336907c29079eb0904e81, to: sealed:sha256:cc2cd9312640187de93fb8382efa0b795f69a91cdb0f33b83fd979f6d90d0237}]}
      - {object: DaemonSet fleet-ca/install-ca-suse, change: changed, by: [sveltos], fields: [{path: "spec.template.metadata.annotations[\"checksum/ca\"]", from: sealed:sha256:ecad603c8de87de001976d4afd9efb31cfae58734ca46e37ed21d726cbf76ccb, to: sealed:sha256:7df9f4633d2be11864de96c81d097ff0940d31a1c3eaaf528629b1a759931a6d}]}
      - {object: DaemonSet fleet-ca/install-ca-ubuntu, change: changed, by: [sveltos], fields: [{path: "spec.template.metadata.annotations[\"checksum/ca\"]", from: sealed:sha256:ecad603c8de87de001976d4afd9efb31cfae58734ca46e37ed21d726cbf76ccb, to: sealed:sha256:7df9f4633d2be11864de96c81d097ff0940d31a1c3eaaf528629b1a759931a6d}]}
  - step: second-ca
    clusters:
      - own
    objects:
      - {object: ConfigMap fleet-ca/fleet-ca, change: changed, by: [sveltos], fields: [{path: "data[\"ca.crt\"]", from: sealed:sha256:fe56172b2d32ced5a2aec61c38742dc6a6439de14b8336907c29079eb0904e81, to: sealed:sha256:cc2cd9312640187de93fb8382efa0b795f69a91cdb0f33b83fd979f6d90d0237}]}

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
  - name: node-agent
    kind: stand-in
    version: "0.2.0"
    digest: sha256:58293fd6873e60d09a654c5c911e6efb475a424b8fd4d86f2058241e91a69d8c
    note: for the scheduler and kubelet; no image runs, but the named pods' commands do, under bubblewrap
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
  - name: node-systems
    kind: stand-in
    version: "0.2.0"
    digest: sha256:47204c8b7a1da717982b721542a556e35090264f8f9366640287e6e4af2d1906
    note: for Ubuntu and SUSE; each is a node label and a directory layout

accommodations:
  - Each API server started from an etcd snapshot, with the ClusterRoles, ClusterRoleBindings, APIServices, PriorityClasses and flow control objects of its first start, and on the management cluster with Sveltos's CRDs. Their creation is in no audit log.
  - Sveltos ran with its flag --auto-deploy-dependencies=false, as no profile here has a dependsOn. Otherwise it takes up no profile for its first 5 s.
  - An empty ClusterConfiguration was created for each cluster at registration. Sveltos creates its own at a cluster's first match, reads it back from a cache that may be stale, and delays the whole profile for 10 s on each miss.

sources: []

fleet:
  size: 3
  kubernetesVersion: "1.34.3"
  clusters:
    - {name: edge, labels: {environment: staging}, audited: true}
    - {name: core, labels: {environment: staging}, audited: true}
    - {name: own, labels: {environment: staging, additional_ca: own}, audited: true}

approvers: Approvers are declared in the scenario, not authenticated.

records:
  - name: fleet-ca
    revisions:
      - name: r1-909d3130ad0d
        digest: sha256:909d3130ad0db5f5ed9847c423d9597f36bb52b5b056c01ff8d12e932145e763
        ociDigest: sha256:834317e3cfbae1076d7550c7bdbc8bf450b59621fb437665dc778c0121f71bcb
        file: "../manifests/ca/profile.yaml"
        checks:
          - {name: schema-valid, result: pass}
          - {name: chart-version-pinned, result: pass}
          - {name: selector-not-empty, result: pass}
          - {name: no-inline-credential, result: pass}
        refusals:
          - reason: fleet-ca/r1-909d3130ad0d has no approval
            step: distribute
            atMs: 88665
            evidence: 177
        approvals:
          - digest: sha256:909d3130ad0db5f5ed9847c423d9597f36bb52b5b056c01ff8d12e932145e763
            by: platform-team
            step: distribute
            atMs: 88690
            evidence: 179
        published:
          - ociDigest: sha256:834317e3cfbae1076d7550c7bdbc8bf450b59621fb437665dc778c0121f71bcb
            reference: registry.fleetproof.svc:5000/revisions/fleet-ca@sha256:834317e3cfbae1076d7550c7bdbc8bf450b59621fb437665dc778c0121f71bcb
            step: distribute
            atMs: 88757
            evidence: 180
    promotions:
      - revision: r1-909d3130ad0d
        file: "../manifests/ca/profile.yaml"
        step: distribute
        atMs: 88854
        evidence: 185

phases:
  - {name: prepare, atMs: 0, durationMs: 1009}
  - {name: start, atMs: 1009, durationMs: 46956}
  - {name: step:own-ca, atMs: 47965, durationMs: 14659, waitedMs: 0, quietMs: 12002, stalled: {ms: 1272, parts: [fleetproof itself]}, outcome: settled}
  - {name: step:provision-own, atMs: 62624, durationMs: 12669, waitedMs: 12003, quietMs: 0, outcome: settled}
  - {name: step:first-ca, atMs: 75293, durationMs: 13364, waitedMs: 12027, quietMs: 0, outcome: settled}
  - {name: step:distribute, atMs: 88657, durationMs: 21866, waitedMs: 20980, quietMs: 1, outcome: settled}
  - {name: step:installed, atMs: 110523, durationMs: 13252, waitedMs: 12001, quietMs: 3, outcome: settled}
  - {name: step:second-ca, atMs: 123775, durationMs: 13809, waitedMs: 11995, quietMs: 1, outcome: settled}
  - {name: teardown, atMs: 137584, durationMs: 322}

timeline:
  - {atMs: 88665, kind: refusal, cluster: management, step: distribute, text: publishing fleet-ca/r1-909d3130ad0d was refused, evidence: 177}
  - {atMs: 88690, kind: approval, cluster: management, step: distribute, text: platform-team approved fleet-ca/r1-909d3130ad0d, evidence: 179}
  - {atMs: 88757, kind: publication, cluster: management, step: distribute, text: fleet-ca/r1-909d3130ad0d was published, evidence: 180}
  - {atMs: 88854, kind: delivery, cluster: management, step: distribute, text: fleet-ca/r1-909d3130ad0d was delivered, evidence: 185}
  - {atMs: 90359, untilMs: 91013, kind: change, cluster: core, step: distribute, text: "4 writes by Sveltos", evidence: 229}
  - {atMs: 90360, untilMs: 90820, kind: change, cluster: edge, step: distribute, text: "4 writes by Sveltos", evidence: 232}
  - {atMs: 99877, untilMs: 99901, kind: change, cluster: own, step: distribute, text: "2 writes by Sveltos", evidence: 294}
  - {atMs: 126293, untilMs: 126664, kind: change, cluster: edge, step: second-ca, text: "3 writes by Sveltos", evidence: 347}
  - {atMs: 126314, untilMs: 126314, kind: change, cluster: own, step: second-ca, text: "1 write by Sveltos", evidence: 348}
  - {atMs: 126333, untilMs: 126624, kind: change, cluster: core, step: second-ca, text: "3 writes by Sveltos", evidence: 350}

evidence:
  records: 446
  files:
    - {path: evidence/plan.json, digest: sha256:5fce4afc844590b925f5b7941758ed9bcbcb8f552110620be9153575c22c6aa9}
    - {path: evidence/records.jsonl, digest: sha256:de00395977d9d18d7e72688c7adb707d28011c6c00b98b74b6c39ce2e3ce7194}

reproduce: fleetproof reproduce receipt.yaml --provider embedded
