package gracesim.reference;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.support.CronTrigger;

/** One task's trigger: defined before the context starts, connected once it has, started at time 0. */
final class Task {
    static final Map<String, Task> BY_NAME = new HashMap<>();
    private static final long POLL_MILLIS = 7;

    private final String name;
    private final Node task;
    private final Scenario scenario;
    private final GenericApplicationContext context;
    private final Body body;
    private final Runnable work;
    private final Deque<Future<?>> futures = new ConcurrentLinkedDeque<>();
    private Object pool;
    private Runnable firing;

    Task(String name, Scenario scenario, GenericApplicationContext context) {
        this.name = name;
        this.task = scenario.tasks.get(name);
        this.scenario = scenario;
        this.context = context;
        this.body = new Body(name, task);
        this.work = Extension.IN_USE.around(name, body);
        BY_NAME.put(name, this);
    }

    void define() {
        if (isAsyncMethod()) {
            Map<String, String> executor = Map.of("value", task.get("async").text());
            context.registerBeanDefinition("async:" + name, AnnotatedJob.define(Async.class, executor, work));
        }
        if (task.has("cancel")) {
            Moments.add(task.get("cancel").get("at"), Moments.Turn.CANCEL, this::cancel);
        } else if (task.has("cancelled-with")) {
            defineWithConfigurer(task.get("cancelled-with").text());
        } else if (isPeriodic() && !isJdkPool(executorName())) {
            context.registerBeanDefinition("scheduled:" + name, scheduledJob());
        } else if (task.has("at-stop")) {
            Moments.add(task.get("at-stop"), Moments.Turn.TASK, this::runAtStop);
        }
    }

    void connect() {
        if (task.has("request")) {
            pool = context.getBean(Requests.class);
        } else if (isPeriodic() || task.has("once") || isSubmitted()) {
            pool = poolNamed(executorName());
        }
        firing = work;
        if (task.has("async")) {
            Executor executor = (Executor) poolNamed(task.get("async").text());
            Runnable handOver =
                    isAsyncMethod() ? (Runnable) context.getBean("async:" + name) : () -> executor.execute(work);
            firing = () -> {
                if (!body.offer(handOver)) {
                    throw new Body.Failure(name);
                }
            };
        }
    }

    /** The position of its trigger in the order in which start-up schedules work. */
    int startOrder() {
        return task.has("once") ? 0 : task.has("fixed-rate") ? 1 : 2;
    }

    void start() {
        if (task.has("once")) {
            new Chain(task, body, pool, futures).schedule(1, task.get("once").millis());
        } else if (task.has("submit")) {
            repeat(task.get("submit"), () -> body.offer(() -> execute(body)));
        } else if (task.has("request")) {
            repeat(task.get("request"), () -> ((Requests) pool).send(body));
        } else if (isPeriodic() && pool instanceof ScheduledExecutorService && !task.has("cancelled-with")) {
            futures.add(startOnTimer((ScheduledExecutorService) pool));
        } else if (isPeriodic() && task.has("cancel")) {
            futures.add(startInCode((TaskScheduler) pool));
        }
    }

    /** Whether start-up goes on to the next runner. */
    boolean runAtStart() {
        return !task.has("at-start") || body.playCaught();
    }

    /** How long its idle pool needs for this many runs. */
    long usualMillis(int count) {
        return body.usualMillis() * (long) Math.ceil((double) count / Pools.width(pool));
    }

    /** Takes one run from another task, or refuses it. `ended` is told whether it completed. */
    boolean handOver(Node delay, Consumer<Boolean> ended) {
        if (delay.exists() || task.has("repeats")) {
            return new Chain(task, body, pool, futures).schedule(1, delay.or(0).millis());
        }
        return body.offer(() -> execute(() -> ended.accept(body.playCaught())));
    }

    private void execute(Runnable run) {
        if (!task.has("cancel")) {
            ((Executor) pool).execute(run);
            return;
        }
        FutureTask<Void> future = new FutureTask<>(run, null);
        ((Executor) pool).execute(future);
        futures.add(future);
    }

    /** The newest first, so that no thread that is set free takes up another. */
    private void cancel() {
        futures.descendingIterator().forEachRemaining(future -> future.cancel(task.get("cancel").get("interrupts").flag()));
    }

    private void runAtStop() {
        Node awaits = task.get("awaits");
        long deadline = Journal.now() + awaits.get("at-most").or("36500d").millis();
        String[] awaited = awaits.get("tasks").texts();
        while (Arrays.stream(awaited).anyMatch(other -> BY_NAME.get(other).body.isInFlight()) && Journal.now() < deadline) {
            Journal.block(POLL_MILLIS);
        }
        body.playCaught();
    }

    private BeanDefinition scheduledJob() {
        return AnnotatedJob.define(Scheduled.class, schedule(), () -> firing.run());
    }

    /** The listed bean becomes the method's own, and the scheduler becomes every method's. */
    private void defineWithConfigurer(String owner) {
        BeanDefinition job = scheduledJob();
        BeanDefinition listed = context.getBeanDefinition(owner);
        listed.setBeanClassName(job.getBeanClassName());
        listed.getPropertyValues().addPropertyValues(job.getPropertyValues());
        SchedulingConfigurer configurer = registrar -> registrar.setScheduler(poolNamed(executorName()));
        context.registerBean("configurer:" + name, SchedulingConfigurer.class, () -> configurer);
    }

    private boolean isSubmitted() {
        return task.has("submit") || task.has("handed-off");
    }

    private boolean isPeriodic() {
        return task.has("cron") || task.has("fixed-rate") || task.has("fixed-delay");
    }

    private boolean isAsyncMethod() {
        String executor = task.get("async").or("").text();
        return task.has("async") && !isJdkPool(executor) && !Pools.UNMANAGED.containsKey(executor);
    }

    private boolean isJdkPool(String bean) {
        return scenario.typeOf(bean).endsWith("ThreadPoolExecutor");
    }

    private String[] listedSchedulers() {
        return scenario.beans.keySet().stream()
                .filter(bean -> scenario.typeOf(bean).endsWith("TaskScheduler"))
                .toArray(String[]::new);
    }

    private String defaultScheduler() {
        String[] listed = listedSchedulers();
        return listed.length == 1 ? listed[0] : "taskScheduler";
    }

    private String executorName() {
        return task.get("executor").or(isSubmitted() ? "applicationTaskExecutor" : defaultScheduler()).text();
    }

    private Object poolNamed(String bean) {
        if (Pools.UNMANAGED.containsKey(bean)) {
            return Pools.UNMANAGED.get(bean);
        }
        return isJdkPool(bean) ? context.getBean(bean, JdkPool.class).pool : context.getBean(bean);
    }

    private Map<String, Object> schedule() {
        Map<String, Object> values = new HashMap<>();
        if (task.has("cron")) {
            values.put("cron", task.get("cron").text());
            values.put("zone", task.get("zone").or("").text());
        } else {
            values.put(task.has("fixed-rate") ? "fixedRate" : "fixedDelay", period());
            values.put("initialDelay", task.get("initial-delay").or(0).millis());
        }
        if (!executorName().equals(defaultScheduler()) && !task.has("cancelled-with")) {
            if (!Scenario.SINCE_BOOT_3_2) {
                throw new IllegalArgumentException(name + ": @Scheduled cannot name its scheduler before Boot 3.2");
            }
            values.put("scheduler", executorName());
        }
        return values;
    }

    private long period() {
        return task.get("fixed-rate").or(task.get("fixed-delay")).millis();
    }

    private Future<?> startOnTimer(ScheduledExecutorService timer) {
        long first = task.get("initial-delay").or(0).millis();
        return task.has("fixed-rate")
                ? timer.scheduleAtFixedRate(firing, first, period(), TimeUnit.MILLISECONDS)
                : timer.scheduleWithFixedDelay(firing, first, period(), TimeUnit.MILLISECONDS);
    }

    private Future<?> startInCode(TaskScheduler scheduler) {
        if (task.has("cron")) {
            return scheduler.schedule(firing, new CronTrigger(task.get("cron").text()));
        }
        Instant first = Instant.now().plusMillis(task.get("initial-delay").or(0).millis());
        return task.has("fixed-rate")
                ? scheduler.scheduleAtFixedRate(firing, first, Duration.ofMillis(period()))
                : scheduler.scheduleWithFixedDelay(firing, first, Duration.ofMillis(period()));
    }

    private void repeat(Node offers, Runnable offer) {
        long first = offers.get("at").or(0).millis();
        boolean recurs = !offers.get("every").or("unknown").text().equals("unknown");
        long every = recurs ? offers.get("every").millis() : 0;
        int count = offers.get("count").or(recurs ? Integer.MAX_VALUE : 1).number();
        new Thread(() -> {
            for (int n = 0; n < count; n++) {
                Journal.sleepUntil(first + n * every);
                offer.run();
            }
        }, name).start();
    }
}
