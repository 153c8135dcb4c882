apiVersion: apps/v1
kind: Deployment
metadata:
  name: quotas-trigger-task
spec:
  selector:
    matchLabels:
      app: quotas-trigger-task
  template:
    metadata:
      labels:
        app: quotas-trigger-task
    spec:
      containers:
        - name: app
          image: example/quotas-trigger-task:0.1.0
          command: ["java", "-jar", "/app.jar"]
