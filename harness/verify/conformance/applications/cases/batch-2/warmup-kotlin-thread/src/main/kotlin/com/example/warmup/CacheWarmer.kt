package com.example.warmup

import kotlin.concurrent.thread
import org.slf4j.LoggerFactory
import org.springframework.boot.ApplicationArguments
import org.springframework.boot.ApplicationRunner
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("CacheWarmer")

@Component
class CacheWarmer : ApplicationRunner {
    override fun run(args: ApplicationArguments) {
        thread(name = "warmup") { warm() }
    }

    private fun warm() {
        log.info("START CacheWarmer.warm")
        try {
            Thread.sleep(6000)
            log.info("END CacheWarmer.warm")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED CacheWarmer.warm")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED CacheWarmer.warm", e)
        }
    }
}
