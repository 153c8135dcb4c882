package com.example.packs;

import java.util.List;
import java.util.concurrent.ExecutorService;
import org.springframework.stereotype.Component;

@Component
public class Starter {
    Starter(ExecutorService packPool, List<Runnable> jobs) {
        jobs.forEach(packPool::execute);
    }
}
