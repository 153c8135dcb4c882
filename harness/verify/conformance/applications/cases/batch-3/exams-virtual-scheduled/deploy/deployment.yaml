apiVersion: apps/v1
kind: Deployment
metadata:
  name: exams-virtual-scheduled
spec:
  selector:
    matchLabels:
      app: exams-virtual-scheduled
  template:
    metadata:
      labels:
        app: exams-virtual-scheduled
    spec:
      containers:
        - name: app
          image: example/exams-virtual-scheduled:0.1.0
          command: ["java", "-jar", "/app.jar"]
