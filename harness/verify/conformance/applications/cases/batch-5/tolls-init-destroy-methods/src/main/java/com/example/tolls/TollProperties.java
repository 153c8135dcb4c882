package com.example.tolls;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

@ConfigurationProperties("tolls")
public record TollProperties(@DefaultValue("12s") Duration patience) {}
