package com.example.rides

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import org.slf4j.LoggerFactory
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Matcher")

@Service
class Matcher : CoroutineScope by CoroutineScope(Dispatchers.Default) {
    @Scheduled(fixedDelay = 120_000)
    fun tick() {
        launch { match() }
    }

    private suspend fun match() {
        log.info("START Matcher.match")
        try {
            delay(6_000)
            log.info("END Matcher.match")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED Matcher.match")
            throw e
        } catch (e: Exception) {
            log.error("FAILED Matcher.match", e)
        }
    }
}
