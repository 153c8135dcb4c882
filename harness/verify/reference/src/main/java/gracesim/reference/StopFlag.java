package gracesim.reference;

/** What a body looks at to learn that it should leave. Without `stop-flag`, it is never set. */
final class StopFlag {
    private static final long UNSTATED_LOOK_MILLIS = 20;

    private final Node flag;
    private final boolean isInterrupt;
    private volatile boolean set;

    StopFlag(Node flag) {
        this.flag = flag;
        isInterrupt = flag.get("set-at").or("").text().equals("interrupt");
        if (flag.exists() && !isInterrupt) {
            Moments.add(flag.get("set-at"), Moments.Turn.FLAG, () -> set = true);
        }
    }

    boolean isSet() {
        return isInterrupt ? Thread.interrupted() : set;
    }

    /** How long a run of this length works between two looks. */
    double slice(long millis) {
        if (flag.has("checks")) {
            return (double) millis / flag.get("checks").number();
        }
        return flag.has("checked-every") ? flag.get("checked-every").millis()
                : flag.exists() ? UNSTATED_LOOK_MILLIS
                : millis;
    }
}
