apiVersion: apps/v1
kind: Deployment
metadata:
  name: tolls
spec:
  selector:
    matchLabels: {app: tolls}
  template:
    metadata:
      labels: {app: tolls}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: tolls
          image: example/tolls:1.0
          command: [java, -jar, /app.jar]
