apiVersion: apps/v1
kind: Deployment
metadata:
  name: counters-flush-to-redis
spec:
  selector:
    matchLabels:
      app: counters-flush-to-redis
  template:
    metadata:
      labels:
        app: counters-flush-to-redis
    spec:
      containers:
        - name: app
          image: example/counters-flush-to-redis:0.1.0
          command: ["java", "-jar", "/app.jar"]
