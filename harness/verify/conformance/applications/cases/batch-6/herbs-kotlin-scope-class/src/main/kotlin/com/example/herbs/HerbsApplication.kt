package com.example.herbs

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication

@SpringBootApplication
class HerbsApplication

fun main(args: Array<String>) {
    runApplication<HerbsApplication>(*args)
}
