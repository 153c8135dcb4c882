package com.example.payroll;

import java.util.concurrent.Future;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcOperations;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.AsyncResult;
import org.springframework.stereotype.Component;

@Component
public class PayslipWriter {
    private static final Logger log = LoggerFactory.getLogger(PayslipWriter.class);

    @Autowired JdbcOperations jdbc;

    @Async
    public Future<Boolean> write(int employee) {
        log.info("START PayslipWriter.write");
        try {
            Thread.sleep(2000);
            jdbc.execute("select 1");
            log.info("END PayslipWriter.write");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED PayslipWriter.write");
        } catch (Exception e) {
            log.error("FAILED PayslipWriter.write", e);
        }
        return new AsyncResult<>(true);
    }
}
