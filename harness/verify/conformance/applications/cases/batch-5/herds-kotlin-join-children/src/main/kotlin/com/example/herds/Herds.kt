package com.example.herds

import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeout
import org.slf4j.LoggerFactory
import org.springframework.beans.factory.DisposableBean
import org.springframework.boot.context.event.ApplicationReadyEvent
import org.springframework.context.event.EventListener
import org.springframework.stereotype.Component

@Component
class Herds : DisposableBean {
    private val log = LoggerFactory.getLogger(Herds::class.java)

    private val job = SupervisorJob()
    private val scope = CoroutineScope(Dispatchers.IO + job)

    @EventListener(ApplicationReadyEvent::class)
    fun begin() {
        scope.launch { weigh() }
    }

    fun weigh() {
        log.info("START Herds.weigh")
        try {
            Thread.sleep(6000)
            log.info("END Herds.weigh")
        } catch (e: InterruptedException) {
            Thread.currentThread().interrupt()
            log.warn("INTERRUPTED Herds.weigh")
        }
    }

    override fun destroy() = runBlocking {
        job.complete()
        withTimeout(15_000) { job.join() }
    }
}
