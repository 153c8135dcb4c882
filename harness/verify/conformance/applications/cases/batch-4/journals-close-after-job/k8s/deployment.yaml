apiVersion: apps/v1
kind: Deployment
metadata:
  name: journals-close-after-job
spec:
  selector:
    matchLabels:
      app: journals-close-after-job
  template:
    metadata:
      labels:
        app: journals-close-after-job
    spec:
      terminationGracePeriodSeconds: 6
      containers:
        - name: app
          image: example/journals-close-after-job:0.1.0
          command: ["java", "-jar", "/app.jar"]
