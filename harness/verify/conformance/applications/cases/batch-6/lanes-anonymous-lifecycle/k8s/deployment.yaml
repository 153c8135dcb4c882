apiVersion: apps/v1
kind: Deployment
metadata:
  name: lanes
spec:
  selector:
    matchLabels: {app: lanes}
  template:
    metadata:
      labels: {app: lanes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: lanes
          image: example/lanes:1.0
          command: [java, -jar, /app.jar]
