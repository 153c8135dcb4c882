apiVersion: apps/v1
kind: Deployment
metadata:
  name: photos
spec:
  selector:
    matchLabels: {app: photos}
  template:
    metadata:
      labels: {app: photos}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: photos
          image: example/photos:1.0
          command: [java, -jar, /app.jar]
