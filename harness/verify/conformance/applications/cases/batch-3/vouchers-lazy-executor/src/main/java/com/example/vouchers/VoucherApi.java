package com.example.vouchers;

import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;

public interface VoucherApi {
    @PostMapping("/vouchers") ResponseEntity<Void> create();
}
