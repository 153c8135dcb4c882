package gracesim.agent;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** The task inside what a pool is given, found by looking through its wrappers. */
final class Work {
    private static final int MOST_WRAPPERS = 12;
    private static final String INVOCATION = "org.aopalliance.intercept.MethodInvocation";

    /** What is known of one class of wrapper or work. */
    private static final class Shape {
        final List<Field> inner = new ArrayList<>();
        volatile Site site;
    }

    private static final ClassValue<Shape> SHAPES = new ClassValue<Shape>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            Shape shape = new Shape();
            for (Field field : Reflect.fields(type)) {
                if ((mayHoldWork(field.getType()) && !field.getName().equals("outerTask")
                        && !field.getName().startsWith("this$"))
                        || (field.getName().equals("holder") && field.getDeclaringClass() == Thread.class)) {
                    shape.inner.add(field);
                }
            }
            shape.site = ApplicationCode.has(type.getName()) ? Site.runMethodOf(type) : null;
            return shape;
        }
    };

    /** Null if it holds nothing of the application's. */
    Task task;
    /** Spring's Trigger, where the work reschedules itself by one. */
    Object trigger;

    private Work() {}

    private static boolean mayHoldWork(Class<?> type) {
        return type == Runnable.class || type == Callable.class || type == Supplier.class
                || type.getName().equals(INVOCATION) || type.getName().matches("org\\.springframework\\.batch\\..*\\.Job");
    }

    static void learn(Class<?> lambda, Site reference) {
        if (reference.lambdaClass != lambda) {
            SHAPES.get(lambda).site = reference;
            reference.lambdaClass = lambda;
        }
    }

    static Work of(Object given) {
        Work work = new Work();
        work.task = work.find(given, 0);
        return work;
    }

    static Task ofInvocation(Object invocation) {
        Object method = Reflect.field(invocation, "method");
        return method == null ? null : ofMethod(Reflect.field(invocation, "target"), (Method) method);
    }

    static Task ofMethod(Object target, Method method) {
        Class<?> type = target == null ? method.getDeclaringClass() : Reflect.writtenClass(Reflect.target(target));
        return Task.of(type.getName(), method.getName(), null);
    }

    static Task ofJob(Object job) {
        return Task.of("Batch", String.valueOf(Reflect.field(job, "name")), null);
    }

    private Task find(Object given, int level) {
        // The JDK hands its virtual threads to pools of its own.
        if (given == null || level > MOST_WRAPPERS || (level > 0 && given instanceof Thread)) {
            return null;
        }
        if (Reflect.isA(given, "org.springframework.scheduling.support.ScheduledMethodRunnable")) {
            return ofMethod(Reflect.field(given, "target"), (Method) Reflect.field(given, "method"));
        }
        if (Reflect.isA(given, "org.springframework.batch.core.job.AbstractJob")) {
            return ofJob(given);
        }
        if (Reflect.isA(given, INVOCATION)) {
            return ofInvocation(given);
        }
        if (Reflect.isA(given, "org.springframework.scheduling.concurrent.ReschedulingRunnable")) {
            trigger = Reflect.field(given, "trigger");
        }
        Shape shape = SHAPES.get(given.getClass());
        for (Field field : shape.inner) {
            Task inner = find(Reflect.read(field, given), level + 1);
            if (inner != null) {
                return inner;
            }
        }
        Site site = shape.site;
        return site == null ? null : site.task(site.lambdaClass == null ? given : receiver(given, site));
    }

    /** The object that a method reference is bound to, or null. */
    private static Object receiver(Object lambda, Site reference) {
        Object first = Reflect.field(lambda, "arg$1");
        return Reflect.isA(first, reference.owner) ? first : null;
    }
}
