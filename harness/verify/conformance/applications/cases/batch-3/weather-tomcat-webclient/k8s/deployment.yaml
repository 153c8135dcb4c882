apiVersion: apps/v1
kind: Deployment
metadata:
  name: weather-tomcat-webclient
spec:
  selector:
    matchLabels:
      app: weather-tomcat-webclient
  template:
    metadata:
      labels:
        app: weather-tomcat-webclient
    spec:
      containers:
        - name: app
          image: example/weather-tomcat-webclient:0.1.0
          command: ["java", "-jar", "/app.jar"]
