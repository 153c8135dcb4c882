apiVersion: apps/v1
kind: Deployment
metadata:
  name: signups-late-async
spec:
  selector:
    matchLabels:
      app: signups-late-async
  template:
    metadata:
      labels:
        app: signups-late-async
    spec:
      containers:
        - name: app
          image: example/signups-late-async:0.1.0
          command: ["java", "-jar", "/app.jar"]
