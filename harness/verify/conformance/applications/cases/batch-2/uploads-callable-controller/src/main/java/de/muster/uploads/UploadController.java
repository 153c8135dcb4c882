package de.muster.uploads;

import java.util.concurrent.Callable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class UploadController {
    private static final Logger log = LoggerFactory.getLogger(UploadController.class);

    @GetMapping("/convert")
    public Callable<String> convert() {
        return () -> {
            log.info("START UploadController.convert");
            try {
                Thread.sleep(6000);
            } catch (InterruptedException e) {
                log.warn("INTERRUPTED UploadController.convert");
                throw e;
            } catch (RuntimeException e) {
                log.error("FAILED UploadController.convert", e);
                throw e;
            }
            log.info("END UploadController.convert");
            return "done";
        };
    }
}
