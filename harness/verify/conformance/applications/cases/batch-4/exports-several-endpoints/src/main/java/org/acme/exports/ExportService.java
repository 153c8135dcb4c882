package org.acme.exports;

import java.util.List;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Slf4j
@Service
@RequiredArgsConstructor
public class ExportService {
    private final ExportRepository exports;

    @Transactional(readOnly = true)
    public List<Export> all() {
        return exports.findAll();
    }

    @Async
    public void export() {
        log.info("START ExportService.export");
        try {
            Thread.sleep(6000);
            exports.save(new Export());
            log.info("END ExportService.export");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ExportService.export");
        } catch (Exception e) {
            log.error("FAILED ExportService.export", e);
        }
    }
}
