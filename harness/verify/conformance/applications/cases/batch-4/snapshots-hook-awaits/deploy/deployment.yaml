apiVersion: apps/v1
kind: Deployment
metadata:
  name: snapshots-hook-awaits
spec:
  selector:
    matchLabels:
      app: snapshots-hook-awaits
  template:
    metadata:
      labels:
        app: snapshots-hook-awaits
    spec:
      containers:
        - name: app
          image: example/snapshots-hook-awaits:0.1.0
          command: ["java", "-jar", "/app.jar"]
