package io.northwind.leaderboard;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

@Component
public class Warmup implements ApplicationRunner {
    @Autowired private Leaderboard leaderboard;

    @Override
    public void run(ApplicationArguments args) {
        leaderboard.rebuild();
    }
}
