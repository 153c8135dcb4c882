package com.example.vouchers;

import lombok.RequiredArgsConstructor;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
public class VoucherController implements VoucherApi {
    private final VoucherGenerator generator;

    @Override
    public ResponseEntity<Void> create() {
        generator.generate(3);
        return ResponseEntity.accepted().build();
    }
}
