apiVersion: apps/v1
kind: Deployment
metadata:
  name: visits
spec:
  selector:
    matchLabels: {app: visits}
  template:
    metadata:
      labels: {app: visits}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: visits
          image: example/visits:1.0
          command: [java, -jar, /app.jar]
