package gracesim.agent;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Kotlin's launched coroutines. Each is a run until it completes, on whichever threads. */
final class Coroutines {
    private static final Map<Object, Run> RUNS = new ConcurrentHashMap<>();

    private Coroutines() {}

    /** One that another coroutine launches in its own scope is part of that one. */
    static boolean outlivesCaller(Object scope) {
        return !Reflect.isA(scope, "kotlinx.coroutines.AbstractCoroutine");
    }

    static void started(Strand strand, Object block, Object job) {
        boolean isLaunched = strand.isLaunching;
        strand.isLaunching = false;
        Site site = isLaunched && ApplicationCode.has(block.getClass().getName())
                ? Site.runMethodOf(block.getClass()) : null;
        if (site == null || !InFlight.hasRoom()) {
            return;
        }
        Task task = site.task(null);
        task.isCoroutine = true;
        Handing.handOff(strand, task, Pool.ofCoroutines(), 0);
        Run run = new Run(strand.inFlight, null, false, null);
        run.enterShell(task, false);
        RUNS.put(job, run);
    }

    static void completed(Object job, Object state) {
        Run run = RUNS.remove(job);
        if (run == null) {
            return;
        }
        Object cause = Reflect.isA(state, "kotlinx.coroutines.CompletedExceptionally")
                ? Reflect.field(state, "cause") : null;
        run.fate = cause == null ? Run.Fate.COMPLETED
                : Reflect.isA(cause, "java.util.concurrent.CancellationException") ? Run.Fate.INTERRUPTED
                : Run.Fate.FAILED;
        run.leave(null);
    }
}
