package gracesim.reference;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.util.ClassUtils;

/** One task's trigger: defined before the context starts, connected once it has, started at time 0. */
final class Task {
    private final String name;
    private final Node task;
    private final Scenario scenario;
    private final GenericApplicationContext context;
    private final Body body;
    private final Runnable work;
    private Object pool;
    private Runnable firing;

    Task(String name, Scenario scenario, GenericApplicationContext context) {
        this.name = name;
        this.task = scenario.tasks.get(name);
        this.scenario = scenario;
        this.context = context;
        this.body = new Body(name, task);
        this.work = Extension.IN_USE.around(name, body);
    }

    void define() {
        if (isAsyncMethod()) {
            Map<String, String> executor = Map.of("value", task.get("async").text());
            context.registerBeanDefinition("async:" + name, AnnotatedJob.define(Async.class, executor, work));
        }
        if (isPeriodic() && !isJdkPool(executorName())) {
            context.registerBeanDefinition(
                    "scheduled:" + name, AnnotatedJob.define(Scheduled.class, schedule(), () -> firing.run()));
        }
    }

    void connect() {
        if (task.has("request")) {
            pool = context.getBean(Requests.class);
        } else if (isPeriodic() || task.has("once") || task.has("submit")) {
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
            attempt(1, task.get("once").millis());
        } else if (task.has("submit")) {
            repeat(task.get("submit"), () -> body.offer(() -> ((Executor) pool).execute(body)));
        } else if (task.has("request")) {
            repeat(task.get("request"), () -> ((Requests) pool).send(body));
        } else if (pool instanceof ScheduledExecutorService) {
            startOnTimer((ScheduledExecutorService) pool);
        }
    }

    private boolean isPeriodic() {
        return task.has("cron") || task.has("fixed-rate") || task.has("fixed-delay");
    }

    private boolean isAsyncMethod() {
        return task.has("async") && !isJdkPool(task.get("async").text());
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
        return task.get("executor").or(task.has("submit") ? "applicationTaskExecutor" : defaultScheduler()).text();
    }

    private Object poolNamed(String bean) {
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
        if (!executorName().equals(defaultScheduler())) {
            if (!ClassUtils.hasMethod(Scheduled.class, "scheduler")) {
                throw new IllegalArgumentException(name + ": @Scheduled cannot name its scheduler before Boot 3.2");
            }
            values.put("scheduler", executorName());
        }
        return values;
    }

    private long period() {
        return task.get("fixed-rate").or(task.get("fixed-delay")).millis();
    }

    private void startOnTimer(ScheduledExecutorService timer) {
        long first = task.get("initial-delay").or(0).millis();
        if (task.has("fixed-rate")) {
            timer.scheduleAtFixedRate(firing, first, period(), TimeUnit.MILLISECONDS);
        } else {
            timer.scheduleWithFixedDelay(firing, first, period(), TimeUnit.MILLISECONDS);
        }
    }

    private void attempt(int number, long delay) {
        Runnable run = () -> {
            try {
                body.run();
            } catch (Body.Failure failure) {
                retryAfter(number);
                throw failure;
            }
        };
        body.offer(() -> {
            if (pool instanceof TaskScheduler) {
                ((TaskScheduler) pool).schedule(run, Instant.now().plusMillis(delay));
            } else {
                ((ScheduledExecutorService) pool).schedule(run, delay, TimeUnit.MILLISECONDS);
            }
        });
    }

    private void retryAfter(int number) {
        Node retry = task.get("retry");
        List<Node> delays = retry.get("delays").items();
        if (number <= delays.size()) {
            attempt(number + 1, delays.get(number - 1).millis());
        } else if (number < retry.get("attempts").or(0).number()) {
            double growth = Math.pow(Double.parseDouble(retry.get("multiplier").or(1).text()), number - 1);
            long delay = (long) (retry.get("delay").millis() * growth);
            attempt(number + 1, Math.min(delay, retry.get("max-delay").or("36500d").millis()));
        }
    }

    private void repeat(Node offers, Runnable offer) {
        long first = offers.get("at").or(0).millis();
        long every = offers.get("every").or(0).millis();
        int count = offers.get("count").or(offers.has("every") ? Integer.MAX_VALUE : 1).number();
        new Thread(() -> {
            for (int n = 0; n < count; n++) {
                Journal.sleepUntil(first + n * every);
                offer.run();
            }
        }, name).start();
    }
}
