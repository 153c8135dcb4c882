apiVersion: apps/v1
kind: Deployment
metadata:
  name: geodata-latch-fanout
spec:
  selector:
    matchLabels:
      app: geodata-latch-fanout
  template:
    metadata:
      labels:
        app: geodata-latch-fanout
    spec:
      containers:
        - name: app
          image: example/geodata-latch-fanout:0.1.0
          command: ["java", "-jar", "/app.jar"]
