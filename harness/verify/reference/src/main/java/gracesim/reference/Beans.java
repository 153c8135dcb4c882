package gracesim.reference;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.springframework.beans.PropertyValue;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.DestructionAwareBeanPostProcessor;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** Defines the scenario's beans, before Boot's auto-configuration decides which of its own to add. */
final class Beans {
    /** The beans that have begun to stop or be destroyed. */
    static final Set<String> CLOSING = ConcurrentHashMap.newKeySet();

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

    static void define(Scenario scenario, GenericApplicationContext context) {
        scenario.beans.forEach((name, bean) -> {
            if (bean.has("type")) {
                context.registerBeanDefinition(name, definition(name, bean));
            } else {
                context.addBeanFactoryPostProcessor(factory -> configure(factory.getBeanDefinition(name), bean));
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
                return bean;
            }

            @Override
            public void postProcessBeforeDestruction(Object bean, String name) {
                CLOSING.add(name);
            }
        });
    }

    private static BeanDefinition definition(String name, Node bean) {
        String type = bean.get("type").text();
        RootBeanDefinition definition;
        if (SPRING_POOLS.containsKey(type)) {
            definition = new RootBeanDefinition(SPRING_POOLS.get(type) + type);
            definition.setDestroyMethodName(RootBeanDefinition.INFER_METHOD); // as @Bean does
        } else if (type.equals("SmartLifecycle")) {
            definition = new RootBeanDefinition(SlowLifecycle.class, () -> new SlowLifecycle(name, bean));
        } else if (type.equals("resource")) {
            DisposableBean resource = () -> Journal.block(bean.get("destroy-takes").or(0).millis());
            definition = new RootBeanDefinition(DisposableBean.class, () -> resource);
        } else {
            definition = new RootBeanDefinition(JdkPool.class, () -> new JdkPool(name, bean));
        }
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
