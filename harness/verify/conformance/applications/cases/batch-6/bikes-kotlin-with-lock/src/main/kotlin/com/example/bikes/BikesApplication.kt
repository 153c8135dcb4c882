package com.example.bikes

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication

@SpringBootApplication
class BikesApplication

fun main(args: Array<String>) {
    runApplication<BikesApplication>(*args)
}
