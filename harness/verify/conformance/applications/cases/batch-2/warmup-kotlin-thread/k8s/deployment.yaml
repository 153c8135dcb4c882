apiVersion: apps/v1
kind: Deployment
metadata:
  name: warmup-kotlin-thread
spec:
  selector:
    matchLabels:
      app: warmup-kotlin-thread
  template:
    metadata:
      labels:
        app: warmup-kotlin-thread
    spec:
      containers:
        - name: app
          image: example/warmup-kotlin-thread:0.1.0
          command: ["java", "-jar", "/app.jar"]
