apiVersion: apps/v1
kind: Deployment
metadata:
  name: bells
spec:
  selector:
    matchLabels: {app: bells}
  template:
    metadata:
      labels: {app: bells}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: bells
          image: example/bells:1.0
          command: [java, -jar, /app.jar]
