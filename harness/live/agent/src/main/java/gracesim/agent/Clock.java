package gracesim.agent;

/** Time in nanoseconds since the agent began. */
final class Clock {
    static final long BEGAN_AT_MS = System.currentTimeMillis();
    private static final long BEGAN = System.nanoTime();

    private Clock() {}

    static long now() {
        return System.nanoTime() - BEGAN;
    }

    static long millis(long nanos) {
        return (nanos + 500_000) / 1_000_000;
    }
}
