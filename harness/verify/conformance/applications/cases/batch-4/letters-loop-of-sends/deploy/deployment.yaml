apiVersion: apps/v1
kind: Deployment
metadata:
  name: letters-loop-of-sends
spec:
  selector:
    matchLabels:
      app: letters-loop-of-sends
  template:
    metadata:
      labels:
        app: letters-loop-of-sends
    spec:
      containers:
        - name: app
          image: example/letters-loop-of-sends:0.1.0
          command: ["java", "-jar", "/app.jar"]
