package org.acme.newsletters;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class Sender {
    @Async("senderPool")
    public void send(String list) {
        log.info("START Sender.send");
        try {
            Thread.sleep(3000);
            log.info("END Sender.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Sender.send");
        } catch (Exception e) {
            log.error("FAILED Sender.send", e);
        }
    }
}
