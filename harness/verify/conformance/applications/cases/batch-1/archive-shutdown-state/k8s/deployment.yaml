apiVersion: apps/v1
kind: Deployment
metadata:
  name: archive-shutdown-state
spec:
  selector:
    matchLabels:
      app: archive-shutdown-state
  template:
    metadata:
      labels:
        app: archive-shutdown-state
    spec:
      terminationGracePeriodSeconds: 15
      containers:
        - name: app
          image: example/archive-shutdown-state:0.1.0
          command: ["java", "-jar", "/app.jar"]
