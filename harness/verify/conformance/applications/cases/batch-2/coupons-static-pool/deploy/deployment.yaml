apiVersion: apps/v1
kind: Deployment
metadata:
  name: coupons-static-pool
spec:
  selector:
    matchLabels:
      app: coupons-static-pool
  template:
    metadata:
      labels:
        app: coupons-static-pool
    spec:
      containers:
        - name: app
          image: example/coupons-static-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
