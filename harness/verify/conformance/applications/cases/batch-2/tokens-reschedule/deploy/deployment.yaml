apiVersion: apps/v1
kind: Deployment
metadata:
  name: tokens-reschedule
spec:
  selector:
    matchLabels:
      app: tokens-reschedule
  template:
    metadata:
      labels:
        app: tokens-reschedule
    spec:
      containers:
        - name: app
          image: example/tokens-reschedule:0.1.0
          command: ["java", "-jar", "/app.jar"]
