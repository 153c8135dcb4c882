package io.northwind.policies.service.impl;

import io.northwind.policies.entity.Policy;
import io.northwind.policies.service.RenewalService;
import javax.persistence.EntityManager;
import javax.persistence.PersistenceContext;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Slf4j
@Service
public class RenewalServiceImpl implements RenewalService {
    @PersistenceContext private EntityManager em;

    @Override
    @Async("renewalExecutor")
    @Transactional(rollbackFor = Exception.class)
    public void renewAll() {
        log.info("START RenewalServiceImpl.renewAll");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                em.persist(new Policy());
                em.flush();
            }
            log.info("END RenewalServiceImpl.renewAll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED RenewalServiceImpl.renewAll");
        } catch (Exception e) {
            log.error("FAILED RenewalServiceImpl.renewAll", e);
        }
    }
}
