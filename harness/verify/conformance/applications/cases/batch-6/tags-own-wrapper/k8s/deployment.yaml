apiVersion: apps/v1
kind: Deployment
metadata:
  name: tags
spec:
  selector:
    matchLabels: {app: tags}
  template:
    metadata:
      labels: {app: tags}
    spec:
      terminationGracePeriodSeconds: 30
      containers:
        - name: tags
          image: example/tags:1.0
          command: [java, -jar, /app.jar]
