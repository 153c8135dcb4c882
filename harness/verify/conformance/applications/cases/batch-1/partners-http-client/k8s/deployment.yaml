apiVersion: apps/v1
kind: Deployment
metadata:
  name: partners-http-client
spec:
  selector:
    matchLabels:
      app: partners-http-client
  template:
    metadata:
      labels:
        app: partners-http-client
    spec:
      containers:
        - name: app
          image: example/partners-http-client:0.1.0
          command: ["java", "-jar", "/app.jar"]
