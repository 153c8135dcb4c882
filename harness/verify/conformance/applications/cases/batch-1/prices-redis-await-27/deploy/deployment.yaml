apiVersion: apps/v1
kind: Deployment
metadata:
  name: prices-redis-await-27
spec:
  selector:
    matchLabels:
      app: prices-redis-await-27
  template:
    metadata:
      labels:
        app: prices-redis-await-27
    spec:
      containers:
        - name: app
          image: example/prices-redis-await-27:0.1.0
