apiVersion: apps/v1
kind: Deployment
metadata:
  name: avatars-two-endpoints-safe
spec:
  selector:
    matchLabels:
      app: avatars-two-endpoints-safe
  template:
    metadata:
      labels:
        app: avatars-two-endpoints-safe
    spec:
      containers:
        - name: app
          image: example/avatars-two-endpoints-safe:0.1.0
          command: ["java", "-jar", "/app.jar"]
