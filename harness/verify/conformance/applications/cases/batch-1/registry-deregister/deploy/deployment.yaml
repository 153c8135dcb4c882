apiVersion: apps/v1
kind: Deployment
metadata:
  name: registry-deregister
spec:
  selector:
    matchLabels:
      app: registry-deregister
  template:
    metadata:
      labels:
        app: registry-deregister
    spec:
      containers:
        - name: app
          image: example/registry-deregister:0.1.0
          command: ["java", "-jar", "/app.jar"]
