package org.acme.coupons;

import org.acme.coupons.util.ThreadPools;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class CouponService {
    private static final Logger log = LoggerFactory.getLogger(CouponService.class);

    public void issueLater(int count) {
        ThreadPools.COMMON.execute(() -> issue(count));
    }

    private void issue(int count) {
        log.info("START CouponService.issue");
        try {
            Thread.sleep(6000);
            log.info("END CouponService.issue");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED CouponService.issue");
        } catch (Exception e) {
            log.error("FAILED CouponService.issue", e);
        }
    }
}
