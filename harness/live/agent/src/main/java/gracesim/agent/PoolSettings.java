package gracesim.agent;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A pool's class and its settings as they are now, under the names of their setters. */
final class PoolSettings {
    private static final String[] SPRING_CLASSES = {
        "org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler",
        "org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor",
        "org.springframework.scheduling.concurrent.SimpleAsyncTaskScheduler", PoolNames.SIMPLE_EXECUTOR};
    private static final String[] SPRING_FIELDS = {"waitForTasksToCompleteOnShutdown", "awaitTerminationMillis",
        "acceptTasksAfterContextClose", "strictEarlyShutdown", "phase", "taskTerminationTimeout"};

    private PoolSettings() {}

    static Json read(Object core, Object owner) {
        Object spring = owner != null ? owner : core;
        Json settings = new Json();
        String kind = core instanceof ScheduledThreadPoolExecutor ? "ScheduledThreadPoolExecutor"
                : core instanceof ThreadPoolExecutor ? "ThreadPoolExecutor"
                : core instanceof Thread ? "Thread" : core.getClass().getName().replaceAll("^java\\..*\\.|\\$\\$.*", "");
        for (String type : SPRING_CLASSES) {
            if (Reflect.isA(spring, type)) {
                kind = type.substring(type.lastIndexOf('.') + 1);
                for (String field : SPRING_FIELDS) {
                    settings.put(field, Reflect.plain(Reflect.field(spring, field)));
                }
                settings.put("concurrencyLimit", Reflect.call(spring, "getConcurrencyLimit"));
                break;
            }
        }
        if (core instanceof ThreadPoolExecutor && !kind.startsWith("Simple")) {
            addJdkSettings((ThreadPoolExecutor) core, settings);
        } else if (core instanceof ForkJoinPool) {
            settings.put("corePoolSize", ((ForkJoinPool) core).getParallelism());
        }
        return new Json().put("class", kind).put("settings", settings);
    }

    private static void addJdkSettings(ThreadPoolExecutor pool, Json settings) {
        settings.put("corePoolSize", pool.getCorePoolSize())
                .put("rejectedExecutionHandler", pool.getRejectedExecutionHandler().getClass().getSimpleName()
                        .split("\\$\\$")[0]);
        if (pool instanceof ScheduledThreadPoolExecutor) {
            ScheduledThreadPoolExecutor timer = (ScheduledThreadPoolExecutor) pool;
            settings.put("executeExistingDelayedTasksAfterShutdownPolicy", timer.getExecuteExistingDelayedTasksAfterShutdownPolicy())
                    .put("continueExistingPeriodicTasksAfterShutdownPolicy", timer.getContinueExistingPeriodicTasksAfterShutdownPolicy());
            return;
        }
        BlockingQueue<Runnable> queue = pool.getQueue();
        Object capacity = Reflect.field(queue, "capacity");
        settings.put("maxPoolSize", pool.getMaximumPoolSize())
                .put("keepAlive", pool.getKeepAliveTime(TimeUnit.MILLISECONDS))
                .put("queueCapacity", capacity != null ? capacity
                        : Math.min((long) queue.size() + queue.remainingCapacity(), Integer.MAX_VALUE));
    }
}
