apiVersion: apps/v1
kind: Deployment
metadata:
  name: routes-kotlin-hook
spec:
  selector:
    matchLabels:
      app: routes-kotlin-hook
  template:
    metadata:
      labels:
        app: routes-kotlin-hook
    spec:
      containers:
        - name: app
          image: example/routes-kotlin-hook:0.1.0
          command: ["java", "-jar", "/app.jar"]
