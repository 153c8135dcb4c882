package com.example.labels;

import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public record LabelController(Labels labels) {
    @PostMapping("/labels")
    void print() {
        labels.print();
    }
}
