package gracesim.agent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The JVM's shutdown, from the signal to the halt. */
final class Stop {
    private static final int MOST_BUSY = 32;
    private static final int APPLICATION_SLOT = 1;
    private static final Set<Object> CLOSED = Collections.newSetFromMap(new IdentityHashMap<>());
    private static final Set<String> CLOSED_NAMES = new HashSet<>();
    /** The JDK's own table, which it lets go of as the shutdown begins. */
    private static final Map<?, ?> HOOKS = hooks();

    private static volatile long began = -1;

    private Stop() {}

    private static Map<?, ?> hooks() {
        try {
            return (Map<?, ?>) Reflect.staticField(Class.forName("java.lang.ApplicationShutdownHooks"), "hooks");
        } catch (ReflectiveOperationException fault) {
            throw new IllegalStateException(fault);
        }
    }

    /** The JDK runs its own hooks in turn: the console's, the application's all at once, the rest. */
    static void watch(Runnable atHalt) throws ReflectiveOperationException {
        Runnable[] slots = (Runnable[]) Reflect.staticField(Class.forName("java.lang.Shutdown"), "hooks");
        Runnable applicationHooks = slots[APPLICATION_SLOT];
        slots[APPLICATION_SLOT] = new Runnable() {
            @Override
            public void run() {
                Hooks.before(Point.SIGNAL.ordinal(), null, null, null);
                applicationHooks.run();
                atHalt.run();
            }
        };
    }

    static boolean hasBegun() {
        return began >= 0;
    }

    static void begin() {
        began = Clock.now();
        Pool.countWaitingWork();
        Recorder.wake();
    }

    static boolean isHook(Thread thread) {
        return hasBegun() && HOOKS.containsKey(thread);
    }

    static synchronized void closed(String name, Object bean) {
        if (hasBegun()) {
            CLOSED_NAMES.add(name);
            CLOSED.add(bean);
        }
    }

    /** For a bean or its name. */
    static synchronized boolean hasClosed(Object bean) {
        return bean != null && (bean instanceof String ? CLOSED_NAMES.contains(bean) : CLOSED.contains(bean));
    }

    static Json describe(boolean atHalt) {
        if (!hasBegun()) {
            return null;
        }
        Json json = new Json().time("began_ms", began);
        return atHalt ? json.time("halted_ms", Clock.now()).put("busy_threads", busyThreads()) : json;
    }

    /** Those that are at work outside any run. */
    private static List<Json> busyThreads() {
        Set<Thread> known = new HashSet<>();
        known.add(Thread.currentThread());
        InFlight.all().forEach(run -> known.add(run.home.thread));
        List<Json> busy = new ArrayList<>();
        Thread.getAllStackTraces().forEach((thread, frames) -> {
            String place = known.contains(thread) || thread instanceof Recorder ? null : workIn(thread, frames);
            if (place != null && busy.size() < MOST_BUSY) {
                busy.add(new Json().put("thread", thread.getName()).put("in", place));
            }
        });
        return busy;
    }

    /** The innermost method outside the JDK, or null if the thread only waits for work. */
    private static String workIn(Thread thread, StackTraceElement[] frames) {
        String place = null;
        boolean isInTask = false;
        for (StackTraceElement frame : frames) {
            String type = frame.getClassName();
            String method = frame.getMethodName();
            if (place == null && !type.startsWith("java.") && !type.startsWith("jdk.") && !type.startsWith("sun.")) {
                place = type + "." + method;
            }
            if (method.equals("getTask") || (place == null && waitsOnQueue(type, method))
                    || (type.startsWith("sun.nio.") && isIdleCall(method))) {
                return null;
            }
            isInTask |= method.equals("runWorker") && type.endsWith("ThreadPoolExecutor");
        }
        boolean isComputing = thread.getState() == Thread.State.RUNNABLE && frames.length > 0
                && !frames[0].isNativeMethod();
        return isInTask || isComputing ? place : null;
    }

    private static boolean waitsOnQueue(String type, String method) {
        return type.endsWith("Queue") && (method.equals("take") || method.equals("poll") || method.equals("remove"));
    }

    private static boolean isIdleCall(String method) {
        return method.equals("select") || method.equals("accept");
    }
}
