apiVersion: apps/v1
kind: Deployment
metadata:
  name: presence-redis-lifecycle
spec:
  selector:
    matchLabels:
      app: presence-redis-lifecycle
  template:
    metadata:
      labels:
        app: presence-redis-lifecycle
    spec:
      containers:
        - name: app
          image: example/presence-redis-lifecycle:0.1.0
          command: ["java", "-jar", "/app.jar"]
