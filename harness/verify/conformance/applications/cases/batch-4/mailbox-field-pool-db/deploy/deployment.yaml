apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailbox-field-pool-db
spec:
  selector:
    matchLabels:
      app: mailbox-field-pool-db
  template:
    metadata:
      labels:
        app: mailbox-field-pool-db
    spec:
      containers:
        - name: app
          image: example/mailbox-field-pool-db:0.1.0
          command: ["java", "-jar", "/app.jar"]
