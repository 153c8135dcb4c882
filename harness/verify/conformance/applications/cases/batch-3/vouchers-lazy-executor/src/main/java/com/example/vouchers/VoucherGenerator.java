package com.example.vouchers;

import java.util.stream.Stream;
import lombok.Setter;
import lombok.extern.slf4j.Slf4j;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class VoucherGenerator {
    @Setter(onMethod_ = @Autowired) private VoucherRepository repository;

    @Async
    public void generate(int amount) {
        log.info("START VoucherGenerator.generate");
        try {
            Thread.sleep(6000);
            repository.saveAll(Stream.generate(Voucher::new).limit(amount).toList());
            log.info("END VoucherGenerator.generate");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED VoucherGenerator.generate");
        } catch (Exception e) {
            log.error("FAILED VoucherGenerator.generate", e);
        }
    }
}
