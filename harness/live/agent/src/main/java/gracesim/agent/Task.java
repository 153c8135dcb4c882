package gracesim.agent;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A method that is run as a piece of work, with what its runs have shown. Its size is bounded. */
final class Task {
    private static final int MOST_TASKS = 5000;
    private static final int MOST_WAYS = 8;
    private static final int MOST_LISTED = 8;
    private static final int RUNS_BEFORE_MUTING = 2000;
    private static final long TRIFLE_NS = 50_000_000L;
    private static final long MUTED_MEAN_NS = 100_000L;
    private static final Map<String, Task> ALL = new ConcurrentHashMap<>();
    private static final AtomicInteger COUNT = new AtomicInteger();
    private static final Task SURPLUS = new Task("", "", false);

    final int id = COUNT.getAndIncrement();
    /** Then what its threads do between two suspensions is no run of its own. */
    volatile boolean isCoroutine;
    private final String owner;
    private final String method;
    private final boolean isInline;
    private final List<Way> ways = new ArrayList<>();
    private final Map<Task, HandOff> handOffs = new LinkedHashMap<>();
    /** For each flag, the most looks in a run and the longest gap. */
    private final Map<Integer, long[]> flags = new LinkedHashMap<>();
    /** Start, end and fate of the last runs. */
    private final long[] recent = new long[3 * MOST_LISTED];
    private final long[] fatesInStop = new long[Run.Fate.values().length];
    private volatile Site site;
    private volatile long firstStart = -1;
    private volatile long lastEnd = -1;
    private Resource[] resources = Resource.NONE;
    private Pool asyncPool;
    private WeakReference<Object> container = new WeakReference<>(null);
    private Json cancelled;
    private int traits;
    private boolean stopsOthers;
    private boolean hasServedRequest;
    private long ended;
    private long runs;
    private long total;
    private long longest;
    private long longestCut = -1;
    private long waitingInStop;
    private long rejectedInStop;

    private Task(String owner, String method, boolean isInline) {
        this.owner = owner;
        this.method = method;
        this.isInline = isInline;
    }

    /** `lambda` tells work that is written inside the method from the method itself, or is null. */
    static Task of(String owner, String method, String lambda) {
        String key = lambda == null ? owner + "." + method : lambda;
        Task task = ALL.get(key);
        if (task == null && ALL.size() >= MOST_TASKS) {
            Gaps.add("there are more than " + MOST_TASKS + " tasks, and the rest are left out");
            return SURPLUS;
        }
        if (task == null) {
            ALL.putIfAbsent(key, new Task(owner, method, lambda != null));
            task = ALL.get(key);
        }
        return task;
    }

    void declare(Site where) {
        if (site == null || (site.namedClass != null && where.namedClass == null)) {
            site = where;
        }
    }

    /** Gives the way that it has already, if there is one like it. */
    synchronized Way add(Way way) {
        for (Way each : ways) {
            if (each.isSameAs(way)) {
                return each;
            }
        }
        if (ways.size() < MOST_WAYS) {
            ways.add(way);
        } else {
            Gaps.add(owner + "." + method + " is run in more than " + MOST_WAYS + " ways");
        }
        return way;
    }

    synchronized Way way(String by) {
        for (Way each : ways) {
            if (each.by.equals(by)) {
                return each;
            }
        }
        return null;
    }

    synchronized void setAsyncPool(Pool pool) {
        asyncPool = pool;
    }

    synchronized void cancel(Moment moment, boolean interrupts) {
        if (cancelled == null) {
            cancelled = moment.describe().flag("interrupts", interrupts);
        }
    }

    /** What stands for the call of an @Async listener, which has no frame of the application's. */
    Task caller() {
        return of(owner, method, "caller of " + id);
    }

    void countStart() {
        if (firstStart < 0) {
            firstStart = Clock.now();
            if (site == null || site.annotation != null || way("schedule") != null || way("hand-off") != null) {
                Recorder.wake();
            }
        }
        countWaiting(-1);
    }

    /** Work that waits in the stop and never starts has been dropped. */
    void countWaiting(int change) {
        if (Stop.hasBegun()) {
            synchronized (this) {
                waitingInStop = Math.max(waitingInStop + change, 0);
            }
        }
    }

    synchronized void countRejected() {
        rejectedInStop += Stop.hasBegun() ? 1 : 0;
        countWaiting(-1);
    }

    private void addWayOf(Run run) {
        boolean isRequest = run.isRequest && run.moment == null && !run.isAtStart;
        if (isRequest && hasServedRequest) {
            return;
        }
        hasServedRequest |= isRequest;
        String by = run.moment != null ? "stop" : run.isAtStart ? "start" : isRequest ? "request" : "other";
        boolean isKnown = by.equals("other") ? way(by) != null || way("schedule") != null || way("hand-off") != null
                : run.moment == null && way(by) != null;
        if (!isKnown) {
            Way way = new Way(by, by.equals("other") ? Pool.ofThread(run.home.thread, run.executor) : null);
            way.moment = run.moment;
            way.via = by.equals("other") && run.site != null ? run.site.via : null;
            add(way);
        }
    }

    private void learnFrom(Run run, long now, boolean isOver) {
        addWayOf(run);
        if (run.container != null && run.container != container.get()) {
            container = new WeakReference<>(run.container);
        }
        // Only its end tells whether a reactive run was followed beyond its method.
        traits |= isOver ? run.traits : run.traits & ~Site.REACTIVE;
        stopsOthers |= run.stopsOthers;
        for (Resource resource : run.resources) {
            resources = Resource.with(resources, resource);
        }
        for (Flag.Looks looks : run.looks) {
            flags.putIfAbsent(looks.flag, new long[2]);
            long[] kept = flags.get(looks.flag);
            kept[0] = Math.max(kept[0], looks.count);
            kept[1] = Math.max(kept[1], looks.longestGapUntil(now));
        }
        for (HandOff handOff : run.handOffs) {
            handOffs.putIfAbsent(handOff.target, handOff.copy());
            boolean waited = (run.traits & Site.WAITS) != 0 && (!isOver || handOff.target.lastEnd > run.began);
            handOffs.get(handOff.target).merge(handOff, now - run.began, waited);
        }
    }

    synchronized void finish(Run run, long now) {
        run.isCounted = true;
        learnFrom(run, now, true);
        if (isCoroutine && run.site != null) {
            return;
        }
        long took = now - run.began - run.awaited;
        boolean inStop = Stop.hasBegun();
        // The stop may have ended it early without an exception, so it only shows a least duration.
        if (inStop && run.moment == null && (run.fate != Run.Fate.COMPLETED || run.looks.length > 0)) {
            longestCut = Math.max(longestCut, took);
        } else {
            runs++;
            total += took;
            longest = Math.max(longest, took);
        }
        int slot = 3 * (int) (ended++ % MOST_LISTED);
        recent[slot] = run.began;
        recent[slot + 1] = lastEnd = now;
        recent[slot + 2] = run.fate.ordinal();
        if (inStop) {
            fatesInStop[run.fate.ordinal()]++;
            Recorder.wake();
        }
        if (runs % RUNS_BEFORE_MUTING == 0 && run.site != null && total < runs * MUTED_MEAN_NS && isTrifle()) {
            run.site.isMuted = true;
        }
    }

    /** A short callback that nothing marks as work: a converter, a getter, a stream's lambda. */
    private boolean isTrifle() {
        boolean isMarked = (site != null && site.annotation != null) || way("schedule") != null
                || way("hand-off") != null || !handOffs.isEmpty() || resources.length > 0
                || ((traits & (Site.CLOSES_FIELD | Site.CANCELS_UNKNOWN)) != 0 && way("stop") != null)
                || (container.get() != null && way("other") != null && way("other").callsFunction());
        boolean isHarmed = fatesInStop[Run.Fate.INTERRUPTED.ordinal()] + fatesInStop[Run.Fate.FAILED.ordinal()] > 0;
        boolean isCalledBack = way("other") != null && way("other").deliversWork();
        return !isMarked && !isHarmed && !isCalledBack && Math.max(longest, longestCut) < TRIFLE_NS;
    }

    /** The containers that have been seen to call work, each with the ids of those tasks. */
    static Map<Object, List<Integer>> byContainer() {
        Map<Object, List<Integer>> found = new IdentityHashMap<>();
        for (Task task : ALL.values()) {
            synchronized (task) {
                Object caller = task.container.get();
                if (caller != null && !task.isTrifle()) {
                    found.computeIfAbsent(caller, each -> new ArrayList<>()).add(task.id);
                }
            }
        }
        return found;
    }

    /** Annotated methods are tasks before their first run. A handler of requests is one after it. */
    private static void addDeclared() {
        for (Site each : Site.all()) {
            if (each.annotation != null && !each.servesRequests()) {
                each.task(null);
            }
        }
    }

    static List<Json> describeAll(List<Run> inFlight) {
        addDeclared();
        List<Task> tasks = new ArrayList<>(ALL.values());
        tasks.sort(Comparator.comparingInt(task -> task.id));
        Map<Task, List<Run>> running = new LinkedHashMap<>();
        for (Run run : inFlight) {
            running.computeIfAbsent(run.task, task -> new ArrayList<>()).add(run);
        }
        List<Json> described = new ArrayList<>();
        for (Task task : tasks) {
            Json json = task.describe(running.getOrDefault(task, new ArrayList<>()));
            if (json != null) {
                described.add(json);
            }
        }
        return described;
    }

    private synchronized Json describe(List<Run> running) {
        long now = Clock.now();
        long longestOpen = -1;
        List<Json> listed = new ArrayList<>();
        for (long i = Math.max(ended - MOST_LISTED, 0); i < ended; i++) {
            int slot = 3 * (int) (i % MOST_LISTED);
            listed.add(new Json().time("start_ms", recent[slot]).time("end_ms", recent[slot + 1])
                    .put("fate", word(Run.Fate.values()[(int) recent[slot + 2]])));
        }
        running.removeIf(run -> run.isCounted || run.task != this || (isCoroutine && run.site != null));
        for (Run run : running) {
            learnFrom(run, now, false);
            longestOpen = Math.max(longestOpen, now - run.began - run.awaited);
            if (listed.size() < 2 * MOST_LISTED) {
                listed.add(new Json().time("start_ms", run.began));
            }
        }
        if (isTrifle() && longestOpen < TRIFLE_NS) {
            return null;
        }
        return identity().with(body()).put("runs", runs).time("total_ms", total).time("longest_ms", longest)
                .time("longest_unfinished_ms", Math.max(longestCut, longestOpen))
                .time("first_start_ms", firstStart).count("running", running.size()).put("last_runs", listed)
                .put("in_stop", Stop.hasBegun() ? inStop() : null);
    }

    private Json identity() {
        Json json = new Json().put("id", id).put("class", owner).put("method", method).flag("inline", isInline);
        return site == null ? json : json.put("source", site.source).count("line", site.line)
                .put("annotation", site.annotation).put("qualifier", site.qualifier);
    }

    private Json body() {
        List<Json> wayList = new ArrayList<>();
        ways.forEach(way -> wayList.add(way.describe()));
        List<Json> handOffList = new ArrayList<>();
        handOffs.values().forEach(handOff -> handOffList.add(handOff.describe()));
        List<Json> flagList = new ArrayList<>();
        flags.forEach((flag, kept) -> {
            Json json = Flag.describe(flag);
            if (json != null) {
                flagList.add(json.put("looks", kept[0]).time("longest_gap_ms", kept[1]));
            }
        });
        int interrupts = traits & (Site.SWALLOWS_INTERRUPTS | Site.HEEDS_INTERRUPTS);
        return new Json().put("ways", wayList).put("async_pool", asyncPool == null ? null : asyncPool.id)
                .put("hands_off", handOffList).put("uses", Resource.names(resources)).put("flags", flagList)
                .flag("swallows_interrupts", interrupts == Site.SWALLOWS_INTERRUPTS)
                .flag("reactive", site != null && !isCoroutine && (site.traits & traits & Site.REACTIVE) != 0)
                .flag("batch", (traits & Site.BATCH) != 0).flag("stops_others", stopsOthers)
                .flag("closes", (traits & Site.CLOSES_FIELD) != 0)
                .flag("cancels_unknown", (traits & Site.CANCELS_UNKNOWN) != 0).put("cancelled", cancelled);
    }

    private Json inStop() {
        Json json = new Json();
        for (Run.Fate fate : Run.Fate.values()) {
            json.count(word(fate), fatesInStop[fate.ordinal()]);
        }
        return json.count("waiting", waitingInStop).count("rejected", rejectedInStop);
    }

    private static String word(Run.Fate fate) {
        return fate.name().toLowerCase(Locale.ROOT);
    }
}
