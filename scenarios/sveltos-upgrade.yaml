# yaml-language-server: $schema=../schemas/scenario.schema.json
apiVersion: fleetproof/v1
kind: Scenario
name: sveltos-upgrade
description: Sveltos is upgraded under a deployed fleet, and changes nothing. Then it still repairs drift, and rolls out.
sveltosVersion: v1.12.0
clusters:
  - {name: east, labels: {environment: staging}}
  - {name: west, labels: {environment: staging}}
charts: [../manifests/charts/addon]
steps:
  - rollout:
      name: deploy
      file: ../manifests/addon/staging.yaml
      approval: {by: platform-team}
      reaches: [east, west]
  - upgradeSveltos: {name: upgrade, to: v1.14.0, for: 40s}
  - drift:
      name: drift
      clusters: [east]
      target: {apiVersion: apps/v1, kind: Deployment, namespace: addon, name: admission}
      set: {spec.replicas: 1}
  - rollout:
      name: scale
      record: addon
      values: {admission.replicas: 2}
      approval: {by: platform-team}
      reaches: [east, west]
