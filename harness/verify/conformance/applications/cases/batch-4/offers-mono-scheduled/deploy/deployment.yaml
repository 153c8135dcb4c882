apiVersion: apps/v1
kind: Deployment
metadata:
  name: offers-mono-scheduled
spec:
  selector:
    matchLabels:
      app: offers-mono-scheduled
  template:
    metadata:
      labels:
        app: offers-mono-scheduled
    spec:
      containers:
        - name: app
          image: example/offers-mono-scheduled:0.1.0
          command: ["java", "-jar", "/app.jar"]
