apiVersion: apps/v1
kind: Deployment
metadata:
  name: chat-kotlin-lifecycle
spec:
  selector:
    matchLabels:
      app: chat-kotlin-lifecycle
  template:
    metadata:
      labels:
        app: chat-kotlin-lifecycle
    spec:
      containers:
        - name: app
          image: example/chat-kotlin-lifecycle:0.1.0
          command: ["java", "-jar", "/app.jar"]
