package com.example.bikes

import jakarta.annotation.PostConstruct
import jakarta.annotation.PreDestroy
import java.time.Duration
import java.util.concurrent.TimeUnit
import java.util.concurrent.locks.ReentrantLock
import kotlin.concurrent.thread
import kotlin.concurrent.withLock
import org.slf4j.LoggerFactory
import org.springframework.beans.factory.annotation.Value
import org.springframework.stereotype.Component

@Component
class Bikes(@Value("\${bikes.patience:15s}") private val patience: Duration) {
    private val log = LoggerFactory.getLogger(Bikes::class.java)

    private val lock = ReentrantLock()

    @PostConstruct
    fun begin() {
        thread { lock.withLock { repair() } }
    }

    fun repair() {
        log.info("START Bikes.repair")
        try {
            Thread.sleep(6000)
            log.info("END Bikes.repair")
        } catch (e: InterruptedException) {
            Thread.currentThread().interrupt()
            log.warn("INTERRUPTED Bikes.repair")
        }
    }

    @PreDestroy
    fun end() {
        if (lock.tryLock(patience.seconds.coerceAtLeast(5), TimeUnit.SECONDS)) lock.unlock()
    }
}
