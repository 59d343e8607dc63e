# Fails on Sveltos v1.12.0, which goes on using the kubeconfig that it has cached when a cluster names another Secret.
apiVersion: fleetproof/v1
kind: Scenario
name: stale-kubeconfig
description: A rollout arrives after the cluster's credentials have moved to a new Secret.
clusters:
  - {name: staging, labels: {environment: staging}}
charts: [../../manifests/charts/addon]
steps:
  - rollout:
      name: install
      file: ../../manifests/addon/staging.yaml
      approval: {by: platform-team}
      reaches: [staging]
  - rotateCredentials: {name: rotate, clusters: [staging], in: reference}
  - rollout:
      name: upgrade
      record: addon
      values: {admission.replicas: 2}
      approval: {by: platform-team}
      reaches: [staging]
      timeout: 90s
