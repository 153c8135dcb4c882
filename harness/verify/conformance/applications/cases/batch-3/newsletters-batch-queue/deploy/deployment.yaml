apiVersion: apps/v1
kind: Deployment
metadata:
  name: newsletters-batch-queue
spec:
  selector:
    matchLabels:
      app: newsletters-batch-queue
  template:
    metadata:
      labels:
        app: newsletters-batch-queue
    spec:
      containers:
        - name: app
          image: example/newsletters-batch-queue:0.1.0
          command: ["java", "-jar", "/app.jar"]
