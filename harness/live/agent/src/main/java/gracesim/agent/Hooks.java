package gracesim.agent;

/** All that woven code calls. Nothing is thrown from here into the application. */
public final class Hooks {
    private static final Point[] POINTS = Point.values();

    private Hooks() {}

    public static void enter(Object self, int site) {
        try {
            Strand.current().enter(self, Site.withId(site));
        } catch (Throwable fault) {
            Gaps.fault("a run's start", fault);
        }
    }

    public static void exit(Throwable thrown, int site) {
        try {
            Strand.current().exit(Site.withId(site), thrown);
        } catch (Throwable fault) {
            Gaps.fault("a run's end", fault);
        }
    }

    public static void enterPlain(Object self, int site) {
        try {
            Strand.current().enterPlain(self, site);
        } catch (Throwable fault) {
            Gaps.fault("a run's start", fault);
        }
    }

    public static void exitPlain(Throwable thrown, int site) {
        try {
            Strand.current().exitPlain(site, thrown);
        } catch (Throwable fault) {
            Gaps.fault("a run's end", fault);
        }
    }

    public static Object answering(Object publisher) {
        try {
            Strand strand = Strand.current();
            return publisher == null || strand.run == null ? publisher : strand.run.continueIn(publisher);
        } catch (Throwable fault) {
            Gaps.fault("a reactive answer", fault);
            return publisher;
        }
    }

    public static void caught(Object thrown, boolean swallowsInterrupt) {
        try {
            Run run = Strand.current().run;
            if (run != null && thrown instanceof Throwable) {
                run.caught((Throwable) thrown, swallowsInterrupt);
            }
        } catch (Throwable fault) {
            Gaps.fault("a handler", fault);
        }
    }

    public static void looked(int flag) {
        try {
            Run run = Strand.current().run;
            if (run != null) {
                run.looked(flag);
            }
        } catch (Throwable fault) {
            Gaps.fault("a flag", fault);
        }
    }

    public static void flagSet(int flag) {
        try {
            Flag.set(flag, Strand.current());
        } catch (Throwable fault) {
            Gaps.fault("a flag", fault);
        }
    }

    public static void made(Object lambda, int site) {
        try {
            Work.learn(lambda.getClass(), Site.withId(site));
        } catch (Throwable fault) {
            Gaps.fault("a lambda", fault);
        }
    }

    public static void cancelling(Object future, boolean interrupts) {
        try {
            Closing.cancel(Strand.current(), future, interrupts);
        } catch (Throwable fault) {
            Gaps.fault("a cancellation", fault);
        }
    }

    public static void limiting(long millis) {
        Strand.current().joinLimit = millis;
    }

    public static void calling(Object subject, int point) {
        before(point, subject, null, null);
    }

    public static void before(int point, Object self, Object first, Object second) {
        try {
            POINTS[point].before(Strand.current(), self, first, second);
        } catch (Throwable fault) {
            Gaps.fault(POINTS[point].name(), fault);
        }
    }

    public static void after(Throwable thrown, int point) {
        try {
            POINTS[point].after(Strand.current(), thrown);
        } catch (Throwable fault) {
            Gaps.fault(POINTS[point].name(), fault);
        }
    }
}
