package de.muster.webhooks;

import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class LogChannel implements Channel {
    @Override
    public void deliver(String message) {
        log.debug(message);
    }
}
