package org.acme.gallery

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication
import org.springframework.scheduling.annotation.EnableScheduling

@SpringBootApplication
@EnableScheduling
class GalleryApplication

fun main(args: Array<String>) {
    runApplication<GalleryApplication>(*args)
}
