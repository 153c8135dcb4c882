package org.acme.events;

import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class EventController {
    private final EventWriter writer;

    @PostMapping("/events")
    void accept() {
        writer.offer("click");
    }
}
