"""The ways in which applications hold a pool, each with work that a stop cuts short.

`/*SETUP*/` marks where a user would add setters, `/*BEAN*/` an annotation of the bean's method,
and `/*OLD*/ … /*END*/` what the advice replaces.
"""

from dataclasses import dataclass

ASYNC = "@Component class Mail { @Async public void send() { System.out.println(); } }"
SAVES = """@Component class Mail { @Autowired JdbcTemplate jdbc;
  @Async public void send() { jdbc.update("delete from mail"); } }"""
CALLER = """@Component class Caller { @Autowired Mail mail;
  @EventListener(ApplicationReadyEvent.class) void ready() { mail.send(); } }"""
NIGHTLY = """@Component class Report {
  @Scheduled(cron = "0 0 * * * *") void run() { System.out.println(); } }"""
SCHEDULER_AWAIT = "spring.task.scheduling.shutdown.await-termination"
VIRTUAL_AWAIT = """spring.threads.virtual.enabled=true
spring.task.execution.shutdown.await-termination=true
spring.task.execution.shutdown.await-termination-period=30s"""


@dataclass(frozen=True)
class Form:
    boot: str
    holder: str  # the members of the class that gets the advice
    others: str = ""
    properties: str = ""
    says: str = ""  # a part of the advice
    options: tuple = ()


def in_field(declaration, hand_over="pool.execute(this::work)", more=""):
    return f"""{declaration}
      @EventListener(ApplicationReadyEvent.class) void ready() {{ {hand_over}; }}
      void work() {{ System.out.println(); }} {more}"""


def bean(returns, declared, made):
    return f"""/*BEAN*/ @Bean {returns} mailPool() {{
      {declared} threads = {made}; /*SETUP*/ return threads; }}"""


EXECUTOR = "new ThreadPoolTaskExecutor()"
REMINDER = in_field(
    "@Autowired TaskScheduler pool;",
    "pool.schedule(this::work, java.time.Instant.now().plusSeconds(3600))",
)
MAY_DROP = ("--set", "expect=null")
FORMS = {
    "static-field-of-no-bean": Form(
        "3.5",
        in_field("@Autowired JdbcTemplate jdbc;", 'Threads.POOL.execute(() -> jdbc.update("x"))'),
        "class Threads { static final ExecutorService POOL = Executors.newFixedThreadPool(2); }",
        says='@DependsOn("dataSource")',
    ),
    "executor-bean": Form(
        "2.7",
        bean("Executor", "ThreadPoolTaskExecutor", EXECUTOR),
        ASYNC + CALLER,
        says="threads.setAwaitTerminationMillis(",
    ),
    "executor-in-a-wider-variable": Form(
        "2.7",
        bean("TaskExecutor", "TaskExecutor", EXECUTOR),
        ASYNC + CALLER,
        says="((ThreadPoolTaskExecutor) threads).",
    ),
    "scheduler-bean": Form(
        "2.7",
        bean("TaskScheduler", "var", "new ThreadPoolTaskScheduler(); threads.setPoolSize(2)"),
        NIGHTLY,
        says="threads.setWaitForTasksToCompleteOnShutdown(true)",
    ),
    "boots-scheduler": Form(
        "2.7", REMINDER, NIGHTLY, says=" TaskSchedulerCustomizer ", options=MAY_DROP
    ),
    "boots-newer-scheduler": Form(
        "3.5",
        REMINDER,
        NIGHTLY,
        f"{SCHEDULER_AWAIT}=true",
        says=" ThreadPoolTaskSchedulerCustomizer ",
        options=(*MAY_DROP, "--keep", SCHEDULER_AWAIT),
    ),
    "thread-per-task-bean": Form(
        "3.5",
        bean("TaskExecutor", "SimpleAsyncTaskExecutor", "new SimpleAsyncTaskExecutor()"),
        ASYNC + CALLER,
        says="threads.setTaskTerminationTimeout(",
    ),
    "thread-per-task-bean-that-cannot-wait": Form(
        "2.3",
        "/*OLD*/ @Bean TaskExecutor mailPool() { return new SimpleAsyncTaskExecutor(); } /*END*/",
        ASYNC + CALLER,
        says="ThreadPoolTaskExecutor mailPool()",
    ),
    "fallback-executor": Form(
        "2.7",
        """@Bean ThreadPoolTaskExecutor one() { return new ThreadPoolTaskExecutor(); }
        @Bean ThreadPoolTaskExecutor two() { return new ThreadPoolTaskExecutor(); }""",
        ASYNC + CALLER,
        says="ThreadPoolTaskExecutor taskExecutor()",
    ),
    "fallback-scheduler": Form(
        "3.5",
        """@Bean ThreadPoolTaskScheduler one() { return new ThreadPoolTaskScheduler(); }
        @Bean ThreadPoolTaskScheduler two() { return new ThreadPoolTaskScheduler(); }""",
        NIGHTLY,
        says="ThreadPoolTaskScheduler taskScheduler()",
    ),
    "executor-before-the-database": Form(
        "3.5", "", SAVES + CALLER, VIRTUAL_AWAIT, says='@DependsOn("dataSource")'
    ),
    "jdk-field": Form(
        "3.5",
        in_field("private final ExecutorService pool = Executors.newFixedThreadPool(2);"),
        says="pool.awaitTermination(",
    ),
    "jdk-field-that-is-stopped": Form(
        "2.7",
        in_field(
            "private final ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);",
            more="/*OLD*/ @PreDestroy void stop() { pool.shutdownNow(); } /*END*/",
        ),
        says="javax.annotation.PreDestroy",
    ),
    "jdk-field-as-executor": Form(
        "3.5",
        in_field("private final Executor pool = Executors.newCachedThreadPool();"),
        says="((ExecutorService) pool).shutdown()",
    ),
    "jdk-bean": Form(
        "2.7",
        """@Bean(destroyMethod = "")
        Executor taskExecutor() { return Executors.newFixedThreadPool(2); }""",
        ASYNC + CALLER,
        says='@Qualifier("taskExecutor")',
    ),
    "spring-scheduler-in-a-field": Form(
        "3.5",
        in_field(
            "private final ThreadPoolTaskScheduler pool = new ThreadPoolTaskScheduler();",
            more="@PostConstruct void start() { pool.initialize(); }",
        ),
        says="pool.setAwaitTerminationMillis(",
    ),
    "thread-in-a-field": Form(
        "3.5",
        in_field(
            "private final Thread worker = new Thread(this::work);",
            "worker.start()",
            "/*OLD*/ @PreDestroy void stop() { worker.interrupt(); } /*END*/",
        ),
        says="worker.join(",
    ),
}
