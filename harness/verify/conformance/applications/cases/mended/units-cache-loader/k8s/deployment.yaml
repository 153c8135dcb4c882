apiVersion: apps/v1
kind: Deployment
metadata:
  name: units
spec:
  selector:
    matchLabels: {app: units}
  template:
    metadata:
      labels: {app: units}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: units
          image: example/units:1.0
          command: [java, -jar, /app.jar]
