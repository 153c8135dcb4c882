apiVersion: apps/v1
kind: Deployment
metadata:
  name: queues-lifecycle-timeout
spec:
  selector:
    matchLabels:
      app: queues-lifecycle-timeout
  template:
    metadata:
      labels:
        app: queues-lifecycle-timeout
    spec:
      containers:
        - name: app
          image: example/queues-lifecycle-timeout:0.1.0
          command: ["java", "-jar", "/app.jar"]
