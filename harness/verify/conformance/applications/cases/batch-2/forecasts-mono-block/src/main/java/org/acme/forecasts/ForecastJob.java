package org.acme.forecasts;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.WebClient;
import reactor.core.publisher.Mono;

@Component
public class ForecastJob {
    private static final Logger log = LoggerFactory.getLogger(ForecastJob.class);

    private final WebClient client;

    public ForecastJob(WebClient.Builder builder, @Value("${partner.url}") String url) {
        client = builder.baseUrl(url).build();
    }

    @Scheduled(fixedDelay = 600_000)
    public void update() {
        log.info("START ForecastJob.update");
        try {
            Mono.delay(Duration.ofMillis(4500))
                    .then(client.get().retrieve().bodyToMono(String.class))
                    .block();
            log.info("END ForecastJob.update");
        } catch (RuntimeException e) {
            log.error("FAILED ForecastJob.update", e);
        }
    }
}
