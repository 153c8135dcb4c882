apiVersion: apps/v1
kind: Deployment
metadata:
  name: bids
spec:
  selector:
    matchLabels: {app: bids}
  template:
    metadata:
      labels: {app: bids}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: bids
          image: example/bids:1.0
          command: [java, -jar, /app.jar]
