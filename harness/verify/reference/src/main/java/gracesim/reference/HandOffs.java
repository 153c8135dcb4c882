package gracesim.reference;

import java.util.List;
import java.util.concurrent.Semaphore;

/** What one step of one run hands to other tasks, and its wait for them. */
final class HandOffs {
    private final List<Node> entries;
    private final Semaphore ended = new Semaphore(0);
    private int awaited;
    private volatile boolean harmed;

    HandOffs(Node entries) {
        this.entries = entries.items();
    }

    /** Throws Body.Failure at the first refusal. An unknown place is played as the start. */
    void offer(boolean atEnd) {
        for (Node entry : entries) {
            if (isAtEnd(entry) == atEnd) {
                for (int n = entry.get("count").or(1).number(); n > 0; n--) {
                    offer(entry);
                }
            }
        }
    }

    /** The part of the step's time that is spent waiting, when nothing else is in the way. */
    long usualWait() {
        return entries.stream()
                .filter(entry -> entry.get("waits").flag())
                .mapToLong(entry -> target(entry).usualMillis(entry.get("count").or(1).number()))
                .max()
                .orElse(0);
    }

    /** Whether all that it waits for completed. */
    boolean await(boolean interruptible) throws InterruptedException {
        if (awaited > 0 && interruptible) {
            ended.acquire(awaited);
        } else {
            ended.acquireUninterruptibly(awaited);
        }
        return !harmed;
    }

    private void offer(Node entry) {
        boolean waits = entry.get("waits").flag();
        awaited += waits ? 1 : 0;
        boolean accepted = target(entry).handOver(entry.get("delay"), completed -> {
            if (waits) {
                if (!completed) {
                    harmed = true;
                }
                ended.release();
            }
        });
        if (!accepted) {
            throw new Body.Failure("a hand-off");
        }
    }

    private static boolean isAtEnd(Node entry) {
        return entry.get("at").or("").text().equals("end");
    }

    private static Task target(Node entry) {
        return Task.BY_NAME.get(entry.get("task").or(entry).text());
    }
}
