package gracesim.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A field on which a loop is left, and the place in the shutdown at which it was set. */
final class Flag {
    static final String INTERRUPT = "interrupt";

    private static final Map<String, Flag> BY_NAME = new HashMap<>();
    private static final Map<String, String> GETTERS = new HashMap<>();
    private static final List<Flag> ALL = new ArrayList<>();

    /** How a run, or all runs of a task, looked at one flag. */
    static final class Looks {
        static final Looks[] NONE = {};
        // Past this many, one look in so many is timed, which can only make the gap longer.
        private static final int SAMPLE = 1024;
        private static final long TIGHT_NS = 10_000;

        final int flag;
        long count;
        long longestGap;
        private long last;
        private boolean isTight;

        Looks(int flag, long began) {
            this.flag = flag;
            last = began;
            look();
        }

        void look() {
            if (++count % SAMPLE != 0 && isTight) {
                return;
            }
            long now = Clock.now();
            isTight |= count > SAMPLE && longestGap < TIGHT_NS * SAMPLE;
            longestGap = Math.max(longestGap, now - last);
            last = now;
        }

        /** What comes after the last look is a gap too. */
        long longestGapUntil(long end) {
            return Math.max(longestGap, end - last);
        }
    }

    final int id;
    private final String name;
    private Moment setAt;

    private Flag(int id, String name) {
        this.id = id;
        this.name = name;
    }

    static synchronized Flag named(String name) {
        Flag flag = BY_NAME.get(name);
        if (flag == null) {
            flag = new Flag(ALL.size(), name);
            BY_NAME.put(name, flag);
            ALL.add(flag);
        }
        return flag;
    }

    static synchronized void addGetter(String getter, String field) {
        GETTERS.put(getter, field);
    }

    static void set(int id, Strand strand) {
        Moment moment = strand.moment();
        if (moment != null) {
            if (strand.run != null) {
                strand.run.stopsOthers = true;
            }
            synchronized (Flag.class) {
                Flag flag = ALL.get(id);
                flag.setAt = flag.setAt == null ? moment : flag.setAt;
            }
        }
    }

    /** Null if the test turned out to be of no flag. */
    static synchronized Json describe(int id) {
        String name = GETTERS.getOrDefault(ALL.get(id).name, ALL.get(id).name);
        Moment moment = name.equals(INTERRUPT) ? new Moment(INTERRUPT, null) : named(name).setAt;
        return name.endsWith("()") ? null : new Json().put("name", name.replace('/', '.'))
                .put("set", moment == null ? null : moment.describe());
    }
}
