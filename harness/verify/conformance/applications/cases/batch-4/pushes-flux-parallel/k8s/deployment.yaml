apiVersion: apps/v1
kind: Deployment
metadata:
  name: pushes-flux-parallel
spec:
  selector:
    matchLabels:
      app: pushes-flux-parallel
  template:
    metadata:
      labels:
        app: pushes-flux-parallel
    spec:
      containers:
        - name: app
          image: example/pushes-flux-parallel:0.1.0
          command: ["java", "-jar", "/app.jar"]
