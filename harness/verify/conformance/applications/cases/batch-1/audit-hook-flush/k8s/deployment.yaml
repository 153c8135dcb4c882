apiVersion: apps/v1
kind: Deployment
metadata:
  name: audit-hook-flush
spec:
  selector:
    matchLabels:
      app: audit-hook-flush
  template:
    metadata:
      labels:
        app: audit-hook-flush
    spec:
      containers:
        - name: app
          image: example/audit-hook-flush:0.1.0
          command: ["java", "-jar", "/app.jar"]
