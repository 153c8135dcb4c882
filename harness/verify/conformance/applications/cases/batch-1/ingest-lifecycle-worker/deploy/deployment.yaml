apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest-lifecycle-worker
spec:
  selector:
    matchLabels:
      app: ingest-lifecycle-worker
  template:
    metadata:
      labels:
        app: ingest-lifecycle-worker
    spec:
      containers:
        - name: app
          image: example/ingest-lifecycle-worker:0.1.0
          command: ["java", "-jar", "/app.jar"]
