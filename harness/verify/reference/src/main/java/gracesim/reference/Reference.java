package gracesim.reference;

import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TimeZone;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.Ordered;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.util.ClassUtils;
import org.springframework.util.ReflectionUtils;

/**
 * Plays a scenario on real Spring Boot: {@code Reference SCENARIO}. Whoever started it sends the
 * signals. {@code Reference --print-properties [BOOT ARGUMENTS]} shows what Boot binds, and exits.
 */
public final class Reference
        implements ApplicationContextInitializer<GenericApplicationContext>,
                ApplicationListener<ContextRefreshedEvent>,
                Ordered {

    @Configuration(proxyBeanMethods = false)
    @EnableAutoConfiguration
    @EnableScheduling
    static class Application {}

    @Configuration(proxyBeanMethods = false)
    @EnableAsync
    static class AsyncMethods {}

    private static final String VIRTUAL_TOMCAT = "tomcatVirtualThreadsProtocolHandlerCustomizer";

    private final Scenario scenario;
    private final List<Task> tasks = new ArrayList<>();

    private Reference(Scenario scenario) {
        this.scenario = scenario;
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments[0].equals("--print-properties")) {
            BoundProperties.print(Arrays.copyOfRange(arguments, 1, arguments.length));
            return;
        }
        // As on a machine with processors to spare.
        System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "256");
        Scenario scenario = new Scenario(Path.of(arguments[0]));
        TimeZone.setDefault(TimeZone.getTimeZone(scenario.root.get("clock").get("zone").or("UTC").text()));
        SpringApplication application = new SpringApplication(Application.class);
        if (scenario.anyTaskHas("async")) {
            application.addPrimarySources(List.of(AsyncMethods.class));
        }
        Reference reference = new Reference(scenario);
        application.addInitializers(reference);
        application.addListeners(reference);
        application.run(scenario.bootArguments());
        Thread.currentThread().join(); // virtual threads alone would not keep the JVM alive
    }

    /** The listed beans come first, and the beans with scheduled methods after them. */
    @Override
    public void initialize(GenericApplicationContext context) {
        Beans.define(scenario, context);
        scenario.tasks.keySet().forEach(name -> tasks.add(new Task(name, scenario, context)));
        tasks.forEach(Task::define);
        context.registerBean(Moments.class);
        context.registerBean(ApplicationRunner.class, () -> arguments -> tasks.stream().allMatch(Task::runAtStart));
        if (scenario.anyTaskHas("request")) {
            context.registerBean(Requests.class);
        }
        if (scenario.root.get("spring").get("web-threads").or("").text().equals("platform")) {
            context.addBeanFactoryPostProcessor(factory -> {
                if (context.containsBeanDefinition(VIRTUAL_TOMCAT)) {
                    context.removeBeanDefinition(VIRTUAL_TOMCAT);
                }
            });
        }
        Extension.IN_USE.define(scenario, context);
    }

    /** Spring schedules its methods on this same event, just after this listener. */
    @Override
    public void onApplicationEvent(ContextRefreshedEvent event) {
        GenericApplicationContext context = (GenericApplicationContext) event.getApplicationContext();
        context.getBeanProvider(Requests.class).ifAvailable(requests -> requests.warmUp(context));
        tasks.forEach(Task::connect);
        Beans.createLast(scenario, context);
        delayExit(context, scenario.root.get("spring").get("exit-takes").or(0).millis());
        tasks.sort(Comparator.comparingInt(Task::startOrder));
        Journal.awaitZero();
        tasks.forEach(Task::start);
        Extension.IN_USE.start();
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }

    private static void delayExit(ConfigurableApplicationContext context, long millis) {
        Runnable delay = () -> Journal.block(millis);
        if (ClassUtils.hasMethod(SpringApplication.class, "getShutdownHandlers")) {
            Method getHandlers = ClassUtils.getMethod(SpringApplication.class, "getShutdownHandlers");
            Method add = ClassUtils.getMethod(getHandlers.getReturnType(), "add", Runnable.class);
            ReflectionUtils.invokeMethod(add, ReflectionUtils.invokeMethod(getHandlers, null), delay);
            return;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            while (context.isActive()) {
                Journal.block(5);
            }
            delay.run();
        }));
    }
}
