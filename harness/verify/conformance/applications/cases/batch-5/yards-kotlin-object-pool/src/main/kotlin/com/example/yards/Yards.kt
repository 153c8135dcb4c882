package com.example.yards

import jakarta.annotation.PreDestroy
import java.util.concurrent.TimeUnit
import org.slf4j.LoggerFactory
import org.springframework.jdbc.core.JdbcTemplate
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Service

@Service
class Yards(private val jdbc: JdbcTemplate) {
    private val log = LoggerFactory.getLogger(Yards::class.java)

    @Scheduled(fixedDelay = 600_000)
    fun begin() {
        Background.pool.submit { sweep() }
    }

    private fun sweep() {
        log.info("START Yards.sweep")
        try {
            repeat(6) {
                Thread.sleep(1000)
                jdbc.execute("select 1")
            }
            log.info("END Yards.sweep")
        } catch (e: InterruptedException) {
            Thread.currentThread().interrupt()
            log.warn("INTERRUPTED Yards.sweep")
        } catch (e: RuntimeException) {
            log.error("FAILED Yards.sweep", e)
        }
    }

    @PreDestroy
    fun end() {
        with(Background.pool) {
            shutdown()
            awaitTermination(15, TimeUnit.SECONDS)
        }
    }
}
