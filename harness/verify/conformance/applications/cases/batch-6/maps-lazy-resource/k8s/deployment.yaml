apiVersion: apps/v1
kind: Deployment
metadata:
  name: maps
spec:
  selector:
    matchLabels: {app: maps}
  template:
    metadata:
      labels: {app: maps}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: maps
          image: example/maps:1.0
          command: [java, -jar, /app.jar]
