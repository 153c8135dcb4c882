package gracesim.agent;

/** What one thread is doing. A run lasts from the outermost of the application's frames to its end. */
final class Strand {
    enum Stage { ORDINARY, STARTING, AT_START, IN_TEST }

    // A proxy opens its transaction this shortly before the method begins.
    private static final long EARLY_TOUCH_NS = 100_000_000L;
    private static final ThreadLocal<Strand> CURRENT = new ThreadLocal<Strand>() {
        @Override
        protected Strand initialValue() {
            return new Strand();
        }
    };

    private static final class Suspended {
        Suspended outer;
        Run run;
        int depth;
        int solidDepth;
        Stage stage;
        Closing closing;
        Object application;
    }

    final InFlight inFlight = new InFlight();
    Stage stage = Stage.ORDINARY;
    Run run;
    /** The pool whose worker it is, or null. */
    Object executor;
    /** The listener container whose messages it delivers, or null. */
    Object container;
    /** Null unless it is closing a context. */
    Closing closing;
    boolean isLaunching;
    int handingDepth;
    Handing handing;
    int poolCallDepth;
    Closing.Step poolCall;
    long joinLimit;

    private int depth;
    /** Of the frames, those that do not just pass work on. */
    private int solidDepth;
    private Suspended suspended;
    private Resource touched;
    private long touchedAt;

    static Strand current() {
        return CURRENT.get();
    }

    void enter(Object self, Site site) {
        boolean isOutermost = depth++ == 0;
        boolean mayName = (site.traits & Site.PASSES_ON) == 0 ? solidDepth++ == 0 : solidDepth == 0;
        if (isOutermost && !site.isMuted) {
            begin();
        }
        if (run != null) {
            run.traits |= site.traits;
            if (mayName) {
                run.offerName(site, self);
            }
            if ((site.traits & Site.RETURNS_ON_INTERRUPT) != 0) {
                run.pausedQuietly(mayName);
            }
        }
    }

    /** For a site with no traits. Inside a frame that has offered its name, it is only counted. */
    void enterPlain(Object self, int site) {
        if (solidDepth > 0) {
            depth++;
            solidDepth++;
        } else {
            enter(self, Site.withId(site));
        }
    }

    void exitPlain(int site, Throwable thrown) {
        if (solidDepth > 1) {
            depth--;
            solidDepth--;
        } else {
            exit(Site.withId(site), thrown);
        }
    }

    /** A library's frame around a whole run. The task is null where only the frames inside tell. */
    void enterShell(Task task, boolean isRequest) {
        if (depth++ == 0) {
            begin();
        }
        if (run != null && solidDepth == 0) {
            run.enterShell(task, isRequest);
        } else if (task != null) {
            task.countStart();
        }
    }

    /** The connection that the container has just taken is not its listener's. */
    void deliver(Object from) {
        container = from;
        touched = null;
    }

    void enterJob(Task job) {
        enterShell(job, false);
        if (run != null) {
            run.traits |= Site.BATCH;
        }
    }

    /** The site is null for a shell. */
    void exit(Site site, Throwable thrown) {
        if (depth == 0) {
            return;
        }
        boolean wasSolid = site != null && (site.traits & Site.PASSES_ON) == 0 && --solidDepth == 0;
        if (--depth == 0) {
            Run ended = run;
            run = null;
            solidDepth = 0;
            if (ended != null) {
                ended.leave(thrown);
            }
        } else if (wasSolid && run != null) {
            run.withdrawName(thrown);
        }
    }

    private void begin() {
        Moment moment = moment();
        if (moment != null || stage == Stage.ORDINARY || stage == Stage.AT_START) {
            run = new Run(inFlight, moment, stage == Stage.AT_START, executor);
            run.container = container;
            if (touched != null && run.began - touchedAt < EARLY_TOUCH_NS) {
                run.touch(touched);
            }
            touched = null;
        }
    }

    /** Whether its run is a lambda that is named after the method which it is about to call. */
    boolean isForwarding() {
        return run.site != null && run.site.namedClass != null && solidDepth == 1;
    }

    /** Its place in the shutdown, or null. */
    Moment moment() {
        return closing != null ? closing.moment() : Stop.isHook(Thread.currentThread()) ? Moment.HOOK : null;
    }

    void touch(Object object) {
        Resource resource = Resource.of(object);
        if (run != null) {
            run.touch(resource);
        } else {
            touched = resource;
            touchedAt = Clock.now();
        }
    }

    /** What follows is work of its own, whichever of the application's frames lie below. */
    private void suspend() {
        Suspended state = new Suspended();
        state.outer = suspended;
        state.run = run;
        state.depth = depth;
        state.solidDepth = solidDepth;
        state.stage = stage;
        state.closing = closing;
        suspended = state;
        run = null;
        depth = solidDepth = 0;
    }

    void resume() {
        run = suspended.run;
        depth = suspended.depth;
        solidDepth = suspended.solidDepth;
        stage = suspended.stage;
        closing = suspended.closing;
        suspended = suspended.outer;
    }

    private void discardRun() {
        if (run != null) {
            run.discard();
            run = null;
        }
    }

    void becomeWorker(Object pool) {
        discardRun();
        suspend();
        executor = pool;
    }

    void launch(Object application) {
        suspend();
        suspended.application = application;
        stage = Stage.STARTING;
    }

    void started(Object context) {
        // Spring Cloud launches contexts of its own, within the application's launch and at a refresh.
        for (Object source : (Iterable<?>) Reflect.call(suspended.application, "getAllSources")) {
            if (!(source instanceof Class) || !((Class<?>) source).getName().startsWith("org.springframework.cloud.")) {
                stage = Stage.AT_START;
                Context.started(context, source instanceof Class ? (Class<?>) source : null);
                return;
            }
        }
    }

    /** What `main` does after the launch is work at start. What a test does then is not. */
    void launched() {
        resume();
        if (suspended == null && stage != Stage.ORDINARY) {
            stage = Stage.IN_TEST;
            for (StackTraceElement frame : new Throwable().getStackTrace()) {
                if (frame.getMethodName().equals("main") && ApplicationCode.has(frame.getClassName())) {
                    stage = Stage.AT_START;
                }
            }
        }
    }

    void beginClosing(Object context) {
        suspend();
        closing = new Closing();
        closing.begin(context);
    }

    void endClosing() {
        Closing ended = closing;
        resume();
        ended.end();
    }
}
