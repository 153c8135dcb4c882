package de.muster.pings;

import java.util.Arrays;
import java.util.List;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Pinger {
    private final List<String> hosts =
            Arrays.asList("a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l");

    @Scheduled(fixedRate = 300_000)
    public void pingAll() {
        log.info("START Pinger.pingAll");
        try {
            hosts.forEach(host -> {
                try {
                    ping(host);
                } catch (Exception e) {
                    log.warn("Could not ping {}", host);
                }
            });
            log.info("END Pinger.pingAll");
        } catch (RuntimeException e) {
            log.error("FAILED Pinger.pingAll", e);
        }
    }

    private void ping(String host) throws InterruptedException {
        Thread.sleep(500);
    }
}
