package de.muster.webhooks;

import java.util.List;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class Dispatcher {
    private final List<Channel> channels;

    @Scheduled(fixedRate = 120_000)
    public void dispatch() {
        log.info("START Dispatcher.dispatch");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                channels.forEach(channel -> channel.deliver("hello"));
            }
            log.info("END Dispatcher.dispatch");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Dispatcher.dispatch");
        } catch (Exception e) {
            log.error("FAILED Dispatcher.dispatch", e);
        }
    }
}
