apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateways-drain-listener
spec:
  selector:
    matchLabels:
      app: gateways-drain-listener
  template:
    metadata:
      labels:
        app: gateways-drain-listener
    spec:
      terminationGracePeriodSeconds: 8
      containers:
        - name: app
          image: example/gateways-drain-listener:0.1.0
          command: ["java", "-jar", "/app.jar"]
