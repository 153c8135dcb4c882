package gracesim.agent;

import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;

/** One run of a task, while it lasts. Only its own thread writes to it. */
final class Run {
    enum Fate { COMPLETED, INTERRUPTED, FAILED }

    private static final int MOST_CAUSES = 16;
    private static final int MOST_PACKAGES = 10;
    private static final int MOST_FLAGS = 4;
    private static final int MOST_HAND_OFFS = 32;

    final long began = Clock.now();
    final InFlight home;
    final Moment moment;
    final boolean isAtStart;
    final Object executor;
    volatile Task task;
    Object container;
    Site site;
    int traits;
    boolean isRequest;
    Fate fate = Fate.COMPLETED;
    /** Spent waiting for a pool to end, which is the pool's time and not the task's. */
    long awaited;
    /** It sets a flag or stops a pool. */
    boolean stopsOthers;
    /** Its task has taken it in, and guards this. */
    boolean isCounted;
    Resource[] resources = Resource.NONE;
    volatile Flag.Looks[] looks = Flag.Looks.NONE;
    volatile HandOff[] handOffs = HandOff.NONE;

    /** An annotation or a library has told what it is, so no frame inside renames it. */
    private boolean isNamedForGood;
    private boolean outlivesFrame;
    private boolean isDiscarded;
    private boolean hasPausedQuietly;
    private Task longestTask;
    private Site longestSite;
    private long longest = -1;
    private long namedAt;

    Run(InFlight home, Moment moment, boolean isAtStart, Object executor) {
        this.home = home;
        this.moment = moment;
        this.isAtStart = isAtStart;
        this.executor = executor;
        home.add(this);
    }

    void enterShell(Task known, boolean request) {
        isRequest |= request;
        if (known != null && !isNamedForGood) {
            isNamedForGood = true;
            name(known);
        }
    }

    /** Inside filters and decorators, the annotated method names the run, or else the longest. */
    void offerName(Site offered, Object self) {
        if (isNamedForGood) {
            if (site == null && offered.task(self) == task) {
                site = offered;
            }
            return;
        }
        if ((offered.traits & Site.PASSES_ON) != 0 && offered.annotation == null && task != null) {
            return;
        }
        // A lambda that calls back when it is done looks like a decorator, but was itself handed over.
        if (site != null && offered.name.equals(site.namedMethod) && offered.annotation == null
                && task.way("hand-off") != null) {
            return;
        }
        site = offered;
        isNamedForGood = offered.annotation != null;
        isRequest |= offered.servesRequests();
        namedAt = task == null ? began : Clock.now();
        if (offered.via == null) {
            offered.via = callingPackages();
        }
        name(offered.task(self));
    }

    private void name(Task named) {
        task = named;
        named.countStart();
    }

    /** The frame that offered its name has ended, and the run goes on. */
    void withdrawName(Throwable thrown) {
        if (thrown != null && (isNamedForGood || isRequest)) {
            fate = fateOf(thrown);
        }
        if (isNamedForGood) {
            return;
        }
        long took = Clock.now() - namedAt;
        if (took > longest) {
            longest = took;
            longestTask = task;
            longestSite = site;
        }
        task = longestTask;
        site = longestSite;
    }

    private static List<String> callingPackages() {
        List<String> packages = new ArrayList<>();
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            String type = frame.getClassName();
            String name = type.substring(0, Math.max(type.lastIndexOf('.'), 0));
            boolean isPlumbing = name.startsWith("java.") || name.startsWith("jdk.") || name.startsWith("sun.")
                    || name.equals("gracesim.agent") || name.startsWith("org.springframework.aop")
                    || name.startsWith("org.springframework.cglib") || type.contains("$$");
            // Nothing else shows that it is a later stage of a future.
            isPlumbing &= !(type.startsWith("java.util.concurrent.") && frame.getMethodName().equals("tryFire"));
            if (!isPlumbing && !ApplicationCode.has(type) && !packages.contains(name)
                    && packages.size() < MOST_PACKAGES) {
                packages.add(name);
            }
        }
        return packages;
    }

    /** A helper that hides an interrupt ends no run, which shows once the run calls it again. */
    void pausedQuietly(boolean isWholeRun) {
        traits |= isWholeRun ? Site.HEEDS_INTERRUPTS : hasPausedQuietly ? Site.SWALLOWS_INTERRUPTS : 0;
        hasPausedQuietly = true;
    }

    void touch(Resource resource) {
        resources = Resource.with(resources, resource);
    }

    void looked(int flag) {
        for (Flag.Looks each : looks) {
            if (each.flag == flag) {
                each.look();
                return;
            }
        }
        if (looks.length < MOST_FLAGS) {
            Flag.Looks[] grown = Arrays.copyOf(looks, looks.length + 1);
            grown[looks.length] = new Flag.Looks(flag, began);
            looks = grown;
        }
    }

    void handed(Task target, long delay) {
        long after = Clock.now() - began;
        for (HandOff each : handOffs) {
            if (each.target == target) {
                each.again(after);
                return;
            }
        }
        if (handOffs.length < MOST_HAND_OFFS) {
            HandOff[] grown = Arrays.copyOf(handOffs, handOffs.length + 1);
            grown[handOffs.length] = new HandOff(target, after, delay);
            handOffs = grown;
        }
    }

    /** Code that catches and logs what a stop did to it has been harmed all the same. */
    void caught(Throwable thrown, boolean swallowsInterrupt) {
        if (fate != Fate.COMPLETED || !Stop.hasBegun()) {
            return;
        }
        if (fateOf(thrown) == Fate.INTERRUPTED) {
            boolean goesOn = hasPausedQuietly && (traits & Site.HEEDS_INTERRUPTS) == 0;
            fate = swallowsInterrupt || goesOn ? fate : Fate.INTERRUPTED;
        } else if (isFromTheStop(thrown) || Resource.anyClosed(resources)) {
            fate = Fate.FAILED;
        }
    }

    private static boolean isFromTheStop(Throwable thrown) {
        for (int i = 0; thrown != null && i < MOST_CAUSES; i++, thrown = thrown.getCause()) {
            if (thrown instanceof RejectedExecutionException || thrown instanceof CancellationException
                    || thrown instanceof InterruptedException) {
                return true;
            }
        }
        return false;
    }

    private static Fate fateOf(Throwable thrown) {
        for (int i = 0; thrown != null && i < MOST_CAUSES && !(thrown instanceof ExecutionException); i++) {
            if (thrown instanceof InterruptedException || thrown instanceof ClosedByInterruptException
                    || thrown.getClass() == InterruptedIOException.class) {
                return Fate.INTERRUPTED;
            }
            thrown = thrown.getCause();
        }
        return Fate.FAILED;
    }

    /** A request whose handler returns a Mono or a Flux lasts until that ends. */
    Object continueIn(Object publisher) {
        if (!isRequest || site == null || !site.servesRequests() || outlivesFrame) {
            return publisher;
        }
        Object watched = Reflect.call(publisher, "doFinally", new Consumer<Object>() {
            @Override
            public void accept(Object signal) {
                String kind = ((Enum<?>) signal).name();
                fate = kind.equals("ON_ERROR") ? Fate.FAILED
                        : kind.equals("CANCEL") && Stop.hasBegun() ? Fate.INTERRUPTED : fate;
                traits &= ~Site.REACTIVE;
                try {
                    end();
                } catch (Throwable fault) {
                    Gaps.fault("a reactive answer", fault);
                }
            }
        });
        outlivesFrame = watched != null && InFlight.hasRoom();
        return outlivesFrame ? watched : publisher;
    }

    /** Its outermost frame has ended. */
    void leave(Throwable thrown) {
        if (thrown != null) {
            fate = fateOf(thrown);
        }
        if (!outlivesFrame || thrown != null) {
            end();
        }
    }

    private void end() {
        if (task != null && !isDiscarded) {
            task.finish(this, Clock.now());
        }
        discard();
    }

    void discard() {
        isDiscarded = true;
        home.remove(this);
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    /** An object's first identity hash is a call into the JVM, and each request would pay for it. */
    @Override
    public int hashCode() {
        return (int) began;
    }
}
