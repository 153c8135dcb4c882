package org.acme.exports;

import java.util.List;
import lombok.RequiredArgsConstructor;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/exports")
@RequiredArgsConstructor
public class ExportController {
    private final ExportService service;

    @GetMapping
    public List<Export> list() {
        return service.all();
    }

    @PostMapping
    public ResponseEntity<Void> start() {
        service.export();
        return ResponseEntity.accepted().build();
    }
}
