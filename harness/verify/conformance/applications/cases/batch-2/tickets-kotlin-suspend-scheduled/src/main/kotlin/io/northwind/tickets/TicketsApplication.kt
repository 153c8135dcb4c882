package io.northwind.tickets

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableScheduling

@SpringBootApplication
@EnableScheduling
class TicketsApplication

fun main(args: Array<String>) {
    runApplication<TicketsApplication>(*args)
}
