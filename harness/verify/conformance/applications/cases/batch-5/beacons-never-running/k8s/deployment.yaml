apiVersion: apps/v1
kind: Deployment
metadata:
  name: beacons
spec:
  selector:
    matchLabels: {app: beacons}
  template:
    metadata:
      labels: {app: beacons}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: beacons
          image: example/beacons:1.0
          command: [java, -jar, /app.jar]
