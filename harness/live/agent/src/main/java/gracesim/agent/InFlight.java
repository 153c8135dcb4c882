package gracesim.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Where one thread leaves its runs for the recorder to find. A pool's thread keeps a seat for them. */
final class InFlight {
    private static final int MOST_UNSEATED = 100_000;
    private static final Set<InFlight> SEATS = ConcurrentHashMap.newKeySet();
    private static final Set<Run> UNSEATED = ConcurrentHashMap.newKeySet();

    final Thread thread = Thread.currentThread();
    private volatile Run seated;
    private boolean hasRunBefore;
    private boolean hasSeat;

    void add(Run run) {
        if (hasSeat && seated == null) {
            seated = run;
            return;
        }
        UNSEATED.add(run);
        // Most virtual threads have one run, and their seats would pile up between two sweeps.
        if (hasRunBefore && !hasSeat) {
            hasSeat = SEATS.add(this);
        }
        hasRunBefore = true;
    }

    /** A run that outlives its frame is removed by another thread. */
    void remove(Run run) {
        if (seated == run) {
            seated = null;
        } else {
            UNSEATED.remove(run);
        }
    }

    static boolean hasRoom() {
        return UNSEATED.size() < MOST_UNSEATED;
    }

    static void forgetEndedThreads() {
        SEATS.removeIf(seat -> !seat.thread.isAlive() && seat.seated == null);
    }

    static List<Run> all() {
        List<Run> runs = new ArrayList<>(UNSEATED);
        for (InFlight seat : SEATS) {
            Run run = seat.seated;
            if (run != null) {
                runs.add(run);
            }
        }
        return runs;
    }
}
