apiVersion: apps/v1
kind: Deployment
metadata:
  name: ledger-kotlin-scheduled
spec:
  selector:
    matchLabels:
      app: ledger-kotlin-scheduled
  template:
    metadata:
      labels:
        app: ledger-kotlin-scheduled
    spec:
      containers:
        - name: app
          image: example/ledger-kotlin-scheduled:0.1.0
          command: ["java", "-jar", "/app.jar"]
