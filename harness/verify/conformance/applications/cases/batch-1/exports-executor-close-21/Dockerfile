FROM eclipse-temurin:21-jre-alpine
COPY target/*.jar /app/app.jar
ENTRYPOINT ["java", "-jar", "/app/app.jar"]
