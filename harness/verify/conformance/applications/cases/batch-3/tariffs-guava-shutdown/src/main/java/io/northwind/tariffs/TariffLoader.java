package io.northwind.tariffs;

import com.google.common.util.concurrent.ListeningExecutorService;
import com.google.common.util.concurrent.MoreExecutors;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.time.Duration;
import java.util.concurrent.Executors;
import javax.annotation.PreDestroy;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;

@Component
public class TariffLoader implements SmartInitializingSingleton {
    private static final Logger log = LoggerFactory.getLogger(TariffLoader.class);

    private final ListeningExecutorService executor = MoreExecutors.listeningDecorator(
            Executors.newSingleThreadExecutor(new ThreadFactoryBuilder().setNameFormat("tariff-%d").build()));

    @Override
    public void afterSingletonsInstantiated() {
        executor.submit(this::reload);
    }

    private void reload() {
        log.info("START TariffLoader.reload");
        try {
            Thread.sleep(6000);
            log.info("END TariffLoader.reload");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TariffLoader.reload");
        } catch (Exception e) {
            log.error("FAILED TariffLoader.reload", e);
        }
    }

    @PreDestroy
    public void stop() {
        MoreExecutors.shutdownAndAwaitTermination(executor, Duration.ofSeconds(20));
    }
}
