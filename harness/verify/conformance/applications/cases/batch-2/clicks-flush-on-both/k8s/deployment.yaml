apiVersion: apps/v1
kind: Deployment
metadata:
  name: clicks-flush-on-both
spec:
  selector:
    matchLabels:
      app: clicks-flush-on-both
  template:
    metadata:
      labels:
        app: clicks-flush-on-both
    spec:
      containers:
        - name: app
          image: example/clicks-flush-on-both:0.1.0
          command: ["java", "-jar", "/app.jar"]
