apiVersion: apps/v1
kind: Deployment
metadata:
  name: webhooks-strategy-list
spec:
  selector:
    matchLabels:
      app: webhooks-strategy-list
  template:
    metadata:
      labels:
        app: webhooks-strategy-list
    spec:
      containers:
        - name: app
          image: example/webhooks-strategy-list:0.1.0
          command: ["java", "-jar", "/app.jar"]
