package de.muster.fleets;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class PositionPoller implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(PositionPoller.class);

    private final CountDownLatch stop = new CountDownLatch(1);

    @Override
    public void run() {
        try {
            do {
                pollOnce();
            } while (!stop.await(100, TimeUnit.MILLISECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    void pollOnce() {
        log.info("START PositionPoller.pollOnce");
        try {
            Thread.sleep(4000);
            log.info("END PositionPoller.pollOnce");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED PositionPoller.pollOnce");
        } catch (Exception e) {
            log.error("FAILED PositionPoller.pollOnce", e);
        }
    }

    public void requestStop() {
        stop.countDown();
    }
}
