apiVersion: apps/v1
kind: Deployment
metadata:
  name: crawler-quiet-sleep
spec:
  selector:
    matchLabels:
      app: crawler-quiet-sleep
  template:
    metadata:
      labels:
        app: crawler-quiet-sleep
    spec:
      containers:
        - name: app
          image: example/crawler-quiet-sleep:0.1.0
          command: ["java", "-jar", "/app.jar"]
