package com.example.chat

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeoutOrNull
import org.slf4j.LoggerFactory
import org.springframework.context.SmartLifecycle
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("Relay")

@Component
class Relay : SmartLifecycle {
    private val scope = CoroutineScope(Dispatchers.IO)
    private var job: Job? = null

    @Volatile
    private var active = false

    override fun start() {
        active = true
        job = scope.launch {
            while (active) {
                forward()
            }
        }
    }

    private suspend fun forward() {
        log.info("START Relay.forward")
        try {
            delay(4_000)
            log.info("END Relay.forward")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED Relay.forward")
            throw e
        } catch (e: Exception) {
            log.error("FAILED Relay.forward", e)
        }
    }

    override fun stop() {
        active = false
        runBlocking { withTimeoutOrNull(15_000) { job?.join() } }
    }

    override fun isRunning() = active
}
