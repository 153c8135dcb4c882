apiVersion: apps/v1
kind: Deployment
metadata:
  name: rooms
spec:
  selector:
    matchLabels: {app: rooms}
  template:
    metadata:
      labels: {app: rooms}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: rooms
          image: example/rooms:1.0
          command: [java, -jar, /app.jar]
