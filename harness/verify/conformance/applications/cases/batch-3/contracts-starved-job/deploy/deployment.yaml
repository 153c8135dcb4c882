apiVersion: apps/v1
kind: Deployment
metadata:
  name: contracts-starved-job
spec:
  selector:
    matchLabels:
      app: contracts-starved-job
  template:
    metadata:
      labels:
        app: contracts-starved-job
    spec:
      containers:
        - name: app
          image: example/contracts-starved-job:0.1.0
          command: ["java", "-jar", "/app.jar"]
