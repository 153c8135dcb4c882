apiVersion: apps/v1
kind: Deployment
metadata:
  name: stamps
spec:
  selector:
    matchLabels: {app: stamps}
  template:
    metadata:
      labels: {app: stamps}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: stamps
          image: example/stamps:1.0
          command: [java, -jar, /app.jar]
