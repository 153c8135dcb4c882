package io.northwind.policies.config;

import lombok.Data;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.stereotype.Component;

@Data
@Component
@ConfigurationProperties(prefix = "pool")
public class PoolProperties {
    private int size = 4;
    private int awaitSeconds = 1;
}
