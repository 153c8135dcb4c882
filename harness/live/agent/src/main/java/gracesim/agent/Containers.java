package gracesim.agent;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** The containers that run a context's listeners and jobs, with the settings that bear on a stop. */
final class Containers {
    private static final String[] SETTINGS = {"phase", "autoStartup", "concurrency", "concurrentConsumers",
        "maxConcurrentConsumers", "consumersPerQueue", "prefetchCount", "batchSize", "acknowledgeMode", "ackMode",
        "ackCount", "ackTime", "shutdownTimeout", "stopImmediate", "forceStop", "forceCloseChannel",
        "receiveTimeout", "sessionTransacted", "sessionAcknowledgeMode", "acceptMessagesWhileStopping",
        "maxConcurrentMessages", "listenerShutdownTimeout", "acknowledgementShutdownTimeout",
        "waitForJobsToCompleteOnShutdown"};
    private static final String[] TOWARDS_LISTENER = {"containerProperties", "messageListener", "delegate",
        "handlerMethod", "handlerAdapter", "invokerHandlerMethod", "delegatingHandler", "handlers"};
    private static final int MOST_WRAPPERS = 8;
    private static final int MOST = 500;

    private Containers() {}

    static List<Json> describe(Beans beans) {
        List<Json> described = new ArrayList<>();
        beans.objects.forEach((name, bean) -> {
            Object registered = Reflect.field(bean, "listenerContainers");
            if (registered instanceof Map) {
                for (Object container : ((Map<?, ?>) registered).values()) {
                    add(described, name, container);
                }
            } else if (Reflect.writtenClass(bean).getName().endsWith("ListenerContainer")
                    || Reflect.isA(bean, "org.springframework.scheduling.quartz.SchedulerFactoryBean")) {
                add(described, name, bean);
            }
        });
        return described;
    }

    private static void add(List<Json> described, String bean, Object container) {
        Json settings = new Json();
        for (Object holder : new Object[] {Reflect.field(container, "containerProperties"),
            Reflect.field(container, "containerOptions"), container}) {
            for (String setting : SETTINGS) {
                settings.put(setting, Reflect.plain(Reflect.field(holder, setting)));
            }
        }
        settings.put("threadCount", Reflect.field(container, "scheduler", "sched", "resources", "threadPool", "count"));
        List<Integer> tasks = new ArrayList<>();
        addListeners(container, tasks, 0);
        if (described.size() < MOST) {
            described.add(new Json().put("bean", bean).put("class", Reflect.writtenClass(container).getName())
                    .put("tasks", tasks).put("settings", settings));
        }
    }

    private static void addListeners(Object object, List<Integer> tasks, int level) {
        if (object == null || level > MOST_WRAPPERS) {
            return;
        }
        Object method = Reflect.field(object, "method");
        Object bean = Reflect.field(object, "bean");
        if (method instanceof Method && bean != null) {
            int id = Work.ofMethod(bean, (Method) method).id;
            if (!tasks.contains(id)) {
                tasks.add(id);
            }
        } else if (object instanceof Collection) {
            ((Collection<?>) object).forEach(each -> addListeners(each, tasks, level + 1));
        } else if (ApplicationCode.has(Reflect.writtenClass(object).getName()) && level > 0) {
            tasks.add(Task.of(Reflect.writtenClass(object).getName(), "onMessage", null).id);
        } else {
            for (String field : TOWARDS_LISTENER) {
                addListeners(Reflect.field(object, field), tasks, level + 1);
            }
        }
    }
}
