package io.northwind.devices;

import lombok.extern.slf4j.Slf4j;

@Slf4j
public class DevicePoller extends Thread {
    private volatile boolean stopped;

    @Override
    public void run() {
        while (!stopped) {
            poll();
        }
    }

    private void poll() {
        log.info("START DevicePoller.poll");
        try {
            Thread.sleep(4000);
            log.info("END DevicePoller.poll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED DevicePoller.poll");
        } catch (Exception e) {
            log.error("FAILED DevicePoller.poll", e);
        }
    }

    public void requestStop() {
        stopped = true;
    }
}
