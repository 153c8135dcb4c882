package gracesim.reference;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import net.javacrumbs.shedlock.core.LockProvider;
import net.javacrumbs.shedlock.spring.annotation.EnableSchedulerLock;
import net.javacrumbs.shedlock.spring.annotation.SchedulerLock;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.support.GenericApplicationContext;

/**
 * Puts each locked task's body behind a real {@code @SchedulerLock} method. -Dlocks.url names the
 * database, and -Dlocks.pod this JVM.
 */
final class LocksExtension implements Extension {
    private static final String REHEARSAL = "rehearsal";

    @Configuration(proxyBeanMethods = false)
    @EnableSchedulerLock(defaultLockAtMostFor = "30s")
    static class Locking {}

    private final Map<String, Runnable> bodies = new HashMap<>();
    private final Map<String, Runnable> lockedMethods = new HashMap<>();

    @Override
    public Runnable around(String task, Runnable body) {
        AtomicInteger runs = new AtomicInteger();
        ThreadLocal<Integer> run = new ThreadLocal<>();
        bodies.put(task, () -> {
            run.set(runs.incrementAndGet());
            body.run();
        });
        return () -> {
            run.remove();
            try {
                lockedMethods.getOrDefault(task, body).run();
            } catch (RuntimeException thrown) {
                // The body has logged its own end, and cannot know that the unlock threw.
                if (run.get() != null) {
                    Journal.log("failed", run.get(), task);
                }
                throw thrown;
            }
        };
    }

    @Override
    public void define(Scenario scenario, GenericApplicationContext context) {
        Map<String, LockProvider> providers = new HashMap<>();
        scenario.tasks.forEach((task, keys) -> {
            Node lock = keys.get("lock");
            if (lock.exists()) {
                String name = lock.get("name").or(task).text();
                Map<String, String> values = Map.of(
                        "name", name,
                        "lockAtMostFor", lock.get("at-most-for").millis() + "ms",
                        "lockAtLeastFor", lock.get("at-least-for").or(0).millis() + "ms");
                defineLocked(context, task, values, bodies.get(task));
                providers.put(name, LockStore.provider(scenario, lock, context));
            }
        });
        if (providers.isEmpty()) {
            return;
        }
        // The first call loads classes for longer than a scenario's margins allow.
        defineLocked(context, REHEARSAL, Map.of("name", REHEARSAL), () -> {});
        providers.put(REHEARSAL, providers.values().iterator().next());
        context.registerBean(Locking.class);
        context.registerBean(LockProvider.class, () -> lock -> providers.get(lock.getName()).lock(lock));
        context.registerBean(SmartInitializingSingleton.class, () -> () -> {
            lockedMethods.replaceAll((task, unset) -> context.getBean("locked:" + task, Runnable.class));
            lockedMethods.get(REHEARSAL).run();
        });
    }

    private void defineLocked(GenericApplicationContext context, String task, Map<String, String> values, Runnable body) {
        context.registerBeanDefinition("locked:" + task, AnnotatedJob.define(SchedulerLock.class, values, body));
        lockedMethods.put(task, null);
    }
}
