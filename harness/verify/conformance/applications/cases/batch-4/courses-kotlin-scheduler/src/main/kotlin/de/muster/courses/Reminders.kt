package de.muster.courses

import java.time.Instant
import org.slf4j.LoggerFactory
import org.springframework.boot.context.event.ApplicationReadyEvent
import org.springframework.context.event.EventListener
import org.springframework.scheduling.TaskScheduler
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Reminders")

@Service
class Reminders(private val scheduler: TaskScheduler) {
    @EventListener
    fun restore(event: ApplicationReadyEvent) {
        listOf("algebra", "biology").forEach { course ->
            log.info("QUEUED Reminders.remind")
            scheduler.schedule({ remind(course) }, Instant.now().plusSeconds(1800))
        }
    }

    private fun remind(course: String) {
        log.info("START Reminders.remind")
        try {
            Thread.sleep(1000)
            log.info("END Reminders.remind")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED Reminders.remind")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED Reminders.remind", e)
        }
    }
}
