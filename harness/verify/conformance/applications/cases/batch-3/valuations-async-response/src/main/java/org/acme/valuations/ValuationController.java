package org.acme.valuations;

import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class ValuationController {
    private final Valuer valuer;

    ValuationController(Valuer valuer) {
        this.valuer = valuer;
    }

    @GetMapping("/valuation")
    public CompletableFuture<ResponseEntity<Long>> valuation() {
        return valuer.compute().thenApply(ResponseEntity::ok);
    }
}
