# The first run downloads the chart that the shipped lock pins. Offline, pass a copy with `--source kyverno=PATH`.
apiVersion: fleetproof/v1
kind: Scenario
name: kyverno-env-rollout
description: One of Kyverno's Helm values is promoted through pilot, staging and production, and every cluster is judged after each wave.
clusters:
  - {name: pilot, labels: {environment: pilot}}
  - {name: staging, labels: {environment: staging}}
  - {name: prod-a, labels: {environment: production}}
  - {name: prod-b, labels: {environment: production}}
timeout: 10m
records:
  - name: pilot
    base: ../manifests/environments/kyverno.yaml
    variant:
      set: {metadata.name: kyverno-pilot, spec.clusterSelector.matchLabels.environment: pilot}
  - name: staging
    base: ../manifests/environments/kyverno.yaml
    variant:
      set: {metadata.name: kyverno-staging, spec.clusterSelector.matchLabels.environment: staging}
  - name: production
    base: ../manifests/environments/kyverno.yaml
    variant:
      set: {metadata.name: kyverno-production, spec.clusterSelector.matchLabels.environment: production}
      values: {admissionController.replicas: 2}
changes:
  second-replica:
    values: {backgroundController.replicas: 2}
steps:
  - rollout: {name: install-pilot, record: pilot, approval: {by: platform-team}, reaches: [pilot]}
  - rollout: {name: install-staging, record: staging, approval: {by: platform-team}, reaches: [staging]}
  - rollout: {name: install-production, record: production, approval: {by: release-managers}, reaches: [prod-a, prod-b]}
  - checkpoint:
      name: baseline
      value: backgroundController.replicas
      seenIn: &replicas {apiVersion: apps/v1, kind: Deployment, namespace: kyverno, name: kyverno-background-controller, field: spec.replicas}
  - rollout:
      name: wave-1
      record: pilot
      change: second-replica
      changesOnly: &one-value ["spec.helmCharts[0].values.backgroundController.replicas"]
      approval: {by: platform-team, reason: Try a second background replica}
      reaches: [pilot]
      gate: &gate {soak: 3s, deadline: 10m}
  - checkpoint: {name: after-wave-1, value: backgroundController.replicas, seenIn: *replicas}
  - rollout:
      name: wave-2
      record: staging
      change: second-replica
      from: pilot
      changesOnly: *one-value
      approval: {by: platform-team, reason: The pilot passed its gate}
      reaches: [staging]
      gate: *gate
  - checkpoint: {name: after-wave-2, value: backgroundController.replicas, seenIn: *replicas}
  - rollout:
      name: wave-3
      record: production
      change: second-replica
      from: staging
      changesOnly: *one-value
      approval: {by: release-managers, reason: Staging passed its gate}
      reaches: [prod-a, prod-b]
      gate: *gate
  - checkpoint: {name: after-wave-3, value: backgroundController.replicas, seenIn: *replicas}
