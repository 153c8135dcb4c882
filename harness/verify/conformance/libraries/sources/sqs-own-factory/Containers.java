package com.acme;

import io.awspring.cloud.sqs.config.SqsMessageListenerContainerFactory;
import java.time.Duration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import software.amazon.awssdk.services.sqs.SqsAsyncClient;

@Configuration
public class Containers {
    @Bean
    SqsMessageListenerContainerFactory<Object> defaultSqsListenerContainerFactory(
            SqsAsyncClient client,
            @Value("${parcels.wait:20}") int wait,
            @Value("${parcels.at-once:10}") int atOnce,
            @Value("${parcels.batched:10}") int batched) {
        return SqsMessageListenerContainerFactory.builder()
                .sqsAsyncClient(client)
                .configure(options -> options
                        .maxConcurrentMessages(atOnce)
                        .maxMessagesPerPoll(atOnce)
                        .listenerShutdownTimeout(Duration.ofSeconds(wait))
                        .acknowledgementThreshold(batched)
                        .acknowledgementInterval(batched == 0 ? Duration.ZERO : Duration.ofSeconds(1))
                        .acknowledgementShutdownTimeout(Duration.ofSeconds(4)))
                .build();
    }
}
