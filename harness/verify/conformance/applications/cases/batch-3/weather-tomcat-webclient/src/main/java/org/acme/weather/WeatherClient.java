package org.acme.weather;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.function.client.WebClient;

@Component
public class WeatherClient {
    private final WebClient web;

    public WeatherClient(WebClient.Builder builder, @Value("${partner.url}") String url) {
        this.web = builder.baseUrl(url).build();
    }

    public String today() {
        return web.get().retrieve().bodyToMono(String.class).block(Duration.ofSeconds(10));
    }
}
