apiVersion: apps/v1
kind: Deployment
metadata:
  name: stations-webflux-handler
spec:
  selector:
    matchLabels:
      app: stations-webflux-handler
  template:
    metadata:
      labels:
        app: stations-webflux-handler
    spec:
      containers:
        - name: app
          image: example/stations-webflux-handler:0.1.0
          command: ["java", "-jar", "/app.jar"]
