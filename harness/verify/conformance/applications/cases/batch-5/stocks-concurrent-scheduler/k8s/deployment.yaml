apiVersion: apps/v1
kind: Deployment
metadata:
  name: stocks
spec:
  selector:
    matchLabels: {app: stocks}
  template:
    metadata:
      labels: {app: stocks}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: stocks
          image: example/stocks:1.0
          command: [java, -jar, /app.jar]
