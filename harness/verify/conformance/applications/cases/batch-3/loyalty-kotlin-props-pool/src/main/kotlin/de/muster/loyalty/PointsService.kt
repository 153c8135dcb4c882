package de.muster.loyalty

import org.slf4j.LoggerFactory
import org.springframework.boot.context.event.ApplicationReadyEvent
import org.springframework.context.event.EventListener
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate
import org.springframework.scheduling.annotation.Async
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("PointsService")

@Service
class PointsService(private val jdbc: NamedParameterJdbcTemplate) {
    @Async
    @EventListener(ApplicationReadyEvent::class)
    fun recalculate() {
        log.info("START PointsService.recalculate")
        try {
            for (tier in 1..6) {
                Thread.sleep(1000)
                jdbc.queryForList("select 1", emptyMap<String, Any>())
            }
            log.info("END PointsService.recalculate")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED PointsService.recalculate")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED PointsService.recalculate", e)
        }
    }
}
