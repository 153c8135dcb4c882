package gracesim.agent;

import java.lang.reflect.Method;
import java.util.Date;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Quartz's jobs and triggers, as they pass by. Asking the scheduler could query its database. */
final class Quartz {
    private static final int MOST_JOBS = 1000;
    private static final long ROUND_TO_MS = 1000;
    private static final Map<String, Task> BY_KEY = new ConcurrentHashMap<>();

    private static final Set<Task> EXCLUSIVE = ConcurrentHashMap.newKeySet();

    private Quartz() {}

    /** Each is a job, a trigger, or something else. */
    static void stored(Object first, Object second) {
        Task task = Reflect.isA(first, "org.quartz.JobDetail") ? taskOf(first) : null;
        if (task != null && BY_KEY.size() < MOST_JOBS) {
            BY_KEY.put(String.valueOf(Reflect.call(first, "getKey")), task);
        }
        Object trigger = Reflect.isA(first, "org.quartz.Trigger") ? first : second;
        if (Reflect.isA(trigger, "org.quartz.Trigger")) {
            schedule(task != null ? task : BY_KEY.get(String.valueOf(Reflect.call(trigger, "getJobKey"))), trigger);
        }
    }

    static Task running(Object shell) {
        Object execution = Reflect.field(shell, "jec");
        Task task = taskOf(Reflect.field(execution, "jobDetail"));
        if (task != null && task.way("schedule") == null) {
            schedule(task, Reflect.field(execution, "trigger"));
        }
        return task;
    }

    private static Task taskOf(Object detail) {
        Task task = methodOf(detail);
        // Quartz mended this name's spelling in 2.4.
        for (String getter : new String[] {"isConcurrentExectionDisallowed", "isConcurrentExecutionDisallowed"}) {
            if (task != null && Boolean.TRUE.equals(Reflect.call(detail, getter))) {
                EXCLUSIVE.add(task);
            }
        }
        return task;
    }

    private static Task methodOf(Object detail) {
        Class<?> type = (Class<?>) Reflect.call(detail, "getJobClass");
        if (type == null) {
            return null;
        }
        Object invoker = ((Map<?, ?>) Reflect.call(detail, "getJobDataMap")).get("methodInvoker");
        Object method = Reflect.field(invoker, "methodObject");
        if (method != null) {
            return Work.ofMethod(Reflect.field(invoker, "targetObject"), (Method) method);
        }
        boolean isSprings = Reflect.types(type).contains("org.springframework.scheduling.quartz.QuartzJobBean");
        return Task.of(type.getName(), isSprings ? "executeInternal" : "execute", null);
    }

    private static void schedule(Task task, Object trigger) {
        if (task == null) {
            return;
        }
        Way way = new Way("schedule", null);
        way.library = "quartz";
        way.isExclusive = EXCLUSIVE.contains(task);
        Object interval = Reflect.field(trigger, "repeatInterval");
        if (Reflect.isA(trigger, "org.quartz.CronTrigger")) {
            way.timing = Timings.cron(Reflect.call(trigger, "getCronExpression"), Reflect.call(trigger, "getTimeZone"));
        } else if (interval instanceof Long && (Long) interval > 0) {
            long delay = ((Date) Reflect.call(trigger, "getStartTime")).getTime() - System.currentTimeMillis();
            way.timing = new Json().put("fixed_rate_ms", interval);
            way.delay = Math.max(delay, 0) / ROUND_TO_MS * ROUND_TO_MS * 1_000_000;
        } else {
            way.timing = new Json().put("trigger", trigger.getClass().getName());
        }
        task.add(way);
    }
}
