package com.example.bookings

import org.slf4j.LoggerFactory
import org.springframework.beans.factory.annotation.Autowired
import org.springframework.scheduling.annotation.Async
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Archiver")

@Service
class Archiver {
    @Autowired
    private lateinit var bookings: Bookings

    @Async
    @Scheduled(fixedRateString = "PT30M")
    fun archive() {
        log.info("START Archiver.archive")
        try {
            (1..6).onEach { Thread.sleep(1000); bookings.markArchived(it) }
            log.info("END Archiver.archive")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED Archiver.archive")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED Archiver.archive", e)
        }
    }
}
