apiVersion: apps/v1
kind: Deployment
metadata:
  name: sensors-flux-interval
spec:
  selector:
    matchLabels:
      app: sensors-flux-interval
  template:
    metadata:
      labels:
        app: sensors-flux-interval
    spec:
      containers:
        - name: app
          image: example/sensors-flux-interval:0.1.0
          command: ["java", "-jar", "/app.jar"]
