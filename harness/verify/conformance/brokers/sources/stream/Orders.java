package com.acme;

import java.util.function.Consumer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class Orders {
    @Bean
    public Consumer<String> onOrder() {
        return order -> Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
