apiVersion: apps/v1
kind: Deployment
metadata:
  name: alerts-simple-async
spec:
  selector:
    matchLabels:
      app: alerts-simple-async
  template:
    metadata:
      labels:
        app: alerts-simple-async
    spec:
      containers:
        - name: app
          image: example/alerts-simple-async:0.1.0
