package gracesim.reference;

import java.util.Map;
import java.util.concurrent.Executor;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.context.support.GenericApplicationContext;

/** Plays a scenario's one consumer against the broker and topic in -Dkafka.broker and -Dkafka.topic. */
final class KafkaExtension implements Extension {
    private Subscription subscription;
    private Poller poller;
    private String stoppedBy;
    /** The JDK pool whose owner also stops the consumer, or null. */
    private String pool;

    /** A consumer that the application starts and stops itself. */
    interface Poller {
        void start();

        void stop();
    }

    @Override
    public void define(Scenario scenario, GenericApplicationContext context) {
        Map.Entry<String, Node> task = scenario.tasks.entrySet().stream()
                .filter(each -> each.getValue().has("consume"))
                .reduce((first, second) -> {
                    throw new IllegalArgumentException("only one consumer can be played");
                })
                .orElseThrow();
        String[] executor = task.getValue().get("executor").texts();
        if (executor.length > 0 && scenario.typeOf(executor[0]).equals("ThreadPoolExecutor")) {
            pool = executor[0];
        }
        subscription = new Subscription(task.getKey(), task.getValue(), () -> pool != null
                ? context.getBean(pool, JdkPool.class).pool
                : context.getBean(executor[0], Executor.class));
        subscription.warmUp();
        stoppedBy = subscription.setting("stopped-by", subscription.isLoop() ? "never" : "phase").text();
        if (stoppedBy.equals("phase")) {
            Container.defineListenerMethod(subscription, context);
        } else {
            poller = subscription.isLoop() ? new PollLoop(subscription) : new Container(subscription);
            context.registerBean(Owner.class, Owner::new, owner -> owner.setDependsOn(executor));
        }
    }

    @Override
    public void beforeActions(String bean, String key) {
        if (bean.equals(pool) && stoppedBy.equals(key.equals("on-destroy") ? "pre-destroy" : "hook")) {
            poller.stop();
        }
    }

    private final class Owner implements InitializingBean, DisposableBean {
        @Override
        public void afterPropertiesSet() {
            poller.start();
            if (pool == null && stoppedBy.equals("hook")) {
                Runtime.getRuntime().addShutdownHook(new Thread(poller::stop));
            }
        }

        @Override
        public void destroy() {
            if (pool == null && stoppedBy.equals("pre-destroy")) {
                poller.stop();
            }
        }
    }
}
