package com.example.invoices.service;

import com.example.invoices.config.AsyncConfig;
import com.example.invoices.domain.Invoice;
import com.example.invoices.domain.InvoiceRepository;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class InvoiceRenderer {
    private final InvoiceRepository invoices;

    @Async(AsyncConfig.PDF_POOL)
    public void render(long id) {
        log.info("START InvoiceRenderer.render");
        try {
            Thread.sleep(6000);
            invoices.save(new Invoice());
            log.info("END InvoiceRenderer.render");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED InvoiceRenderer.render");
        } catch (Exception e) {
            log.error("FAILED InvoiceRenderer.render", e);
        }
    }
}
