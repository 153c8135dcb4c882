package io.northwind.mailer

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableAsync

@SpringBootApplication
@EnableAsync
class MailerApplication

fun main(args: Array<String>) {
    runApplication<MailerApplication>(*args)
}
