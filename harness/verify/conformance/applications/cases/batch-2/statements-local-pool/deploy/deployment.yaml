apiVersion: apps/v1
kind: Deployment
metadata:
  name: statements-local-pool
spec:
  selector:
    matchLabels:
      app: statements-local-pool
  template:
    metadata:
      labels:
        app: statements-local-pool
    spec:
      containers:
        - name: app
          image: example/statements-local-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
