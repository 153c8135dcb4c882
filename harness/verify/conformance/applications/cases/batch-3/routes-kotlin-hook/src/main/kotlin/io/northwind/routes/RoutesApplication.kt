package io.northwind.routes

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableScheduling

@SpringBootApplication
@EnableScheduling
class RoutesApplication

fun main(args: Array<String>) {
    runApplication<RoutesApplication>(*args)
}
