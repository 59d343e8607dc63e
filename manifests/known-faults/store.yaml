apiVersion: config.projectsveltos.io/v1beta1
kind: ClusterProfile
metadata:
  name: store
spec:
  clusterSelector:
    matchLabels:
      environment: staging
  syncMode: Continuous
  helmCharts:
    - repositoryURL: oci://registry.fleetproof.svc:5000/charts
      repositoryName: fleetproof
      chartName: store
      chartVersion: 1.0.0
      releaseName: store
      releaseNamespace: store
      registryCredentialsConfig:
        plainHTTP: true
      values: |
        app: web
