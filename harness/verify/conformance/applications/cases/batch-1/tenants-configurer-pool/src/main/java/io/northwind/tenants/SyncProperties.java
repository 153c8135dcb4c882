package io.northwind.tenants;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("sync")
public record SyncProperties(Duration interval) {}
