package gracesim.agent;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** One context being closed, step by step, on the thread that closes it. */
final class Closing {
    static final class Step {
        final long began = Clock.now();
        /** listener, phase, stop, destroy, or a call on a pool. */
        final String kind;
        Object subject;
        Moment moment;
        Pool pool;
        long limit = -1;
        volatile long ended = -1;

        Step(String kind) {
            this.kind = kind;
        }

        Json describe() {
            return new Json().put("step", kind).put(kind.equals("phase") ? "phase" : "of", subject)
                    .put("pool", pool == null ? null : pool.id).time("limit_ms", limit)
                    .time("start_ms", began).time("end_ms", ended);
        }
    }

    private final Deque<Step> open = new ArrayDeque<>();
    private Context context;
    /** Spring's pools hear of the close in their turn among the listeners. */
    private boolean poolsHaveHeard;

    void begin(Object closed) {
        context = Context.closing(closed);
    }

    void end() {
        if (context != null) {
            context.closed();
        }
        Recorder.wake();
    }

    Moment moment() {
        for (Step step : open) {
            if (step.moment != null) {
                return step.moment;
            }
        }
        return Moment.CLOSED;
    }

    private static Step push(Strand strand, String kind, Object subject) {
        Step step = new Step(kind);
        step.subject = subject;
        strand.closing.open.push(step);
        if (subject != null && strand.closing.context != null) {
            strand.closing.context.add(step);
        }
        return step;
    }

    static void endStep(Strand strand) {
        if (strand.closing != null && !strand.closing.open.isEmpty()) {
            strand.closing.open.pop().ended = Clock.now();
        }
    }

    static void listener(Strand strand, Object listener, Object event) {
        Closing closing = strand.closing;
        if (closing == null) {
            return;
        }
        if (!Reflect.isA(event, "org.springframework.context.event.ContextClosedEvent")) {
            push(strand, "listener", null);
            return;
        }
        closing.poolsHaveHeard |= Reflect.isA(listener, PoolNames.SPRING_POOL) || Reflect.isA(listener,
                "org.springframework.scheduling.annotation.ScheduledAnnotationBeanPostProcessor");
        Object bean = Reflect.field(listener, "beanName");
        String name = bean instanceof String ? (String) bean : Reflect.writtenClass(listener).getSimpleName();
        push(strand, "listener", name).moment = closing.poolsHaveHeard ? Moment.CLOSED : Moment.CLOSED_FIRST;
    }

    /** Later releases of Spring keep it in the processor around the group. */
    private static Object timeoutOf(Object group, Object phase) {
        Object own = Reflect.field(group, "timeout");
        Map<?, ?> byPhase = (Map<?, ?>) Reflect.field(group, "this$0", "timeoutsForShutdownPhases");
        return own != null ? own : byPhase != null && byPhase.containsKey(phase) ? byPhase.get(phase)
                : Reflect.field(group, "this$0", "timeoutPerShutdownPhase");
    }

    static void phase(Strand strand, Object group) {
        if (strand.closing != null) {
            Object phase = Reflect.field(group, "phase");
            Object timeout = timeoutOf(group, phase);
            Step step = push(strand, "phase", phase);
            step.limit = timeout instanceof Long ? (Long) timeout * 1_000_000 : -1;
        }
    }

    /** Spring asks for every dependent bean too, and passes over those that are no Lifecycle. */
    static void stop(Strand strand, Map<?, ?> toStop, String name) {
        if (strand.closing != null) {
            Object bean = toStop.get(name);
            push(strand, "stop", bean == null ? null : name).moment = bean == null ? null : new Moment("stop", name);
            if (bean != null) {
                Stop.closed(name, bean);
            }
        }
    }

    static void destroy(Strand strand, Object adapter) {
        if (strand.closing != null) {
            String name = (String) Reflect.field(adapter, "beanName");
            push(strand, "destroy", name).moment = new Moment("destroy", name);
            Stop.closed(name, Reflect.field(adapter, "bean"));
        }
    }

    /** One call leads to others, as close() does, and the outermost counts. */
    static void poolCall(Strand strand, Object executor, String call, long limit) {
        Moment moment = strand.poolCallDepth++ > 0 ? null : strand.moment();
        Pool pool = moment == null ? null : Pool.known(executor);
        if (pool == null) {
            return;
        }
        Step step = strand.poolCall = new Step(call);
        step.pool = pool;
        step.limit = limit;
        step.moment = moment;
        pool.stoppedBy(step);
        if (strand.closing != null && strand.closing.context != null) {
            strand.closing.context.add(step);
        }
    }

    static void endPoolCall(Strand strand) {
        Step step = strand.poolCall;
        if (--strand.poolCallDepth > 0 || step == null) {
            return;
        }
        strand.poolCall = null;
        step.ended = Clock.now();
        if (strand.run != null) {
            strand.run.stopsOthers = true;
            strand.run.awaited += step.ended - step.began;
        }
    }

    static void interrupt(Strand strand, Object thread) {
        if (thread instanceof Thread && thread != Thread.currentThread()) {
            poolCall(strand, thread, "shutdown-now", -1);
            endPoolCall(strand);
        }
    }

    /** A CompletableFuture knows nothing of its thread, and one that has ended nothing of its work. */
    static void cancel(Strand strand, Object future, boolean interrupts) {
        Moment moment = future instanceof CompletableFuture ? null : strand.moment();
        Task task = moment == null ? null : Work.of(future).task;
        if (task != null) {
            task.cancel(moment, interrupts);
        } else if (moment != null && interrupts && strand.run != null) {
            strand.run.traits |= Site.CANCELS_UNKNOWN;
        }
    }

    static void join(Strand strand, Object thread) {
        long limit = strand.joinLimit > 0 ? strand.joinLimit * 1_000_000 : -1;
        strand.joinLimit = 0;
        if (thread instanceof Thread && strand.moment() != null) {
            poolCall(strand, thread, "shutdown", -1);
            endPoolCall(strand);
            poolCall(strand, thread, "await", limit);
        }
    }

    static void joined(Strand strand) {
        if (strand.poolCallDepth > 0) {
            endPoolCall(strand);
        }
    }
}
