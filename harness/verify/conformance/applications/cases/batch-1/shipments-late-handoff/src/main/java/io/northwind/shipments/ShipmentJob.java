package io.northwind.shipments;

import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class ShipmentJob {
    private static final Logger log = LoggerFactory.getLogger(ShipmentJob.class);

    private final LabelPrinter printer;

    ShipmentJob(LabelPrinter printer) {
        this.printer = printer;
    }

    @Scheduled(fixedDelay = 300_000)
    public void collect() {
        log.info("START ShipmentJob.collect");
        try {
            List<String> parcels = loadParcels();
            printer.print(parcels);
            log.info("END ShipmentJob.collect");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ShipmentJob.collect");
        } catch (Exception e) {
            log.error("FAILED ShipmentJob.collect", e);
        }
    }

    private List<String> loadParcels() throws InterruptedException {
        Thread.sleep(5000);
        return List.of("a");
    }
}
