package de.muster.wishlists

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableScheduling

@SpringBootApplication
@EnableScheduling
class WishlistsApplication

fun main(args: Array<String>) {
    runApplication<WishlistsApplication>(*args)
}
