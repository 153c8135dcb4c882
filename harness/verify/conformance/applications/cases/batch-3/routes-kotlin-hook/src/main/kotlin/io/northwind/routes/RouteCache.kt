package io.northwind.routes

import java.util.concurrent.ConcurrentHashMap
import org.slf4j.LoggerFactory
import org.springframework.jdbc.core.JdbcTemplate
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("RouteCache")

@Component
class RouteCache(private val jdbc: JdbcTemplate) {
    private val routes = ConcurrentHashMap<String, Int>()

    init {
        Runtime.getRuntime().addShutdownHook(Thread { persist() })
    }

    @Scheduled(fixedRate = 60_000)
    fun evict() = routes.clear()

    fun persist() {
        log.info("START RouteCache.persist")
        try {
            Thread.sleep(2000)
            jdbc.execute("select 1")
            log.info("END RouteCache.persist")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED RouteCache.persist")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED RouteCache.persist", e)
        }
    }
}
