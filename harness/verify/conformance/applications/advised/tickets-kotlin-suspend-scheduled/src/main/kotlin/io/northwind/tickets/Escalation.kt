package io.northwind.tickets

import java.util.concurrent.TimeUnit
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.delay
import org.slf4j.LoggerFactory
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Escalation")

@Service
class Escalation {
    @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.MINUTES)
    suspend fun escalate() {
        log.info("START Escalation.escalate")
        try {
            delay(6_000)
            log.info("END Escalation.escalate")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED Escalation.escalate")
            throw e
        } catch (e: Exception) {
            log.error("FAILED Escalation.escalate", e)
        }
    }
}
