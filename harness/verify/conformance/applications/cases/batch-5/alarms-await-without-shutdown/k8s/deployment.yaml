apiVersion: apps/v1
kind: Deployment
metadata:
  name: alarms
spec:
  selector:
    matchLabels: {app: alarms}
  template:
    metadata:
      labels: {app: alarms}
    spec:
      terminationGracePeriodSeconds: 8
      containers:
        - name: alarms
          image: example/alarms:1.0
          command: [java, -jar, /app.jar]
