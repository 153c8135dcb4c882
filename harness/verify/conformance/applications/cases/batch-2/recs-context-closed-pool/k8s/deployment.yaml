apiVersion: apps/v1
kind: Deployment
metadata:
  name: recs-context-closed-pool
spec:
  selector:
    matchLabels:
      app: recs-context-closed-pool
  template:
    metadata:
      labels:
        app: recs-context-closed-pool
    spec:
      containers:
        - name: app
          image: example/recs-context-closed-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
