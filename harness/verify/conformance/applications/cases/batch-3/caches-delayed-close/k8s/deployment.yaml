apiVersion: apps/v1
kind: Deployment
metadata:
  name: caches-delayed-close
spec:
  selector:
    matchLabels:
      app: caches-delayed-close
  template:
    metadata:
      labels:
        app: caches-delayed-close
    spec:
      terminationGracePeriodSeconds: 6
      containers:
        - name: app
          image: example/caches-delayed-close:0.1.0
