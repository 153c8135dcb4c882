apiVersion: apps/v1
kind: Deployment
metadata:
  name: refunds-backoff-scheduler
spec:
  selector:
    matchLabels:
      app: refunds-backoff-scheduler
  template:
    metadata:
      labels:
        app: refunds-backoff-scheduler
    spec:
      containers:
        - name: app
          image: example/refunds-backoff-scheduler:0.1.0
          command: ["java", "-jar", "/app.jar"]
