package org.acme.ledger

import org.slf4j.LoggerFactory
import org.springframework.jdbc.core.JdbcTemplate
import org.springframework.scheduling.annotation.Scheduled
import org.springframework.stereotype.Repository
import org.springframework.stereotype.Service
import org.springframework.transaction.annotation.Transactional

private val log = LoggerFactory.getLogger("LedgerCloser")

@Repository
class LedgerDao(private val jdbc: JdbcTemplate) {
    fun book(line: Int) = jdbc.update("insert into ledger values (?)", line)
}

@Service
class LedgerCloser(private val dao: LedgerDao) {
    @Scheduled(fixedDelayString = "\${ledger.delay:PT10M}")
    @Transactional
    fun closeDay() {
        log.info("START LedgerCloser.closeDay")
        try {
            repeat(6) {
                Thread.sleep(1000)
                dao.book(it)
            }
            log.info("END LedgerCloser.closeDay")
        } catch (e: InterruptedException) {
            log.warn("INTERRUPTED LedgerCloser.closeDay")
            Thread.currentThread().interrupt()
        } catch (e: Exception) {
            log.error("FAILED LedgerCloser.closeDay", e)
        }
    }
}
