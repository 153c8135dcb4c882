package de.muster.feeds

import jakarta.annotation.PreDestroy
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeoutOrNull
import org.slf4j.LoggerFactory
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("FeedFetcher")

@Component
class FeedFetcher {
    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.IO)

    @Scheduled(fixedRate = 300_000)
    fun trigger() {
        scope.launch { fetch() }
    }

    suspend fun fetch() {
        log.info("START FeedFetcher.fetch")
        try {
            delay(6_000)
            log.info("END FeedFetcher.fetch")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED FeedFetcher.fetch")
            throw e
        } catch (e: Exception) {
            log.error("FAILED FeedFetcher.fetch", e)
        }
    }

    @PreDestroy
    fun awaitScope() {
        runBlocking { withTimeoutOrNull(8000) { scope.coroutineContext[Job]!!.children.toList().forEach { it.join() } } }
    }
}
