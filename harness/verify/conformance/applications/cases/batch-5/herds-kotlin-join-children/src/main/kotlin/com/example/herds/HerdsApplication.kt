package com.example.herds

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication

@SpringBootApplication
class HerdsApplication

fun main(args: Array<String>) {
    runApplication<HerdsApplication>(*args)
}
