package gracesim.agent;

import java.time.Duration;
import java.time.ZoneId;
import java.util.TimeZone;
import java.util.TimerTask;
import java.util.concurrent.RunnableScheduledFuture;

/** Reads the schedule out of the objects that the JDK and Spring keep it in. */
final class Timings {
    private Timings() {}

    /** Null for work that runs once. In both classes a negative period is a fixed delay. */
    static Json ofPeriodic(Object given) {
        Object period = given instanceof TimerTask || given instanceof RunnableScheduledFuture
                ? Reflect.field(given, "period") : null;
        long value = period instanceof Long ? (Long) period : 0;
        long millis = given instanceof TimerTask ? Math.abs(value) : Clock.millis(Math.abs(value));
        return value == 0 ? null : new Json().put(value > 0 ? "fixed_rate_ms" : "fixed_delay_ms", Math.max(millis, 1));
    }

    static Json ofTrigger(Object trigger) {
        if (Reflect.isA(trigger, "org.springframework.scheduling.support.CronTrigger")) {
            Object zone = Reflect.field(trigger, "zoneId");
            return cron(Reflect.call(trigger, "getExpression"),
                    zone != null ? zone : Reflect.field(trigger, "sequenceGenerator", "timeZone"));
        }
        if (Reflect.isA(trigger, "org.springframework.scheduling.support.PeriodicTrigger")) {
            boolean atRate = Boolean.TRUE.equals(Reflect.field(trigger, "fixedRate"));
            return new Json().put(atRate ? "fixed_rate_ms" : "fixed_delay_ms", millis(Reflect.field(trigger, "period")))
                    .count("initial_delay_ms", millis(Reflect.field(trigger, "initialDelay")));
        }
        return new Json().put("trigger", trigger.getClass().getName().split("\\$\\$")[0]);
    }

    /** The JVM's own zone is left out, as it belongs to the machine. */
    static Json cron(Object expression, Object zone) {
        String name = zone instanceof TimeZone ? ((TimeZone) zone).getID()
                : zone instanceof ZoneId ? ((ZoneId) zone).getId() : null;
        return new Json().put("cron", expression).put("zone", TimeZone.getDefault().getID().equals(name) ? null : name);
    }

    private static long millis(Object value) {
        return value instanceof Duration ? ((Duration) value).toMillis() : value instanceof Long ? (Long) value : 0;
    }
}
