apiVersion: apps/v1
kind: Deployment
metadata:
  name: exports-executor-close-21
spec:
  selector:
    matchLabels:
      app: exports-executor-close-21
  template:
    metadata:
      labels:
        app: exports-executor-close-21
    spec:
      containers:
        - name: app
          image: example/exports-executor-close-21:0.1.0
