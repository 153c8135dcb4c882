package com.example.shards;

import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

@Component
public class Shards implements ApplicationRunner {
    private final ObjectProvider<ShardWorker> workers;

    Shards(ObjectProvider<ShardWorker> workers) {
        this.workers = workers;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        workers.getObject().begin();
    }
}
