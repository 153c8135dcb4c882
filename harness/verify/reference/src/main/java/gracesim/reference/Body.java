package gracesim.reference;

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
    private final AtomicInteger runs = new AtomicInteger();
    private final AtomicBoolean running = new AtomicBoolean();

    Body(String name, Node task) {
        this.name = name;
        this.task = task;
    }

    @Override
    public void run() {
        play();
    }

    /** Whether the run completed. */
    boolean play() {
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
        for (Node step : task.get("steps").or(task).items()) {
            long millis = duration(step.get("takes").or(task.get("takes")), number);
            if (step.get("interruptible").or(task.get("interruptible")).or(true).flag()) {
                try {
                    Thread.sleep(millis);
                } catch (InterruptedException interrupt) {
                    return "interrupted";
                }
            } else {
                Journal.block(millis);
            }
            for (String bean : step.get("uses").or(task.get("uses")).texts()) {
                if (Beans.CLOSING.contains(bean)) {
                    return "failed";
                }
            }
        }
        Node fails = task.get("fails").or(0);
        return fails.text().equals("always") || number <= fails.number() ? "failed" : "completed";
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
