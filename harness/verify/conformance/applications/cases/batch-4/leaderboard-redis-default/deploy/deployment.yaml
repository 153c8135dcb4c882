apiVersion: apps/v1
kind: Deployment
metadata:
  name: leaderboard-redis-default
spec:
  selector:
    matchLabels:
      app: leaderboard-redis-default
  template:
    metadata:
      labels:
        app: leaderboard-redis-default
    spec:
      containers:
        - name: app
          image: example/leaderboard-redis-default:0.1.0
          command: ["java", "-jar", "/app.jar"]
