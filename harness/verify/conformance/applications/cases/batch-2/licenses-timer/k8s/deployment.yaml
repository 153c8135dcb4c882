apiVersion: apps/v1
kind: Deployment
metadata:
  name: licenses-timer
spec:
  selector:
    matchLabels:
      app: licenses-timer
  template:
    metadata:
      labels:
        app: licenses-timer
    spec:
      containers:
        - name: app
          image: example/licenses-timer:0.1.0
          command: ["java", "-jar", "/app.jar"]
