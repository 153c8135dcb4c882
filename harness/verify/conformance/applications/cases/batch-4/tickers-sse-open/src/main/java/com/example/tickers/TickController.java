package com.example.tickers;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

@RestController
public class TickController {
    private final List<SseEmitter> clients = new CopyOnWriteArrayList<>();

    @GetMapping("/ticks")
    public SseEmitter subscribe() {
        SseEmitter emitter = new SseEmitter(Long.MAX_VALUE);
        clients.add(emitter);
        emitter.onCompletion(() -> clients.remove(emitter));
        return emitter;
    }

    @Scheduled(fixedRate = 1000)
    public void tick() throws IOException {
        for (SseEmitter client : clients) {
            client.send("tick");
        }
    }
}
