package com.example.invoices.web;

import com.example.invoices.service.InvoiceRenderer;
import lombok.RequiredArgsConstructor;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/invoices")
@RequiredArgsConstructor
public class InvoiceController {
    private final InvoiceRenderer renderer;

    @PostMapping("/{id}/render")
    public ResponseEntity<Void> render(@PathVariable long id) {
        renderer.render(id);
        return ResponseEntity.accepted().build();
    }
}
