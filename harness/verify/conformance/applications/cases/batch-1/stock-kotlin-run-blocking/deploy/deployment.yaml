apiVersion: apps/v1
kind: Deployment
metadata:
  name: stock-kotlin-run-blocking
spec:
  selector:
    matchLabels:
      app: stock-kotlin-run-blocking
  template:
    metadata:
      labels:
        app: stock-kotlin-run-blocking
    spec:
      containers:
        - name: app
          image: example/stock-kotlin-run-blocking:0.1.0
          command: ["java", "-jar", "/app.jar"]
