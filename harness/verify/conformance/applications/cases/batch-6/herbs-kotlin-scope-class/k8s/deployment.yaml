apiVersion: apps/v1
kind: Deployment
metadata:
  name: herbs
spec:
  selector:
    matchLabels: {app: herbs}
  template:
    metadata:
      labels: {app: herbs}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: herbs
          image: example/herbs:1.0
          command: [java, -jar, /app.jar]
