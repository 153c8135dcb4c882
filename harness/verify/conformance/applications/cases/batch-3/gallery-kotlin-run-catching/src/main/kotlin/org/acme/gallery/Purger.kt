package org.acme.gallery

import jakarta.annotation.PreDestroy
import java.util.concurrent.Executors
import java.util.concurrent.TimeUnit
import org.slf4j.LoggerFactory
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("Purger")

@Component
class Purger {
    private val workers = Executors.newVirtualThreadPerTaskExecutor()

    @Scheduled(fixedDelay = 30, timeUnit = TimeUnit.MINUTES)
    fun schedulePurge() {
        runCatching { workers.submit(Runnable { purge("trash") }) }
            .onFailure { log.warn("Purge was not started", it) }
    }

    private fun purge(album: String) {
        log.info("START Purger.purge")
        try {
            Thread.sleep(6000)
            log.info("END Purger.purge")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED Purger.purge")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED Purger.purge", e)
        }
    }

    @PreDestroy
    fun close() = workers.close()
}
