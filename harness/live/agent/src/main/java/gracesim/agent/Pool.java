package gracesim.agent;

import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.Future;
import java.util.concurrent.RunnableScheduledFuture;
import java.util.concurrent.ThreadPoolExecutor;

/** The threads that run some task: an executor, a Timer, or a thread that the application keeps. */
final class Pool {
    private static final int MOST = 256;
    private static final int MOST_WRAPPERS = 4;
    private static final int MOST_STOPS = 16;
    private static final int MOST_WAITING = 10_000;
    private static final List<Pool> ALL = new CopyOnWriteArrayList<>();
    private static final Pool NEW_THREAD = shared("new-thread");
    private static final Pool COMMON_POOL = shared("common-pool");
    private static final Pool COROUTINES = shared("coroutines");

    final int id;
    /** Who has it, as the last look at the contexts found. Null for one that no bean holds. */
    volatile Json home;
    /** Spring's object around it, or null. */
    volatile WeakReference<Object> owner;

    private final List<Closing.Step> stops = new CopyOnWriteArrayList<>();
    private volatile WeakReference<Object> core;
    private volatile Json settings = new Json();
    private String sharedName;
    private boolean isUsed;

    private Pool(Object core) {
        id = ALL.size();
        this.core = new WeakReference<>(core);
        ALL.add(this);
    }

    private static Pool shared(String name) {
        Pool pool = new Pool(null);
        pool.sharedName = name;
        return pool;
    }

    static Pool ofCoroutines() {
        COROUTINES.isUsed = true;
        return COROUTINES;
    }

    static int count() {
        return ALL.size();
    }

    /** The executor that has the threads, inside any adapters. */
    static Object coreOf(Object executor) {
        for (int level = 0; level < MOST_WRAPPERS && !isCore(executor); level++) {
            Object inner = inside(Reflect.target(executor));
            if (inner == null) {
                break;
            }
            executor = inner;
        }
        return executor;
    }

    private static boolean isCore(Object executor) {
        return !(executor instanceof Executor || Reflect.isA(executor, PoolNames.TASK_SCHEDULER))
                || executor instanceof ThreadPoolExecutor || executor instanceof ForkJoinPool
                || Reflect.isA(executor, PoolNames.SIMPLE_EXECUTOR);
    }

    private static Object inside(Object wrapper) {
        for (Field field : Reflect.fields(wrapper.getClass())) {
            Object value = field.getType().isPrimitive() ? null : Reflect.read(field, wrapper);
            if (value instanceof Executor && value != wrapper) {
                return value;
            }
        }
        return null;
    }

    static Pool known(Object executor) {
        Object core = coreOf(executor);
        for (Pool pool : ALL) {
            if (core != null && pool.core.get() == core) {
                return pool;
            }
        }
        return null;
    }

    /** `task` is what it is being given, or null. */
    static Pool of(Object executor, Task task) {
        Object core = coreOf(executor);
        if (core == null) {
            return NEW_THREAD;
        }
        Pool pool = known(core);
        if (pool == null) {
            pool = isCommon(core) ? COMMON_POOL : add(core, task == null ? null : task.way("hand-off"));
        }
        pool.isUsed |= task != null;
        return pool;
    }

    // With one or two processors, CompletableFuture starts a thread for each task instead.
    private static boolean isCommon(Object core) {
        return (core instanceof ForkJoinPool && core == ForkJoinPool.commonPool())
                || core.getClass().getName().startsWith("java.util.concurrent.CompletableFuture$");
    }

    private static synchronized Pool add(Object core, Way earlier) {
        Pool pool = known(core);
        if (pool != null) {
            return pool;
        }
        // A method that makes a pool for each call has one pool, as far as the file goes.
        if (earlier != null && earlier.pool.home == null && earlier.pool.sharedName == null
                && earlier.pool.isLike(core)) {
            earlier.pool.core = new WeakReference<>(core);
            return earlier.pool;
        }
        if (ALL.size() == MOST) {
            Gaps.add("there are more than " + MOST + " pools, and the rest count as new threads");
            return NEW_THREAD;
        }
        pool = new Pool(core);
        pool.readSettings();
        return pool;
    }

    private boolean isLike(Object other) {
        Object own = core.get();
        return own == null || (own instanceof ExecutorService && ((ExecutorService) own).isShutdown())
                || (own.getClass() == other.getClass() && Context.haveBeenSearchedFor(this));
    }

    /** For a run that nothing was seen to hand over. */
    static Pool ofThread(Thread thread, Object executor) {
        Pool pool = of(thread instanceof ForkJoinWorkerThread ? ((ForkJoinWorkerThread) thread).getPool() : executor, null);
        pool.isUsed = true;
        return pool;
    }

    void stoppedBy(Closing.Step step) {
        if (stops.size() < MOST_STOPS) {
            stops.add(step);
        }
    }

    /** As the stop begins: the work that has been handed over and has not started. */
    static void countWaitingWork() {
        for (Pool pool : ALL) {
            Object core = pool.core.get();
            if (!pool.isUsed || !(core instanceof ThreadPoolExecutor)) {
                continue;
            }
            int looked = 0;
            for (Runnable item : ((ThreadPoolExecutor) core).getQueue()) {
                boolean isOwed = !(item instanceof Future && ((Future<?>) item).isCancelled())
                        && !(item instanceof RunnableScheduledFuture && ((RunnableScheduledFuture<?>) item).isPeriodic());
                Work work = Work.of(item);
                if (isOwed && work.task != null && work.trigger == null) {
                    work.task.countWaiting(1);
                }
                if (++looked == MOST_WAITING) {
                    break;
                }
            }
        }
    }

    /** The last ones stay once the pool is gone, or is being stopped. */
    void readSettings() {
        Object object = core.get();
        if (object != null && stops.isEmpty()) {
            settings = PoolSettings.read(object, owner == null ? null : owner.get());
        }
    }

    static List<Json> describeAll() {
        List<Json> described = new ArrayList<>();
        for (Pool pool : ALL) {
            if (pool.isUsed || pool.home != null) {
                pool.readSettings();
                described.add(pool.describe());
            }
        }
        return described;
    }

    private Json describe() {
        List<Json> calls = new ArrayList<>();
        for (Closing.Step step : stops) {
            calls.add(step.moment.describe().put("call", step.kind).time("limit_ms", step.limit));
        }
        return new Json().put("id", id).put("shared", sharedName).with(home == null ? new Json() : home)
                .with(settings).put("stops", calls);
    }
}
