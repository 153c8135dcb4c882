package gracesim.agent;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The containers that run a context's listeners and jobs, with the settings that bear on a stop. */
final class Containers {
    private static final String[] SETTINGS = {"phase", "autoStartup", "concurrency", "concurrentConsumers",
        "maxConcurrentConsumers", "consumersPerQueue", "prefetchCount", "batchSize", "acknowledgeMode", "ackMode",
        "ackCount", "ackTime", "shutdownTimeout", "stopImmediate", "forceStop", "forceCloseChannel",
        "receiveTimeout", "sessionTransacted", "sessionAcknowledgeMode", "acceptMessagesWhileStopping",
        "maxConcurrentMessages", "listenerShutdownTimeout", "acknowledgementShutdownTimeout",
        "waitForJobsToCompleteOnShutdown", "defaultRequeueRejected", "consumerBatchEnabled", "asyncAcks",
        "awaitAsyncResultsOnStop", "acknowledgementMode", "maxMessagesPerPoll", "pollTimeout",
        "acknowledgementThreshold", "acknowledgementInterval"};
    private static final String[] KAFKA_SETTINGS = {"max.poll.records", "enable.auto.commit",
        "auto.commit.interval.ms"};
    private static final String[] TOWARDS_LISTENER = {"containerProperties", "messageListener", "delegate",
        "handlerMethod", "handlerAdapter", "invokerHandlerMethod", "delegatingHandler", "handlers",
        "blockingMessageListener", "compositeInvocableHandler", "defaultHandler"};
    private static final int MOST_WRAPPERS = 8;
    private static final int MOST = 500;

    private Containers() {}

    /** The container that a hook is in. Kafka has one for each thread, inside the one that counts. */
    static Object around(Object self) {
        Object parent = Reflect.field(self, "this$0", "thisOrParentContainer");
        return parent != null ? parent : self;
    }

    /** Each with the bean that holds it, and its binding. */
    private static Map<Object, Json> heldBy(Beans beans) {
        Map<Object, Json> found = new LinkedHashMap<>();
        beans.objects.forEach((name, bean) -> {
            Object registered = Reflect.field(bean, "listenerContainers");
            Object bindings = Reflect.field(bean, "consumerBindings");
            if (registered instanceof Map) {
                ((Map<?, ?>) registered).values().forEach(container -> found.put(container, home(name)));
            } else if (bindings instanceof Map) {
                for (Object group : ((Map<?, ?>) bindings).values().toArray()) {
                    for (Object binding : (Iterable<?>) group) {
                        found.put(Reflect.field(binding, "lifecycle", "messageListenerContainer"),
                                home(name).put("binding", Reflect.call(binding, "getBindingName"))
                                        .flag("anonymous", isAnonymous(Reflect.field(binding, "group"))));
                    }
                }
            } else if (Reflect.writtenClass(bean).getName().endsWith("ListenerContainer")
                    || Reflect.isA(bean, "org.springframework.scheduling.quartz.SchedulerFactoryBean")) {
                found.put(bean, home(name));
            }
        });
        found.remove(null);
        return found;
    }

    private static Json home(String bean) {
        return new Json().put("bean", bean);
    }

    private static boolean isAnonymous(Object group) {
        return group == null || group.toString().isEmpty() || group.toString().startsWith("anonymous.");
    }

    /** Also those that no bean holds, once they have delivered a message. */
    static List<Json> describe(Beans beans) {
        Map<Object, List<Integer>> called = Task.byContainer();
        Map<Object, Json> all = heldBy(beans);
        called.keySet().forEach(container -> all.putIfAbsent(container, new Json()));
        List<Json> described = new ArrayList<>();
        all.forEach((container, home) -> {
            List<Integer> tasks = new ArrayList<>();
            addListeners(container, tasks, 0);
            if (described.size() < MOST) {
                described.add(home.put("class", librarysClass(container))
                        .put("tasks", tasks.isEmpty() ? called.get(container) : tasks)
                        .put("settings", settingsOf(container)));
            }
        });
        return described;
    }

    /** Binders and applications subclass their containers. */
    private static String librarysClass(Object container) {
        Class<?> type = Reflect.writtenClass(container);
        while (type.isAnonymousClass() || ApplicationCode.has(type.getName())) {
            type = type.getSuperclass();
        }
        return type.getName();
    }

    private static Json settingsOf(Object container) {
        Json settings = new Json();
        Object properties = Reflect.field(container, "containerProperties");
        for (Object holder : new Object[] {properties, Reflect.field(container, "containerOptions"), container}) {
            for (String setting : SETTINGS) {
                settings.put(setting, Reflect.plain(Reflect.field(holder, setting)));
            }
        }
        for (Object client : new Object[] {Reflect.field(container, "consumerFactory", "configs"),
            Reflect.field(properties, "kafkaConsumerProperties")}) {
            for (int i = 0; client instanceof Map && i < KAFKA_SETTINGS.length; i++) {
                settings.put(KAFKA_SETTINGS[i], parsed(String.valueOf(((Map<?, ?>) client).get(KAFKA_SETTINGS[i]))));
            }
        }
        if (Reflect.isA(Reflect.field(properties, "messageListener"),
                "org.springframework.kafka.listener.BatchMessageListener")) {
            settings.put("batchListener", true);
        }
        return settings.put("threadCount",
                Reflect.field(container, "scheduler", "sched", "resources", "threadPool", "count"));
    }

    private static Object parsed(String text) {
        return text.matches("\\d{1,15}") ? Long.valueOf(text) : text.matches("true|false") ? Boolean.valueOf(text) : null;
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
