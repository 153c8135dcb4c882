apiVersion: apps/v1
kind: Deployment
metadata:
  name: stats-unnamed-executor
spec:
  selector:
    matchLabels:
      app: stats-unnamed-executor
  template:
    metadata:
      labels:
        app: stats-unnamed-executor
    spec:
      containers:
        - name: app
          image: example/stats-unnamed-executor:0.1.0
          command: ["java", "-jar", "/app.jar"]
