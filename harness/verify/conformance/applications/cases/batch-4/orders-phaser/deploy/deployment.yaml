apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders-phaser
spec:
  selector:
    matchLabels:
      app: orders-phaser
  template:
    metadata:
      labels:
        app: orders-phaser
    spec:
      containers:
        - name: app
          image: example/orders-phaser:0.1.0
          command: ["java", "-jar", "/app.jar"]
