package org.acme.newsletters;

import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class Campaign {
    private static final String[] LISTS = {"de", "fr", "it", "es", "pl"};
    private final Sender sender;

    @Scheduled(fixedRate = 86_400_000)
    public void launch() {
        for (String list : LISTS) {
            log.info("QUEUED Sender.send");
            sender.send(list);
        }
    }
}
