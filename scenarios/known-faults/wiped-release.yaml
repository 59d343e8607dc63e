# Fails on Sveltos v1.12.0, which after a failed upgrade uninstalls the release, volume claim included, and installs afresh.
apiVersion: fleetproof/v1
kind: Scenario
name: wiped-release
description: An upgrade that changes an immutable selector destroys nothing.
clusters:
  - {name: staging, labels: {environment: staging}}
charts: [../../manifests/charts/store]
steps:
  - rollout:
      name: install
      file: ../../manifests/known-faults/store.yaml
      approval: {by: platform-team}
      reaches: [staging]
  - rollout:
      name: upgrade
      record: store
      values: {app: storefront}
      approval: {by: platform-team}
      reaches: [staging]
