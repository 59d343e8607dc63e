app: web
replicas: 1
