apiVersion: apps/v1
kind: Deployment
metadata:
  name: permits
spec:
  selector:
    matchLabels: {app: permits}
  template:
    metadata:
      labels: {app: permits}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: permits
          image: example/permits:1.0
          command: [java, -jar, /app.jar]
