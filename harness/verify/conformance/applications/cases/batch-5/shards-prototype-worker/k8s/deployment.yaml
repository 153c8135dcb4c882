apiVersion: apps/v1
kind: Deployment
metadata:
  name: shards
spec:
  selector:
    matchLabels: {app: shards}
  template:
    metadata:
      labels: {app: shards}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: shards
          image: example/shards:1.0
          command: [java, -jar, /app.jar]
