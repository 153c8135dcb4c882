apiVersion: apps/v1
kind: Deployment
metadata:
  name: auctions-two-schedulers
spec:
  selector:
    matchLabels:
      app: auctions-two-schedulers
  template:
    metadata:
      labels:
        app: auctions-two-schedulers
    spec:
      terminationGracePeriodSeconds: 39
      containers:
        - name: app
          image: example/auctions-two-schedulers:0.1.0
          command: ["java", "-jar", "/app.jar"]
