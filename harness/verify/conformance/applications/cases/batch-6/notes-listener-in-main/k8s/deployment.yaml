apiVersion: apps/v1
kind: Deployment
metadata:
  name: notes
spec:
  selector:
    matchLabels: {app: notes}
  template:
    metadata:
      labels: {app: notes}
    spec:
      terminationGracePeriodSeconds: 5
      containers:
        - name: notes
          image: example/notes:1.0
          command: [java, -jar, /app.jar]
