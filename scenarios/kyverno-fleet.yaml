# yaml-language-server: $schema=../schemas/scenario.schema.json
# The first run downloads the chart that the shipped lock pins. Offline, pass a copy with `--source kyverno=PATH`.
apiVersion: fleetproof/v1
kind: Scenario
name: kyverno-fleet
description: Kyverno goes to a pilot, then to all of staging, by way of Argo CD, and drift is repaired on both clusters.
clusters:
  - {name: pilot, labels: {environment: staging, rollout: pilot}}
  - {name: second, labels: {environment: staging}}
delivery: argocd
timeout: 10m
steps:
  - rollout:
      name: pilot
      file: ../manifests/kyverno/pilot.yaml
      approval: {by: platform-team, reason: Try Kyverno on one cluster}
      reaches: [pilot]
      workloads: 4
      expect: &controllers
        - {apiVersion: apps/v1, kind: Deployment, namespace: kyverno, name: kyverno-admission-controller, fields: {spec.replicas: 3}}
        - {apiVersion: apps/v1, kind: Deployment, namespace: kyverno, name: kyverno-background-controller}
        - {apiVersion: apps/v1, kind: Deployment, namespace: kyverno, name: kyverno-cleanup-controller}
        - {apiVersion: apps/v1, kind: Deployment, namespace: kyverno, name: kyverno-reports-controller}
  - rollout:
      name: widen
      file: ../manifests/kyverno/staging.yaml
      changesOnly: [spec.clusterSelector.matchLabels.rollout]
      approval: {by: platform-team, reason: The pilot is healthy}
      reaches: [second]
      workloads: 4
      expect: *controllers
  - drift:
      name: drift
      clusters: [pilot, second]
      target: {apiVersion: apps/v1, kind: Deployment, namespace: kyverno, name: kyverno-admission-controller}
      set: {spec.replicas: 1}
