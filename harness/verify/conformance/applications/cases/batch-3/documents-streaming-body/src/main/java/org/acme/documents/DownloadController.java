package org.acme.documents;

import java.io.OutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.StreamingResponseBody;

@RestController
public class DownloadController {
    private static final Logger log = LoggerFactory.getLogger(DownloadController.class);

    @GetMapping("/documents.zip")
    public ResponseEntity<StreamingResponseBody> download() {
        return ResponseEntity.ok().body(this::writeZip);
    }

    private void writeZip(OutputStream out) {
        log.info("START DownloadController.writeZip");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                out.write(i);
            }
            log.info("END DownloadController.writeZip");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED DownloadController.writeZip");
        } catch (Exception e) {
            log.error("FAILED DownloadController.writeZip", e);
        }
    }
}
