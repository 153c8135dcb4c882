apiVersion: apps/v1
kind: Deployment
metadata:
  name: coins
spec:
  selector:
    matchLabels: {app: coins}
  template:
    metadata:
      labels: {app: coins}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: coins
          image: example/coins:1.0
          command: [java, -jar, /app.jar]
