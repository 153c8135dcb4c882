apiVersion: apps/v1
kind: Deployment
metadata:
  name: scoring-invoke-all
spec:
  selector:
    matchLabels:
      app: scoring-invoke-all
  template:
    metadata:
      labels:
        app: scoring-invoke-all
    spec:
      containers:
        - name: app
          image: example/scoring-invoke-all:0.1.0
          command: ["java", "-jar", "/app.jar"]
