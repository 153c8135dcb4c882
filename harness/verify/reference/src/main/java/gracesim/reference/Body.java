package gracesim.reference;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** What one task does when it runs, whatever triggered it. */
final class Body implements Runnable {
    private static final double NORMAL_99TH_PERCENTILE = 2.3263478740408408;

    /** Has no stack trace, since printing one would take long enough to disturb the timings. */
    static final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        Failure(String task) {
            super(task + " failed", null, false, false);
        }
    }

    private final String name;
    private final Node task;
    private final StopFlag flag;
    private final AtomicInteger runs = new AtomicInteger();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicBoolean running = new AtomicBoolean();

    Body(String name, Node task) {
        this.name = name;
        this.task = task;
        this.flag = new StopFlag(task.get("stop-flag"));
    }

    @Override
    public void run() {
        play();
    }

    /** Whether the run, or a loop's last turn, completed. */
    boolean play() {
        inFlight.incrementAndGet();
        try {
            return playTurns();
        } finally {
            inFlight.decrementAndGet();
        }
    }

    boolean isInFlight() {
        return inFlight.get() > 0;
    }

    private boolean playTurns() {
        if (!task.get("loop").flag()) {
            return playOnce();
        }
        Journal.log("looping", 0, name);
        while (!flag.isSet()) {
            if (!playOnce()) {
                return false;
            }
        }
        return true;
    }

    /** The same, for a caller that catches what the run throws. */
    boolean playCaught() {
        try {
            return play();
        } catch (Failure failure) {
            return false;
        }
    }

    /** How long its first run takes. */
    long usualMillis() {
        return task.get("steps").or(task).items().stream().mapToLong(step -> duration(takes(step), 1)).sum();
    }

    private boolean playOnce() {
        if (task.get("skip-if-running").flag() && !running.compareAndSet(false, true)) {
            Journal.log("skipped", 0, name);
            return false;
        }
        int number = runs.incrementAndGet();
        Journal.log("started", number, name);
        String outcome = work(number);
        Journal.log(outcome, number, name);
        running.set(false);
        if (outcome.equals("failed")) {
            throw new Failure(name);
        }
        return outcome.equals("completed");
    }

    /** Hands one run over, and says whether that returned normally. */
    boolean offer(Runnable handOver) {
        Journal.log("offered", 0, name);
        try {
            handOver.run();
            Journal.log("accepted", 0, name);
            return true;
        } catch (Failure ranOnThisThread) {
            Journal.log("accepted", 0, name);
        } catch (RuntimeException | StackOverflowError refusal) {
            // discard-oldest overflows the stack when there is nothing to discard.
            Journal.log("rejected", 0, name);
        }
        return false;
    }

    private String work(int number) {
        List<Node> steps = task.get("steps").or(task).items();
        try {
            // A task's own hand-offs surround its steps.
            HandOffs around = new HandOffs(task.has("steps") ? task.get("hands-off") : new Node(null));
            around.offer(false);
            for (Node step : steps) {
                if (!step(step, number)) {
                    return "failed";
                }
            }
            around.offer(true);
            if (!around.await(isInterruptible(task))) {
                return "failed";
            }
        } catch (InterruptedException interrupt) {
            return "interrupted";
        } catch (Failure refusal) {
            return "failed";
        }
        Node fails = task.get("fails").or(0);
        return fails.text().equals("always") || number <= fails.number() ? "failed" : "completed";
    }

    /** `takes` is the whole step, so time that a hand-off costs counts towards it. */
    private boolean step(Node step, int number) throws InterruptedException {
        long millis = duration(takes(step), number);
        long start = Journal.now();
        boolean interruptible = isInterruptible(step);
        HandOffs handOffs = new HandOffs(step.get("hands-off"));
        handOffs.offer(false);
        workUntil(start + millis - handOffs.usualWait(), millis, interruptible);
        handOffs.offer(true);
        if (!handOffs.await(interruptible)) {
            return false;
        }
        if (handOffs.usualWait() > 0) {
            workUntil(start + millis, millis, interruptible);
        }
        return Arrays.stream(step.get("uses").or(task.get("uses")).texts()).noneMatch(Beans::isClosed);
    }

    private void workUntil(long end, long stepMillis, boolean interruptible) throws InterruptedException {
        boolean looks = task.has("stop-flag") && !task.get("loop").flag();
        double slice = looks ? flag.slice(stepMillis) : stepMillis;
        long start = Journal.now();
        for (int n = 1; !(looks && flag.isSet()); n++) {
            long until = Math.min(end, start + Math.round(n * slice));
            long millis = Math.max(0, until - Journal.now());
            if (interruptible) {
                Thread.sleep(millis);
            } else {
                Journal.block(millis);
            }
            if (until == end) {
                return;
            }
        }
    }

    private Node takes(Node step) {
        return step.get("takes").or(task.get("takes"));
    }

    private boolean isInterruptible(Node step) {
        return step.get("interruptible").or(task.get("interruptible")).or(true).flag();
    }

    private static long duration(Node takes, int number) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        if (takes.isList()) {
            List<Node> byRun = takes.items();
            return duration(byRun.get(Math.min(number, byRun.size()) - 1), number);
        }
        if (takes.has("samples")) {
            List<Node> samples = takes.get("samples").items();
            return samples.get(random.nextInt(samples.size())).millis();
        }
        if (takes.has("median")) {
            double median = takes.get("median").millis();
            double deviations = random.nextGaussian() / NORMAL_99TH_PERCENTILE;
            return Math.round(median * Math.pow(takes.get("p99").millis() / median, deviations));
        }
        if (takes.has("max")) {
            return random.nextLong(takes.get("min").millis(), takes.get("max").millis() + 1);
        }
        return takes.millis();
    }
}
