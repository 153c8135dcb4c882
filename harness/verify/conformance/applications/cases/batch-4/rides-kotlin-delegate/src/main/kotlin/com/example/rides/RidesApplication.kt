package com.example.rides

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableScheduling

@SpringBootApplication
@EnableScheduling
class RidesApplication

fun main(args: Array<String>) {
    runApplication<RidesApplication>(*args)
}
