package de.muster.wallets

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import org.slf4j.LoggerFactory
import org.springframework.beans.factory.DisposableBean
import org.springframework.boot.context.event.ApplicationReadyEvent
import org.springframework.context.event.EventListener
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("Reconciler")

@Component
class Reconciler : DisposableBean {
    private val job = SupervisorJob()
    private val scope = CoroutineScope(Dispatchers.Default + job)

    @EventListener(ApplicationReadyEvent::class)
    fun onReady() {
        scope.launch {
            reconcile()
        }
    }

    private suspend fun reconcile() {
        log.info("START Reconciler.reconcile")
        try {
            delay(5_000)
            log.info("END Reconciler.reconcile")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED Reconciler.reconcile")
            throw e
        } catch (e: Exception) {
            log.error("FAILED Reconciler.reconcile", e)
        }
    }

    override fun destroy() = runBlocking {
        job.children.forEach { it.join() }
    }
}
