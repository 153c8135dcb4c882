package gracesim.reference;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import org.springframework.beans.PropertyValue;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.beans.factory.config.DestructionAwareBeanPostProcessor;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.scheduling.concurrent.ExecutorConfigurationSupport;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** Defines the scenario's beans, before Boot's auto-configuration decides which of its own to add. */
final class Beans {
    /** The beans that have begun to stop or be destroyed. */
    static final Set<String> CLOSING = ConcurrentHashMap.newKeySet();

    /** When each sidecar is gone, on the scenario's clock. */
    static final Map<String, Long> GONE_AT = new ConcurrentHashMap<>();

    // By name, because the older releases lack some of these classes and setters.
    private static final Map<String, String> SPRING_POOLS = Map.of(
            "ThreadPoolTaskScheduler", "org.springframework.scheduling.concurrent.",
            "ThreadPoolTaskExecutor", "org.springframework.scheduling.concurrent.",
            "SimpleAsyncTaskScheduler", "org.springframework.scheduling.concurrent.",
            "SimpleAsyncTaskExecutor", "org.springframework.core.task.");

    private static final Map<String, Function<Node, PropertyValue>> SETTERS = Map.ofEntries(
            setter("pool-size", "poolSize", Node::number),
            setter("core-pool-size", "corePoolSize", Node::number),
            setter("max-pool-size", "maxPoolSize", Node::number),
            setter("queue-capacity", "queueCapacity", Node::number),
            setter("keep-alive", "keepAliveSeconds", value -> value.millis() / 1000),
            setter("strict-early-shutdown", "strictEarlyShutdown", Node::flag),
            setter("wait-for-tasks-to-complete-on-shutdown", "waitForTasksToCompleteOnShutdown", Node::flag),
            setter("await-termination-period", "awaitTerminationMillis", Node::millis),
            setter("accept-tasks-after-context-close", "acceptTasksAfterContextClose", Node::flag),
            setter("phase", "phase", Node::number),
            setter("rejection-policy", "rejectedExecutionHandler", JdkPool::rejectionPolicy),
            setter("task-termination-timeout", "taskTerminationTimeout", Node::millis),
            setter("concurrency-limit", "concurrencyLimit", Node::number));

    private Beans() {}

    static boolean isClosed(String name) {
        return CLOSING.contains(name) || Journal.now() >= GONE_AT.getOrDefault(name, Long.MAX_VALUE);
    }

    /** The lazy beans' first use. */
    static void createLast(Scenario scenario, GenericApplicationContext context) {
        scenario.beans.keySet().stream().filter(name -> isCreated(scenario.beans.get(name), "last")).forEach(context::getBean);
    }

    static void define(Scenario scenario, GenericApplicationContext context) {
        Comparator<String> byCreation = Comparator.comparing(name -> rank(scenario.beans.get(name)));
        scenario.beans.keySet().stream().sorted(byCreation).forEach(name -> {
            Node bean = scenario.beans.get(name);
            if (bean.has("type")) {
                context.registerBeanDefinition(name, definition(name, bean, scenario));
            } else {
                context.addBeanFactoryPostProcessor(factory -> configure(factory.getBeanDefinition(name), bean));
            }
            if (isCreated(bean, "first")) {
                context.registerBean("early:" + name, BeanPostProcessor.class, () -> new BeanPostProcessor() {},
                        processor -> processor.setDependsOn(name));
            }
        });
        context.getBeanFactory().addBeanPostProcessor(new DestructionAwareBeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                if (bean instanceof ThreadPoolTaskScheduler && scenario.beans.containsKey(name)) {
                    JdkPool.withShutdownPolicies(
                            ((ThreadPoolTaskScheduler) bean).getScheduledThreadPoolExecutor(),
                            scenario.beans.get(name));
                }
                Node keys = scenario.root.get("beans").get(name);
                if (bean instanceof ExecutorConfigurationSupport && keys.has("stopped-at")) {
                    Moments.add(keys.get("stopped-at"), Moments.Turn.POOL, () -> stop((ExecutorConfigurationSupport) bean, keys));
                }
                return bean;
            }

            @Override
            public void postProcessBeforeDestruction(Object bean, String name) {
                CLOSING.add(name);
                Moments.reach(Moments.destructionOf(name));
            }
        });
    }

    private static void stop(ExecutorConfigurationSupport pool, Node keys) {
        if (!keys.has("on-destroy")) {
            pool.shutdown();
            return;
        }
        ThreadPoolExecutor inside = pool instanceof ThreadPoolTaskScheduler
                ? ((ThreadPoolTaskScheduler) pool).getScheduledThreadPoolExecutor()
                : ((ThreadPoolTaskExecutor) pool).getThreadPoolExecutor();
        JdkPool.perform(keys.get("on-destroy"), inside, inside::shutdown);
    }

    private static int rank(Node bean) {
        return isCreated(bean, "early") ? -1 : isCreated(bean, "late") ? 1 : 0;
    }

    private static boolean isCreated(Node bean, String when) {
        return bean.get("created").or("").text().equals(when);
    }

    private static BeanDefinition definition(String name, Node bean, Scenario scenario) {
        String type = bean.get("type").text();
        RootBeanDefinition definition;
        if (SPRING_POOLS.containsKey(type)) {
            definition = new RootBeanDefinition(SPRING_POOLS.get(type) + type);
            definition.setDestroyMethodName(RootBeanDefinition.INFER_METHOD); // as @Bean does
        } else if (type.equals("SmartLifecycle")) {
            definition = new RootBeanDefinition(SlowLifecycle.class, () -> new SlowLifecycle(name, bean));
        } else if (type.equals("resource")) {
            definition = Resource.define(name, bean, scenario);
        } else if (type.equals("bean")) {
            definition = new RootBeanDefinition(Object.class.getName());
        } else {
            definition = new RootBeanDefinition(JdkPool.class, () -> new JdkPool(name, bean));
        }
        definition.setLazyInit(isCreated(bean, "last"));
        configure(definition, bean);
        return definition;
    }

    private static void configure(BeanDefinition definition, Node bean) {
        definition.setDependsOn(bean.get("depends-on").texts());
        bean.entries().forEach((key, value) -> {
            if (SETTERS.containsKey(key)) {
                definition.getPropertyValues().addPropertyValue(SETTERS.get(key).apply(value));
            }
        });
    }

    private static Map.Entry<String, Function<Node, PropertyValue>> setter(
            String key, String property, Function<Node, Object> read) {
        return Map.entry(key, value -> {
            PropertyValue setting = new PropertyValue(property, read.apply(value));
            setting.setOptional(true); // a class or release without the setter goes without the setting
            return setting;
        });
    }
}
