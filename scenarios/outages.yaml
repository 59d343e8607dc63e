# yaml-language-server: $schema=../schemas/scenario.schema.json
apiVersion: fleetproof/v1
kind: Scenario
name: outages
description: Rollouts go on through outages. Who can finish does, who cannot catches up later, and nothing is destroyed.
clusters:
  - {name: east, labels: {environment: staging}}
  - {name: west, labels: {environment: staging}}
charts: [../manifests/charts/addon]
steps:
  - rollout:
      name: deploy
      file: ../manifests/addon/staging.yaml
      approval: &approval {by: platform-team}
      reaches: [east, west]

  - disconnectCluster: {name: disconnect, clusters: [west]}
  - rollout: {name: while-disconnected, record: addon, values: {cleanup.replicas: 2}, approval: *approval, reaches: [east]}
  - reconnectCluster: {name: reconnect, clusters: [west], reaches: [west]}

  - pauseCluster: {name: pause, clusters: [east]}
  - rollout: {name: while-paused, record: addon, values: {reports.replicas: 2}, approval: *approval, reaches: [west]}
  - resumeCluster: {name: resume, clusters: [east], reaches: [east]}

  - disconnectRegistry: {name: registry-away}
  - rollout: {name: without-registry, record: addon, values: {background.replicas: 2}, approval: *approval, reaches: []}
  - reconnectRegistry: {name: registry-back, reaches: [east, west]}

  - breakCredentials: {name: break, clusters: [west], in: reference}
  - rollout: {name: while-locked-out, record: addon, values: {cleanup.replicas: 1}, approval: *approval, reaches: [east]}
  - rotateCredentials: {name: rotate, clusters: [west], reaches: [west]}

  - rollout:
      name: interrupted
      record: addon
      values: {reports.replicas: 1}
      approval: *approval
      reaches: [east, west]
      interruptedBy:
        restartSveltos: {}
        disconnectCluster: {clusters: [west]}

  - drift:
      name: drift
      clusters: [west]
      target: {apiVersion: apps/v1, kind: Deployment, namespace: addon, name: admission}
      set: {spec.replicas: 1}
