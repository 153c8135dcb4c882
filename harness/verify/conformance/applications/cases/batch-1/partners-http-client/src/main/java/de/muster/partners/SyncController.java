package de.muster.partners;

import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class SyncController {
    private final PartnerSync sync;

    public SyncController(PartnerSync sync) {
        this.sync = sync;
    }

    @PostMapping("/sync")
    @ResponseStatus(HttpStatus.ACCEPTED)
    public void sync() {
        sync.push();
    }
}
