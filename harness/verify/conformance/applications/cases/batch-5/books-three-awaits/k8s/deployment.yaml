apiVersion: apps/v1
kind: Deployment
metadata:
  name: books
spec:
  selector:
    matchLabels: {app: books}
  template:
    metadata:
      labels: {app: books}
    spec:
      terminationGracePeriodSeconds: 20
      containers:
        - name: books
          image: example/books:1.0
          command: [java, -jar, /app.jar]
