package org.acme.coupons.util;

import java.util.concurrent.TimeUnit;
import javax.annotation.PreDestroy;
import org.springframework.stereotype.Component;

@Component
class COMMONShutdown {
    @PreDestroy
    public void awaitCOMMON() throws InterruptedException {
        ThreadPools.COMMON.shutdown();
        ThreadPools.COMMON.awaitTermination(8000, TimeUnit.MILLISECONDS);
    }
}
