apiVersion: apps/v1
kind: Deployment
metadata:
  name: audits
spec:
  selector:
    matchLabels: {app: audits}
  template:
    metadata:
      labels: {app: audits}
    spec:
      terminationGracePeriodSeconds: 5
      containers:
        - name: audits
          image: example/audits:1.0
          command: [java, -jar, /app.jar]
