package gracesim.agent;

/** The calls by which a run, or all runs of a task, started another task. */
final class HandOff {
    static final HandOff[] NONE = {};

    final Task target;
    private long count = 1;
    private long first;
    private long last;
    private long delay;
    private long beforeEnd = -1;
    private boolean waits;

    HandOff(Task target, long after, long delay) {
        this.target = target;
        this.delay = delay;
        first = last = after;
    }

    void again(long after) {
        count++;
        last = after;
    }

    /** Takes in the calls of a run that has lasted this long. */
    void merge(HandOff run, long took, boolean waited) {
        count = Math.max(count, run.count);
        last = Math.max(last, run.last);
        beforeEnd = Math.max(beforeEnd, took - run.first);
        delay = Math.max(delay, run.delay);
        waits |= waited;
    }

    HandOff copy() {
        return new HandOff(target, first, delay);
    }

    Json describe() {
        return new Json().put("task", target.id).put("count", count).time("after_start_ms", last)
                .time("before_end_ms", beforeEnd).count("delay_ms", Clock.millis(delay)).flag("waits", waits);
    }
}
