package gracesim.reference;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.springframework.beans.BeanWrapper;
import org.springframework.beans.BeanWrapperImpl;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.util.ClassUtils;

/**
 * Prints "bound NAME=VALUE" for each modelled property that this Boot has, as its own classes
 * receive it. Durations are in milliseconds; a property without a value is "null".
 */
final class BoundProperties {
    private static final Pattern DASH = Pattern.compile("-(.)");
    private static final List<String> SERVER = List.of("shutdown", "tomcat.threads.max");

    private BoundProperties() {}

    static void print(String[] arguments) throws ClassNotFoundException {
        SpringApplication application = new SpringApplication(BoundProperties.class);
        application.setWebApplicationType(WebApplicationType.NONE);
        try (ConfigurableApplicationContext context = application.run(arguments)) {
            Environment environment = context.getEnvironment();
            Binder binder = Binder.get(environment);
            print(binder, "spring.lifecycle", "autoconfigure.context.LifecycleProperties",
                    List.of("timeout-per-shutdown-phase"));
            print(binder, "spring.task.scheduling", "autoconfigure.task.TaskSchedulingProperties",
                    List.of("pool.size", "shutdown.await-termination", "shutdown.await-termination-period",
                            "simple.concurrency-limit"));
            print(binder, "spring.task.execution", "autoconfigure.task.TaskExecutionProperties",
                    List.of("pool.core-size", "pool.max-size", "pool.queue-capacity", "pool.keep-alive",
                            "pool.allow-core-thread-timeout", "pool.shutdown.accept-tasks-after-context-close",
                            "shutdown.await-termination", "shutdown.await-termination-period",
                            "simple.concurrency-limit"));
            print(binder, "server", "autoconfigure.web.ServerProperties", SERVER);
            print(binder, "server", "web.server.autoconfigure.ServerProperties", SERVER);
            print(binder, "server.tomcat", "tomcat.autoconfigure.TomcatServerProperties", List.of("threads.max"));
            String virtual = "spring.threads.virtual.enabled";
            show(virtual, environment.getProperty(virtual, boolean.class, false));
            System.out.println("bound spring.profiles.active=" + String.join(",", environment.getActiveProfiles()));
        }
    }

    private static void print(Binder binder, String prefix, String type, List<String> keys)
            throws ClassNotFoundException {
        String className = "org.springframework.boot." + type;
        if (!ClassUtils.isPresent(className, null)) {
            return;
        }
        Object properties = binder.bindOrCreate(prefix, Class.forName(className));
        BeanWrapper bound = new BeanWrapperImpl(properties);
        for (String key : keys) {
            String path = DASH.matcher(key).replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
            if (bound.isReadableProperty(path)) {
                show(prefix + "." + key, bound.getPropertyValue(path));
            }
        }
    }

    private static void show(String name, Object value) {
        Object plain = value instanceof Duration ? (Object) ((Duration) value).toMillis() : value;
        System.out.println("bound " + name + "=" + String.valueOf(plain).toLowerCase(Locale.ROOT));
    }
}
