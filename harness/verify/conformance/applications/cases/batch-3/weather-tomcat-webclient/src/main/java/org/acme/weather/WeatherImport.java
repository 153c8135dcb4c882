package org.acme.weather;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class WeatherImport {
    private static final Logger log = LoggerFactory.getLogger(WeatherImport.class);

    private final WeatherClient client;

    public WeatherImport(WeatherClient client) {
        this.client = client;
    }

    @Scheduled(fixedDelayString = "${weather.every:15m}")
    public void pull() {
        log.info("START WeatherImport.pull");
        try {
            Thread.sleep(4300);
            client.today();
            log.info("END WeatherImport.pull");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED WeatherImport.pull");
        } catch (Exception e) {
            log.error("FAILED WeatherImport.pull", e);
        }
    }
}
