package gracesim.agent;

import java.util.Timer;
import java.util.concurrent.Delayed;
import java.util.concurrent.TimeUnit;

/** One call that gives work to a pool or a thread: a schedule, or a hand-off. */
final class Handing {
    // A delay is counted from a clock that was read a little earlier.
    private static final long ROUND_TO_MS = 100;

    private final Work work;
    private final Object given;
    private final Pool pool;
    private final long delay;
    /** A Timer sets its task's period within the call, so that is read afterwards. */
    private final boolean isOnTimer;

    private Handing(Work work, Object executor, Object given, Object timerTime) {
        this.work = work;
        this.given = given;
        pool = Pool.of(executor, work.task);
        isOnTimer = executor instanceof Timer;
        long millis = isOnTimer ? (Long) timerTime - System.currentTimeMillis()
                : given instanceof Delayed ? ((Delayed) given).getDelay(TimeUnit.MILLISECONDS) : 0;
        delay = TimeUnit.MILLISECONDS.toNanos((Math.max(millis, 0) + ROUND_TO_MS / 2) / ROUND_TO_MS * ROUND_TO_MS);
    }

    /** A call passes through several watched methods, and the outermost counts. */
    static void begin(Strand strand, Object executor, Object given, Object timerTime) {
        if (strand.handingDepth++ > 0) {
            return;
        }
        Work work = Work.of(given);
        if (work.task != null) {
            strand.handing = new Handing(work, executor, given, timerTime);
            if (!strand.handing.isOnTimer) {
                strand.handing.note(strand);
            }
        }
    }

    static void end(Strand strand, Throwable thrown) {
        Handing handing = strand.handing;
        if (--strand.handingDepth > 0 || handing == null) {
            return;
        }
        strand.handing = null;
        if (handing.isOnTimer) {
            handing.note(strand);
        }
        if (thrown != null && handing.work.trigger == null) {
            handing.work.task.countRejected();
        }
    }

    /** Only a thread that begins with the application can be one that it keeps and stops. */
    static void toThread(Strand strand, Object threadOrWork) {
        boolean mayBeKept = threadOrWork instanceof Thread && strand.stage != Strand.Stage.ORDINARY;
        begin(strand, mayBeKept ? threadOrWork : null, threadOrWork, null);
        end(strand, null);
    }

    private void note(Strand strand) {
        Json timing = work.trigger != null ? Timings.ofTrigger(work.trigger) : Timings.ofPeriodic(given);
        if (timing == null) {
            handOff(strand, work.task, pool, delay);
            return;
        }
        Way way = new Way("schedule", pool);
        way.timing = timing;
        way.delay = work.trigger == null ? delay : 0;
        work.task.add(way);
    }

    static void handOff(Strand strand, Task task, Pool pool, long delay) {
        Run run = strand.run;
        boolean isScheduled = task.way("schedule") != null;
        if (isScheduled && run == null && strand.executor != null) {
            return; // a scheduler that gives each run a thread of its own
        }
        task.countWaiting(1);
        // The run has only called the proxy of an @Async method, and the real one is still to come.
        if (run != null && run.task == task && (run.site == null ? isScheduled : strand.isForwarding())) {
            run.discard();
            if (isScheduled) {
                task.setAsyncPool(pool);
                return;
            }
            run = null;
        }
        Way way = task.add(new Way("hand-off", pool));
        if (run != null && run.task == null && run.moment != null) {
            run.enterShell(task.caller(), false);
        }
        if (run != null && run.task != null) {
            run.handed(task, delay);
            return;
        }
        synchronized (task) {
            way.delay = Math.max(way.delay, delay);
            if (strand.stage == Strand.Stage.STARTING || strand.stage == Strand.Stage.AT_START) {
                way.callsAtStart++;
            } else {
                way.callsFromOutside++;
            }
        }
    }
}
