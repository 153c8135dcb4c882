apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickers-sse-open
spec:
  selector:
    matchLabels:
      app: tickers-sse-open
  template:
    metadata:
      labels:
        app: tickers-sse-open
    spec:
      terminationGracePeriodSeconds: 8
      containers:
        - name: app
          image: example/tickers-sse-open:0.1.0
          command: ["java", "-jar", "/app.jar"]
