package gracesim.agent;

import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/** Finds the bean that each pool is, or in whose field it lies. */
final class PoolNames {
    static final String SPRING_POOL = "org.springframework.scheduling.concurrent.ExecutorConfigurationSupport";
    static final String SIMPLE_EXECUTOR = "org.springframework.core.task.SimpleAsyncTaskExecutor";
    static final String TASK_SCHEDULER = "org.springframework.scheduling.TaskScheduler";

    private static final int MOST_SPRING_POOLS = 256;
    private static final List<WeakReference<Object>> SPRING_POOLS = new CopyOnWriteArrayList<>();

    private final int context;
    private final Set<Pool> named = Collections.newSetFromMap(new IdentityHashMap<>());

    private PoolNames(int context) {
        this.context = context;
    }

    static void addSpringPool(Object pool) {
        SPRING_POOLS.removeIf(each -> each.get() == null);
        if (SPRING_POOLS.size() < MOST_SPRING_POOLS) {
            SPRING_POOLS.add(new WeakReference<>(pool));
        }
    }

    static boolean isPool(Object object) {
        return object instanceof Executor || object instanceof Timer || Reflect.isA(object, TASK_SCHEDULER);
    }

    static void find(int context, Beans beans) {
        PoolNames names = new PoolNames(context);
        for (WeakReference<Object> each : SPRING_POOLS) {
            Pool pool = Pool.known(Reflect.field(each.get(), "executor"));
            if (pool != null) {
                pool.owner = each;
            }
        }
        // A bean that only wraps another's pool comes second.
        for (boolean wrappers : new boolean[] {false, true}) {
            for (Map.Entry<String, Object> bean : beans.objects.entrySet()) {
                Object object = bean.getValue();
                boolean isOwn = Pool.coreOf(object) == object || Reflect.isA(object, SPRING_POOL);
                if (isPool(object) && isOwn != wrappers) {
                    names.name(object, new Json().put("bean", bean.getKey()).flag("boot", beans.isBootsPool(bean.getKey())));
                }
            }
        }
        beans.objects.forEach(names::nameFields);
    }

    private void nameFields(String bean, Object object) {
        if (!ApplicationCode.has(Reflect.writtenClass(object).getName())) {
            return;
        }
        for (Field field : Reflect.fields(object.getClass())) {
            Object value = field.getType().isPrimitive() ? null : Reflect.read(field, object);
            if (isPool(value) || (value instanceof Thread && Pool.known(value) != null)) {
                name(value, new Json().put("bean", bean).put("field", field.getName()));
            }
        }
    }

    private void name(Object object, Json home) {
        if (Pool.coreOf(object) == object && Reflect.isA(object, SPRING_POOL)) {
            return; // it has not been initialised
        }
        Pool pool = Pool.of(object, null);
        if (!named.add(pool)) {
            return;
        }
        boolean isHidden = pool.owner != null ? !Reflect.isA(object, SPRING_POOL)
                : !Reflect.isA(object, SIMPLE_EXECUTOR) && Reflect.isA(Pool.coreOf(object), SIMPLE_EXECUTOR);
        pool.home = home.put("context", context).flag("wrapped", isHidden);
        if (Reflect.isA(object, SPRING_POOL)) {
            pool.owner = new WeakReference<>(object);
        }
        for (Field field : Reflect.fields(object.getClass())) {
            Object timer = Reflect.isA(object, SIMPLE_EXECUTOR) ? Reflect.read(field, object) : null;
            if (timer instanceof ScheduledThreadPoolExecutor) {
                Pool part = Pool.of(timer, null);
                part.home = new Json().put("part_of", pool.id);
                named.add(part);
            }
        }
        pool.readSettings();
    }
}
