package com.example.yards

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableScheduling

@SpringBootApplication
@EnableScheduling
class YardsApplication

fun main(args: Array<String>) {
    runApplication<YardsApplication>(*args)
}
