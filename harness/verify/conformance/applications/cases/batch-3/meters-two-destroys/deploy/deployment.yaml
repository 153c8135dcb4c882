apiVersion: apps/v1
kind: Deployment
metadata:
  name: meters-two-destroys
spec:
  selector:
    matchLabels:
      app: meters-two-destroys
  template:
    metadata:
      labels:
        app: meters-two-destroys
    spec:
      containers:
        - name: app
          image: example/meters-two-destroys:0.1.0
          command: ["java", "-jar", "/app.jar"]
