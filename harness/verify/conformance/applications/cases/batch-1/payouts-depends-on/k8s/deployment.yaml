apiVersion: apps/v1
kind: Deployment
metadata:
  name: payouts-depends-on
spec:
  selector:
    matchLabels:
      app: payouts-depends-on
  template:
    metadata:
      labels:
        app: payouts-depends-on
    spec:
      containers:
        - name: app
          image: example/payouts-depends-on:0.1.0
          command: ["java", "-jar", "/app.jar"]
