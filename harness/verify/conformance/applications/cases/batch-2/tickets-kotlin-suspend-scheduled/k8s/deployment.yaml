apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickets-kotlin-suspend-scheduled
spec:
  selector:
    matchLabels:
      app: tickets-kotlin-suspend-scheduled
  template:
    metadata:
      labels:
        app: tickets-kotlin-suspend-scheduled
    spec:
      containers:
        - name: app
          image: example/tickets-kotlin-suspend-scheduled:0.1.0
          command: ["java", "-jar", "/app.jar"]
