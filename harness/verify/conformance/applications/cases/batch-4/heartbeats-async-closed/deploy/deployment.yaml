apiVersion: apps/v1
kind: Deployment
metadata:
  name: heartbeats-async-closed
spec:
  selector:
    matchLabels:
      app: heartbeats-async-closed
  template:
    metadata:
      labels:
        app: heartbeats-async-closed
    spec:
      containers:
        - name: app
          image: example/heartbeats-async-closed:0.1.0
          command: ["java", "-jar", "/app.jar"]
