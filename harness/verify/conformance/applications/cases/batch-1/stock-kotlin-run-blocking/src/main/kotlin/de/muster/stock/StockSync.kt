package de.muster.stock

import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitAll
import kotlinx.coroutines.delay
import kotlinx.coroutines.runBlocking
import org.slf4j.LoggerFactory
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Component

private val log = LoggerFactory.getLogger("StockSync")

@Component
class StockSync {
    @Scheduled(fixedDelay = 600_000)
    fun sync() {
        log.info("START StockSync.sync")
        try {
            runBlocking {
                listOf("north", "south").map { async(Dispatchers.IO) { syncWarehouse(it) } }.awaitAll()
            }
            log.info("END StockSync.sync")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED StockSync.sync")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED StockSync.sync", e)
        }
    }

    private suspend fun syncWarehouse(name: String) {
        log.info("START StockSync.syncWarehouse")
        try {
            delay(5_000)
            log.info("END StockSync.syncWarehouse")
        } catch (e: CancellationException) {
            log.warn("INTERRUPTED StockSync.syncWarehouse")
            throw e
        } catch (e: Exception) {
            log.error("FAILED StockSync.syncWarehouse", e)
        }
    }
}
