package io.northwind.shipments;

import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class LabelPrinter {
    private static final Logger log = LoggerFactory.getLogger(LabelPrinter.class);

    @Async
    public void print(List<String> parcels) {
        log.info("START LabelPrinter.print");
        try {
            Thread.sleep(1000);
            log.info("END LabelPrinter.print");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED LabelPrinter.print");
        } catch (Exception e) {
            log.error("FAILED LabelPrinter.print", e);
        }
    }
}
