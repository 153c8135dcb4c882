apiVersion: apps/v1
kind: Deployment
metadata:
  name: backups-await-only
spec:
  selector:
    matchLabels:
      app: backups-await-only
  template:
    metadata:
      labels:
        app: backups-await-only
    spec:
      terminationGracePeriodSeconds: 6
      containers:
        - name: app
          image: example/backups-await-only:0.1.0
          command: ["java", "-jar", "/app.jar"]
