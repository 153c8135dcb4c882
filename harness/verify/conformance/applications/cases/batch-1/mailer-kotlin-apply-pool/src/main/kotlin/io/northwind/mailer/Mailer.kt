package io.northwind.mailer

import org.slf4j.LoggerFactory
import org.springframework.boot.ApplicationRunner
import org.springframework.context.annotation.Bean
import org.springframework.context.annotation.Configuration
import org.springframework.core.task.TaskExecutor
import org.springframework.scheduling.annotation.Async
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor
import org.springframework.stereotype.Service

private val log = LoggerFactory.getLogger("Mailer")

@Configuration
class MailConfig {
    @Bean
    fun mailExecutor(): TaskExecutor = ThreadPoolTaskExecutor().apply {
        corePoolSize = 2
        maxPoolSize = 4
        setWaitForTasksToCompleteOnShutdown(true)
        setAwaitTerminationSeconds(1)
    }

    @Bean
    fun digestOnStart(mailer: Mailer) = ApplicationRunner { mailer.sendDigest() }
}

@Service
class Mailer {
    @Async("mailExecutor")
    fun sendDigest() {
        log.info("START Mailer.sendDigest")
        try {
            Thread.sleep(5000)
            log.info("END Mailer.sendDigest")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED Mailer.sendDigest")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED Mailer.sendDigest", e)
        }
    }
}
