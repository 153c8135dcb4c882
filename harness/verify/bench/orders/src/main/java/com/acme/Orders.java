package com.acme;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Orders {
    public record Line(String article, long cents) {}

    public record Order(long id, List<Line> lines, long cents) {}

    private final Map<Integer, Long> prices = new ConcurrentHashMap<>();

    public Order find(long id) {
        List<Line> lines = IntStream.range(0, 10).mapToObj(article -> line(article)).toList();
        return new Order(id, lines, lines.stream().mapToLong(Line::cents).sum());
    }

    Line line(int article) {
        return new Line("article " + article, price(article));
    }

    long price(int article) {
        return prices.computeIfAbsent(article, each -> 100L * each);
    }

    @Scheduled(fixedRate = 1000)
    public void forgetPrices() {
        prices.clear();
    }
}
