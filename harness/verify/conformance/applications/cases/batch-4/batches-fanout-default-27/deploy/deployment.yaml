apiVersion: apps/v1
kind: Deployment
metadata:
  name: batches-fanout-default-27
spec:
  selector:
    matchLabels:
      app: batches-fanout-default-27
  template:
    metadata:
      labels:
        app: batches-fanout-default-27
    spec:
      containers:
        - name: app
          image: example/batches-fanout-default-27:0.1.0
          command: ["java", "-jar", "/app.jar"]
