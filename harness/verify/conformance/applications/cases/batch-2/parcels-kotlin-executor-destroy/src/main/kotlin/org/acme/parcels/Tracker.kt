package org.acme.parcels

import jakarta.annotation.PostConstruct
import jakarta.annotation.PreDestroy
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import org.slf4j.LoggerFactory
import org.springframework.jdbc.core.JdbcTemplate
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Tracker")

@Service
class Tracker(private val jdbc: JdbcTemplate) {
    private val executor = Executors.newScheduledThreadPool(1)

    @PostConstruct
    fun start() {
        executor.scheduleWithFixedDelay({ refresh() }, 0, 5, TimeUnit.MINUTES)
    }

    private fun refresh() {
        log.info("START Tracker.refresh")
        try {
            Thread.sleep(5000)
            jdbc.execute("select 1")
            log.info("END Tracker.refresh")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED Tracker.refresh")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED Tracker.refresh", e)
        }
    }

    @PreDestroy
    fun stop() {
        with(executor) {
            shutdown()
            awaitTermination(TIMEOUT_SECONDS, TimeUnit.SECONDS)
        }
    }

    companion object {
        private const val TIMEOUT_SECONDS = 15L
    }
}
