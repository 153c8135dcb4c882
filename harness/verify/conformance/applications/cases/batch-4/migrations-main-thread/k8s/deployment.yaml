apiVersion: apps/v1
kind: Deployment
metadata:
  name: migrations-main-thread
spec:
  selector:
    matchLabels:
      app: migrations-main-thread
  template:
    metadata:
      labels:
        app: migrations-main-thread
    spec:
      containers:
        - name: app
          image: example/migrations-main-thread:0.1.0
          command: ["java", "-jar", "/app.jar"]
