apiVersion: apps/v1
kind: Deployment
metadata:
  name: trips-join-closed-pool
spec:
  selector:
    matchLabels:
      app: trips-join-closed-pool
  template:
    metadata:
      labels:
        app: trips-join-closed-pool
    spec:
      terminationGracePeriodSeconds: 60
      containers:
        - name: app
          image: example/trips-join-closed-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
