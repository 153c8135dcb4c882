package com.acme;

import java.time.Duration;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
public class ReportController {
    private static final String NAME = "ReportController.report";

    @GetMapping("/report")
    public Mono<String> report() {
        Work.log("START", NAME);
        return Mono.delay(Duration.ofMillis(Work.number(NAME)))
                .doOnCancel(() -> Work.log("INTERRUPTED", NAME))
                .doOnNext(tick -> Work.log("END", NAME))
                .thenReturn("done");
    }
}
