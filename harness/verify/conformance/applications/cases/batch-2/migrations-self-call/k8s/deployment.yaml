apiVersion: apps/v1
kind: Deployment
metadata:
  name: migrations-self-call
spec:
  selector:
    matchLabels:
      app: migrations-self-call
  template:
    metadata:
      labels:
        app: migrations-self-call
    spec:
      containers:
        - name: app
          image: example/migrations-self-call:0.1.0
          command: ["java", "-jar", "/app.jar"]
