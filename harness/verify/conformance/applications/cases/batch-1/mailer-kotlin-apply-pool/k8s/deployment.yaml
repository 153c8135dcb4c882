apiVersion: apps/v1
kind: Deployment
metadata:
  name: mailer-kotlin-apply-pool
spec:
  selector:
    matchLabels:
      app: mailer-kotlin-apply-pool
  template:
    metadata:
      labels:
        app: mailer-kotlin-apply-pool
    spec:
      containers:
        - name: app
          image: example/mailer-kotlin-apply-pool:0.1.0
          command: ["java", "-jar", "/app.jar"]
