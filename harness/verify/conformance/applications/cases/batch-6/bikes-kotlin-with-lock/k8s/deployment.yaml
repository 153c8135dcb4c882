apiVersion: apps/v1
kind: Deployment
metadata:
  name: bikes
spec:
  selector:
    matchLabels: {app: bikes}
  template:
    metadata:
      labels: {app: bikes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: bikes
          image: example/bikes:1.0
          command: [java, -jar, /app.jar]
