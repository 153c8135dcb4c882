package gracesim.reference;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.TaskScheduler;

/** Runs that are scheduled in code. A failed one may schedule a retry, and a completed one a repeat. */
final class Chain {
    private final Node task;
    private final Body body;
    private final Object scheduler;
    private final Collection<Future<?>> futures;

    Chain(Node task, Body body, Object scheduler, Collection<Future<?>> futures) {
        this.futures = futures;
        this.task = task;
        this.body = body;
        this.scheduler = scheduler;
    }

    /** Whether the scheduler took it. */
    boolean schedule(int number, long delay) {
        Runnable run = () -> {
            try {
                if (body.play()) {
                    follow(task.get("repeats"), number);
                }
            } catch (Body.Failure failure) {
                follow(task.get("retry"), number);
                throw failure;
            }
        };
        return body.offer(() -> {
            if (scheduler instanceof TaskScheduler) {
                futures.add(((TaskScheduler) scheduler).schedule(run, Instant.now().plusMillis(delay)));
            } else {
                futures.add(((ScheduledExecutorService) scheduler).schedule(run, delay, TimeUnit.MILLISECONDS));
            }
        });
    }

    private void follow(Node plan, int number) {
        List<Node> delays = plan.get("delays").items();
        if (number <= delays.size()) {
            schedule(number + 1, delays.get(number - 1).millis());
        } else if (number < plan.get("attempts").or(0).number()) {
            double growth = Math.pow(Double.parseDouble(plan.get("multiplier").or(1).text()), number - 1);
            long delay = (long) (plan.get("delay").millis() * growth);
            schedule(number + 1, Math.min(delay, plan.get("max-delay").or("36500d").millis()));
        }
    }
}
