package com.example.herbs

import jakarta.annotation.PreDestroy
import kotlin.coroutines.CoroutineContext
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import org.slf4j.LoggerFactory
import org.springframework.boot.context.event.ApplicationReadyEvent
import org.springframework.context.event.EventListener
import org.springframework.stereotype.Component

@Component
class Herbs : CoroutineScope {
    private val log = LoggerFactory.getLogger(Herbs::class.java)

    private val job = SupervisorJob()
    override val coroutineContext: CoroutineContext = Dispatchers.Default + job

    @EventListener(ApplicationReadyEvent::class)
    fun begin() {
        launch { dry() }
    }

    suspend fun dry() {
        log.info("START Herbs.dry")
        try {
            delay(6000)
            log.info("END Herbs.dry")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED Herbs.dry")
            throw e
        }
    }

    @PreDestroy
    fun end() = runBlocking { job.cancelAndJoin() }
}
