apiVersion: apps/v1
kind: Deployment
metadata:
  name: reminders-task-scheduler
spec:
  selector:
    matchLabels:
      app: reminders-task-scheduler
  template:
    metadata:
      labels:
        app: reminders-task-scheduler
    spec:
      containers:
        - name: app
          image: example/reminders-task-scheduler:0.1.0
          command: ["java", "-jar", "/app.jar"]
