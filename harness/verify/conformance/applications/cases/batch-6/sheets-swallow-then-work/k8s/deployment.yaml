apiVersion: apps/v1
kind: Deployment
metadata:
  name: sheets
spec:
  selector:
    matchLabels: {app: sheets}
  template:
    metadata:
      labels: {app: sheets}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: sheets
          image: example/sheets:1.0
          command: [java, -jar, /app.jar]
