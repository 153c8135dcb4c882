apiVersion: apps/v1
kind: Deployment
metadata:
  name: menus-reactive-scheduled
spec:
  selector:
    matchLabels:
      app: menus-reactive-scheduled
  template:
    metadata:
      labels:
        app: menus-reactive-scheduled
    spec:
      containers:
        - name: app
          image: example/menus-reactive-scheduled:0.1.0
          command: ["java", "-jar", "/app.jar"]
