package de.muster.wishlists

import java.util.concurrent.atomic.AtomicBoolean
import org.slf4j.LoggerFactory
import org.springframework.context.event.ContextClosedEvent
import org.springframework.context.event.EventListener
import org.springframework.jdbc.core.JdbcTemplate
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Component
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Notifier")

@Component
class ShutdownSignal {
    private val closing = AtomicBoolean()
    val received: Boolean get() = closing.get()

    @EventListener(ContextClosedEvent::class)
    fun onClose() = closing.set(true)
}

@Service
class Notifier(private val signal: ShutdownSignal, private val jdbc: JdbcTemplate) {
    @Scheduled(fixedDelay = 3_600_000)
    fun notifyUsers() {
        log.info("START Notifier.notifyUsers")
        try {
            repeat(50) {
                if (signal.received) return@repeat
                Thread.sleep(400)
                jdbc.execute("select 1")
            }
            log.info("END Notifier.notifyUsers")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED Notifier.notifyUsers")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED Notifier.notifyUsers", e)
        }
    }
}
