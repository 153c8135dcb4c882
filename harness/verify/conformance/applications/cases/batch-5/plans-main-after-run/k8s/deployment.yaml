apiVersion: apps/v1
kind: Deployment
metadata:
  name: plans
spec:
  selector:
    matchLabels: {app: plans}
  template:
    metadata:
      labels: {app: plans}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: plans
          image: example/plans:1.0
          command: [java, -jar, /app.jar]
