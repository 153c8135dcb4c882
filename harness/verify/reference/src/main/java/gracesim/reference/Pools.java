package gracesim.reference;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadPoolExecutor;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** The executors that are no beans, and what is asked of any executor. */
final class Pools {
    // Reactor's and the coroutines' workers are daemon threads that nothing stops, so such threads stand in.
    static final Map<String, Executor> UNMANAGED = Map.of(
            "common-pool", CompletableFuture::runAsync,
            "new-thread", work -> new Thread(work).start(),
            "reactor", Pools::onDaemon,
            "coroutines", Pools::onDaemon);

    private Pools() {}

    /** How many runs it serves side by side before it queues them. */
    static int width(Object pool) {
        if (pool instanceof ThreadPoolTaskExecutor) {
            return width(((ThreadPoolTaskExecutor) pool).getThreadPoolExecutor());
        }
        if (pool instanceof ThreadPoolTaskScheduler) {
            return width(((ThreadPoolTaskScheduler) pool).getScheduledThreadPoolExecutor());
        }
        if (pool instanceof SimpleAsyncTaskExecutor && ((SimpleAsyncTaskExecutor) pool).isThrottleActive()) {
            return ((SimpleAsyncTaskExecutor) pool).getConcurrencyLimit();
        }
        return pool instanceof ThreadPoolExecutor ? Math.max(1, ((ThreadPoolExecutor) pool).getCorePoolSize()) : Integer.MAX_VALUE;
    }

    private static void onDaemon(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }
}
