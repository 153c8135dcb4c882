apiVersion: apps/v1
kind: Deployment
metadata:
  name: telemetry-daemon-loop
spec:
  selector:
    matchLabels:
      app: telemetry-daemon-loop
  template:
    metadata:
      labels:
        app: telemetry-daemon-loop
    spec:
      containers:
        - name: app
          image: example/telemetry-daemon-loop:0.1.0
          command: ["java", "-jar", "/app.jar"]
