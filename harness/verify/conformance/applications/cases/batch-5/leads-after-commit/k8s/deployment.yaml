apiVersion: apps/v1
kind: Deployment
metadata:
  name: leads
spec:
  selector:
    matchLabels: {app: leads}
  template:
    metadata:
      labels: {app: leads}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: leads
          image: example/leads:1.0
          command: [java, -jar, /app.jar]
