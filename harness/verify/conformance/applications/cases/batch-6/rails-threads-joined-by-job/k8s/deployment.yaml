apiVersion: apps/v1
kind: Deployment
metadata:
  name: rails
spec:
  selector:
    matchLabels: {app: rails}
  template:
    metadata:
      labels: {app: rails}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: rails
          image: example/rails:1.0
          command: [java, -jar, /app.jar]
