package gracesim.reference;

import com.zaxxer.hikari.HikariDataSource;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import net.javacrumbs.shedlock.core.LockProvider;
import net.javacrumbs.shedlock.provider.jdbctemplate.JdbcTemplateLockProvider;
import net.javacrumbs.shedlock.support.KeepAliveLockProvider;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.support.AbstractBeanDefinition;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.jdbc.core.JdbcTemplate;

/** A real connection pool, which closes when the bean that a lock names as its store does. */
final class LockStore {
    private static final String POD = System.getProperty("locks.pod");
    private static final Map<String, HikariDataSource> POOLS = new HashMap<>();

    private LockStore() {}

    static LockProvider provider(Scenario scenario, Node lock, GenericApplicationContext context) {
        HikariDataSource pool = POOLS.computeIfAbsent(lock.get("store").or("").text(), store -> {
            HikariDataSource opened = open();
            if (!store.isEmpty()) {
                closeWith((AbstractBeanDefinition) context.getBeanDefinition(store), scenario.beans.get(store), opened);
            }
            return opened;
        });
        var configuration = JdbcTemplateLockProvider.Configuration.builder()
                .withJdbcTemplate(new JdbcTemplate(pool))
                .withLockedByValue(POD);
        if (lock.get("using-db-time").flag()) {
            configuration.usingDbTime();
        }
        JdbcTemplateLockProvider provider = new JdbcTemplateLockProvider(configuration.build());
        return lock.get("keep-alive").flag()
                ? new KeepAliveLockProvider(provider, Executors.newSingleThreadScheduledExecutor())
                : provider;
    }

    private static HikariDataSource open() {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(System.getProperty("locks.url"));
        pool.addDataSourceProperty("ApplicationName", POD);
        pool.setMaximumPoolSize(2);
        return pool;
    }

    private static void closeWith(AbstractBeanDefinition definition, Node bean, HikariDataSource pool) {
        if (bean.get("type").text().equals("SmartLifecycle")) {
            definition.setBeanClass(Stoppable.class);
            definition.setInstanceSupplier(() -> new Stoppable(bean, pool));
            return;
        }
        DisposableBean resource = () -> {
            pool.close();
            Journal.block(bean.get("destroy-takes").or(0).millis());
        };
        definition.setInstanceSupplier(() -> resource);
    }

    /** Stops in a phase, as a Redis connection factory does. */
    static final class Stoppable implements SmartLifecycle {
        private final Node bean;
        private final HikariDataSource pool;

        Stoppable(Node bean, HikariDataSource pool) {
            this.bean = bean;
            this.pool = pool;
        }

        @Override
        public int getPhase() {
            return bean.get("phase").or(DEFAULT_PHASE).number();
        }

        @Override
        public boolean isRunning() {
            return !pool.isClosed();
        }

        @Override
        public void start() {}

        @Override
        public void stop() {
            pool.close();
            Journal.block(bean.get("stop-takes").or(0).millis());
        }
    }
}
