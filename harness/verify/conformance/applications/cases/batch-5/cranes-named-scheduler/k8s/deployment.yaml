apiVersion: apps/v1
kind: Deployment
metadata:
  name: cranes
spec:
  selector:
    matchLabels: {app: cranes}
  template:
    metadata:
      labels: {app: cranes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: cranes
          image: example/cranes:1.0
          command: [java, -jar, /app.jar]
