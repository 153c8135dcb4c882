apiVersion: apps/v1
kind: Deployment
metadata:
  name: fleets-bean-worker
spec:
  selector:
    matchLabels:
      app: fleets-bean-worker
  template:
    metadata:
      labels:
        app: fleets-bean-worker
    spec:
      containers:
        - name: app
          image: example/fleets-bean-worker:0.1.0
          command: ["java", "-jar", "/app.jar"]
