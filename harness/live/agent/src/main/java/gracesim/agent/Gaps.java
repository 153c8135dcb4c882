package gracesim.agent;

import java.util.ArrayList;
import java.util.List;

/** What the agent could not see or keep. The file states it, and the application never hears. */
final class Gaps {
    private static final int MOST = 32;
    private static final List<String> ALL = new ArrayList<>();

    private Gaps() {}

    static synchronized void add(String gap) {
        if (ALL.size() < MOST && !ALL.contains(gap)) {
            ALL.add(gap);
        }
    }

    /** Leaves out the message, which could hold the application's data. */
    static void fault(String doing, Throwable fault) {
        if (!(fault instanceof VirtualMachineError)) {
            StackTraceElement[] frames = fault.getStackTrace();
            add("the agent failed at " + doing + ": " + fault.getClass().getName()
                    + (frames.length > 0 ? " in " + frames[0] : ""));
        }
    }

    static synchronized List<String> all() {
        return new ArrayList<>(ALL);
    }
}
