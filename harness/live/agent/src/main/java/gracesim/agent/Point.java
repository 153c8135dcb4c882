package gracesim.agent;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/**
 * The places in the JDK and in libraries that the agent watches, and what each means. A place is
 * `class#method`, where the method may go on into its descriptor. With `?`, some versions lack it.
 */
enum Point {
    LAUNCH("@boot/SpringApplication#run([Ljava/lang/String;)"),
    STARTED("@boot/SpringApplicationRunListeners#started("),
    CLOSE("@context/support/AbstractApplicationContext#doClose("),
    LISTENER("@context/event/SimpleApplicationEventMulticaster#invokeListener("),
    PHASE("@context/support/DefaultLifecycleProcessor$LifecycleGroup#stop("),
    STOP_BEAN("@context/support/DefaultLifecycleProcessor#doStop("),
    DESTROY_BEAN("@beans/factory/support/DisposableBeanAdapter#destroy("),
    SPRING_POOL("@scheduling/concurrent/ExecutorConfigurationSupport#initialize()"),

    SCHEDULED_METHOD("@scheduling/support/ScheduledMethodRunnable#run("),
    ASYNC_METHOD("@aop/interceptor/AsyncExecutionInterceptor#lambda$invoke$"),
    // Boot puts this filter first, so a request includes the filters that may refuse it.
    REQUEST("@web/filter/CharacterEncodingFilter#doFilterInternal(",
            "@web/servlet/FrameworkServlet#processRequest("),
    QUARTZ_RUN("org/quartz/core/JobRunShell#run("),
    QUARTZ_STORE("org/quartz/core/QuartzScheduler#addJob(", "org/quartz/core/QuartzScheduler#scheduleJob(",
            "org/quartz/core/QuartzScheduler#rescheduleJob("),

    BATCH_JOB("@batch/core/job/AbstractJob#execute("),
    DELIVER("@jms/listener/AbstractMessageListenerContainer#invokeListener(",
            "@amqp/rabbit/listener/AbstractMessageListenerContainer#executeListener(",
            "@kafka/listener/KafkaMessageListenerContainer$ListenerConsumer#run("),
    LAUNCH_COROUTINE("kotlinx/coroutines/BuildersKt#launch(", "kotlinx/coroutines/BuildersKt#async("),
    START_COROUTINE("kotlinx/coroutines/CoroutineStart#invoke(Lkotlin/jvm/functions/Function2;"),
    END_COROUTINE("kotlinx/coroutines/AbstractCoroutine#onCompletionInternal("),
    WORKER("%ThreadPoolExecutor#runWorker("),
    EXECUTE("%ThreadPoolExecutor#execute(", "%ScheduledThreadPoolExecutor#delayedExecute(",
            "%ThreadPerTaskExecutor#execute(", "%ThreadPerTaskExecutor#submit(",
            "@core/task/SimpleAsyncTaskExecutor#execute(", "java/util/Timer#sched("),
    SUBMIT_ASYNC("@aop/interceptor/AsyncExecutionAspectSupport#doSubmit("),
    RUN_STAGE("%CompletableFuture#asyncRunStage(", "%CompletableFuture#asyncSupplyStage("),
    SHUTDOWN("%ThreadPoolExecutor#shutdown(", "%ThreadPerTaskExecutor#shutdown(", "%ForkJoinPool#shutdown(",
            "java/util/Timer#cancel("),
    SHUTDOWN_NOW("%ThreadPoolExecutor#shutdownNow(", "%ThreadPerTaskExecutor#shutdownNow(",
            "%ForkJoinPool#shutdownNow("),
    AWAIT("%ThreadPoolExecutor#awaitTermination(", "%ThreadPerTaskExecutor#awaitTermination(J",
            "%ForkJoinPool#awaitTermination("),
    CLOSE_POOL("%ThreadPerTaskExecutor#close(", "?%ForkJoinPool#close(", "?%ExecutorService#close("),

    TOUCH("com/zaxxer/hikari/HikariDataSource#getConnection(",
            "org/apache/tomcat/jdbc/pool/DataSourceProxy#getConnection(",
            "org/apache/commons/dbcp2/BasicDataSource#getConnection(",
            "com/alibaba/druid/pool/DruidDataSource#getConnection(",
            "@jdbc/datasource/embedded/EmbeddedDatabaseFactory$EmbeddedDataSourceProxy#getConnection(",
            "@orm/jpa/AbstractEntityManagerFactoryBean#invokeProxyMethod(",
            "@orm/jpa/AbstractEntityManagerFactoryBean#createNativeEntityManager(",
            "io/r2dbc/pool/ConnectionPool#create(",
            "@data/redis/connection/lettuce/LettuceConnectionFactory#getConnection(",
            "@data/redis/connection/jedis/JedisConnectionFactory#getConnection(",
            "com/mongodb/client/internal/MongoClientImpl#getDatabase(",
            "@kafka/core/DefaultKafkaProducerFactory#createProducer(",
            "@amqp/rabbit/connection/CachingConnectionFactory#createConnection(",
            "@jms/connection/SingleConnectionFactory#createConnection(",
            "org/apache/http/impl/client/InternalHttpClient#doExecute(",
            "org/apache/hc/client5/http/impl/classic/InternalHttpClient#doExecute("),

    // These are calls in the application's own code, and the JVM's shutdown.
    START_THREAD, START_WORK, INTERRUPT, JOIN, JOINED, SIGNAL;

    static final class Place {
        Point point;
        String type;
        String method;
        boolean isOptional;

        boolean matches(String signature) {
            return signature.startsWith(method);
        }
    }

    private static final Map<String, List<Place>> BY_CLASS = new HashMap<>();

    static {
        for (Point point : values()) {
            for (String text : point.places) {
                String[] parts = text.replace("?", "").replace("@", "org/springframework/")
                        .replace("%", "java/util/concurrent/").split("#");
                Place place = new Place();
                place.point = point;
                place.type = parts[0];
                place.method = parts[1];
                place.isOptional = text.startsWith("?") || point == TOUCH;
                BY_CLASS.putIfAbsent(place.type, new ArrayList<>());
                BY_CLASS.get(place.type).add(place);
            }
        }
    }

    private final String[] places;

    Point(String... places) {
        this.places = places;
    }

    /** Null if the class has none. */
    static List<Place> in(String internalName) {
        return BY_CLASS.get(internalName);
    }

    void before(Strand strand, Object self, Object first, Object second) {
        switch (this) {
            case LAUNCH: strand.launch(self); break;
            case STARTED: strand.started(first); break;
            case CLOSE: strand.beginClosing(self); break;
            case LISTENER:
                Closing.listener(strand, first, second);
                strand.enterShell(null, false);
                break;
            case PHASE: Closing.phase(strand, self); break;
            case STOP_BEAN: Closing.stop(strand, (Map<?, ?>) first, (String) second); break;
            case DESTROY_BEAN: Closing.destroy(strand, self); break;
            case SPRING_POOL: PoolNames.addSpringPool(self); break;
            case SCHEDULED_METHOD: strand.enterShell(Work.of(self).task, false); break;
            case ASYNC_METHOD: strand.enterShell(Work.ofInvocation(first), false); break;
            case REQUEST: strand.enterShell(null, true); break;
            case QUARTZ_RUN: strand.enterShell(Quartz.running(self), false); break;
            case QUARTZ_STORE: Quartz.stored(first, second); break;
            case BATCH_JOB: strand.enterJob(Work.ofJob(self)); break;
            case DELIVER: strand.deliver(Containers.around(self)); break;
            case LAUNCH_COROUTINE: strand.isLaunching = Coroutines.outlivesCaller(first); break;
            case START_COROUTINE: Coroutines.started(strand, first, second); break;
            case END_COROUTINE: Coroutines.completed(self, first); break;
            case WORKER: strand.becomeWorker(self); break;
            case EXECUTE: Handing.begin(strand, self, first, second); break;
            case SUBMIT_ASYNC: Handing.begin(strand, second, first, null); break;
            case RUN_STAGE: Handing.begin(strand, first, second, null); break;
            case START_THREAD: Handing.toThread(strand, self instanceof Thread ? self : null); break;
            case START_WORK: Handing.toThread(strand, self); break;
            case SHUTDOWN: Closing.poolCall(strand, self, "shutdown", -1); break;
            case SHUTDOWN_NOW: Closing.poolCall(strand, self, "shutdown-now", -1); break;
            case CLOSE_POOL: Closing.poolCall(strand, self, "close", -1); break;
            case AWAIT: Closing.poolCall(strand, self, "await", ((TimeUnit) second).toNanos((Long) first)); break;
            case INTERRUPT: Closing.interrupt(strand, self); break;
            case JOIN: Closing.join(strand, self); break;
            case JOINED: Closing.joined(strand); break;
            case TOUCH: strand.touch(self); break;
            default: Stop.begin();
        }
    }

    void after(Strand strand, Throwable thrown) {
        switch (this) {
            case LAUNCH: strand.launched(); break;
            case CLOSE: strand.endClosing(); break;
            case LISTENER:
                strand.exit(null, thrown);
                Closing.endStep(strand);
                break;
            case PHASE: case STOP_BEAN: case DESTROY_BEAN: Closing.endStep(strand); break;
            case SCHEDULED_METHOD: case ASYNC_METHOD: case REQUEST: case QUARTZ_RUN: case BATCH_JOB:
                strand.exit(null, thrown);
                break;
            case DELIVER: strand.container = null; break;
            case LAUNCH_COROUTINE: strand.isLaunching = false; break;
            case WORKER: strand.resume(); break;
            case EXECUTE: case SUBMIT_ASYNC: case RUN_STAGE: Handing.end(strand, thrown); break;
            case SHUTDOWN: case SHUTDOWN_NOW: case CLOSE_POOL: case AWAIT: Closing.endPoolCall(strand); break;
            default:
        }
    }
}
