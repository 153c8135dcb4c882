package de.muster.webhooks;

import lombok.RequiredArgsConstructor;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
@RequiredArgsConstructor
public class InboxChannel implements Channel {
    private final JdbcClient jdbc;

    @Override
    public void deliver(String message) {
        jdbc.sql("select 1").query().listOfRows();
    }
}
