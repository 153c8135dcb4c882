apiVersion: apps/v1
kind: Deployment
metadata:
  name: courses-kotlin-scheduler
spec:
  selector:
    matchLabels:
      app: courses-kotlin-scheduler
  template:
    metadata:
      labels:
        app: courses-kotlin-scheduler
    spec:
      containers:
        - name: app
          image: example/courses-kotlin-scheduler:0.1.0
          command: ["java", "-jar", "/app.jar"]
