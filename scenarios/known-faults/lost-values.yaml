# Fails on Sveltos v1.12.0 and v1.14.0, whose init container takes a ClusterSummary's Helm hashes from its spec, even if that was never deployed.
apiVersion: fleetproof/v1
kind: Scenario
name: lost-values
description: A paused cluster catches up, although Sveltos was restarted meanwhile.
clusters:
  - {name: staging, labels: {environment: staging}}
charts: [../../manifests/charts/addon]
steps:
  - rollout:
      name: install
      file: ../../manifests/addon/staging.yaml
      approval: {by: platform-team}
      reaches: [staging]
  - pauseCluster: {name: pause, clusters: [staging]}
  - rollout:
      name: upgrade
      record: addon
      values: {admission.replicas: 2}
      approval: {by: platform-team}
      reaches: []
  - restartSveltos: {name: restart}
  - resumeCluster: {name: resume, clusters: [staging], timeout: 45s}
