apiVersion: apps/v1
kind: Deployment
metadata:
  name: metrics-own-scheduler-await
spec:
  selector:
    matchLabels:
      app: metrics-own-scheduler-await
  template:
    metadata:
      labels:
        app: metrics-own-scheduler-await
    spec:
      containers:
        - name: app
          image: example/metrics-own-scheduler-await:0.1.0
          command: ["java", "-jar", "/app.jar"]
