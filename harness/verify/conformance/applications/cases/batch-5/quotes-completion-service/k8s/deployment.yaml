apiVersion: apps/v1
kind: Deployment
metadata:
  name: quotes
spec:
  selector:
    matchLabels: {app: quotes}
  template:
    metadata:
      labels: {app: quotes}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: quotes
          image: example/quotes:1.0
          command: [java, -jar, /app.jar]
