package io.northwind.devices;

import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.CommandLineRunner;
import org.springframework.stereotype.Component;

@Component
public class PollerManager implements CommandLineRunner, DisposableBean {
    private final DevicePoller poller = new DevicePoller();

    @Override
    public void run(String... args) {
        poller.start();
    }

    @Override
    public void destroy() throws Exception {
        poller.requestStop();
        poller.join();
    }
}
