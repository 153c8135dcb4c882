apiVersion: apps/v1
kind: Deployment
metadata:
  name: sitemaps-ready-common-pool
spec:
  selector:
    matchLabels:
      app: sitemaps-ready-common-pool
  template:
    metadata:
      labels:
        app: sitemaps-ready-common-pool
    spec:
      containers:
        - name: app
          image: example/sitemaps-ready-common-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
