package gracesim.agent;

import java.util.List;
import java.util.Objects;

/** One way in which a task comes to run. */
final class Way {
    /** schedule, hand-off, start, stop, request, or other. */
    final String by;
    Pool pool;
    Moment moment;
    /** Of a schedule. */
    Json timing;
    /** The library that has the schedule, if that is not a pool. */
    String library;
    /** Of such a schedule: a firing waits for the run before it. */
    boolean isExclusive;
    List<String> via;
    /** Of a hand-off: the calls that no run made, at start-up and later. */
    long callsAtStart;
    long callsFromOutside;
    long delay;

    Way(String by, Pool pool) {
        this.by = by;
        this.pool = pool;
    }

    boolean isSameAs(Way other) {
        return by.equals(other.by) && pool == other.pool && Objects.equals(moment, other.moment)
                && (timing == other.timing || String.valueOf(timing).equals(String.valueOf(other.timing)));
    }

    /** Whether the packages below it are those of a listener container or a job runner. */
    boolean deliversWork() {
        if (via == null || via.isEmpty()) {
            return false;
        }
        for (String word : new String[] {"listener", "consumer", "messaging", "job", "schedul", "batch"}) {
            if (via.get(0).contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a function of Cloud Stream or a handler of Spring Integration. */
    boolean callsFunction() {
        return via != null && !via.isEmpty() && (via.get(0).startsWith("org.springframework.cloud.function")
                || via.get(0).startsWith("org.springframework.integration.handler"));
    }

    Json describe() {
        return new Json().put("by", by).put("pool", pool == null ? null : pool.id).put("library", library)
                .put("moment", moment == null ? null : moment.describe()).put("timing", timing).put("via", via)
                .flag("exclusive", isExclusive)
                .count("calls_at_start", callsAtStart).count("calls_from_outside", callsFromOutside)
                .count("delay_ms", Clock.millis(delay));
    }
}
