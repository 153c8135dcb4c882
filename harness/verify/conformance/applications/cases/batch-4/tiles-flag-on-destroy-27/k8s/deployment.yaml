apiVersion: apps/v1
kind: Deployment
metadata:
  name: tiles-flag-on-destroy-27
spec:
  selector:
    matchLabels:
      app: tiles-flag-on-destroy-27
  template:
    metadata:
      labels:
        app: tiles-flag-on-destroy-27
    spec:
      containers:
        - name: app
          image: example/tiles-flag-on-destroy-27:0.1.0
          command: ["java", "-jar", "/app.jar"]
