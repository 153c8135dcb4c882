"""Pools, their settings and who stops them."""

import pytest

SPRING = {"type": "ThreadPoolTaskExecutor"}
JDK = {"type": "ThreadPoolExecutor"}


@pytest.mark.parametrize(
    ("members", "bean"),
    [
        (
            """@Value("${work.threads}") int threads;
            @Bean(name = "work") Executor pool(@Value("${work.wait:20}") int wait) {
                ThreadPoolTaskExecutor e = new ThreadPoolTaskExecutor();
                e.setCorePoolSize(threads); e.setMaxPoolSize(threads + 1); e.setQueueCapacity(50);
                e.setWaitForTasksToCompleteOnShutdown(true); e.setAwaitTerminationSeconds(wait);
                e.setRejectedExecutionHandler(new ThreadPoolExecutor.CallerRunsPolicy());
                return e; }""",
            SPRING
            | {
                "core-pool-size": 4,
                "max-pool-size": 5,
                "queue-capacity": 50,
                "rejection-policy": "caller-runs",
                "wait-for-tasks-to-complete-on-shutdown": True,
                "await-termination-period": "20s",
            },
        ),
        (
            """@Bean TaskExecutor work() { return make(3); }
            private static ThreadPoolTaskExecutor make(int size) {
                var e = new ThreadPoolTaskExecutor(); tune(e, size * 2); return e; }
            static void tune(ThreadPoolTaskExecutor pool, int n) { pool.setCorePoolSize(n); }""",
            SPRING | {"core-pool-size": 6},
        ),
        (
            """@Bean Executor work(Sizes sizes, Environment env) {
                var e = new ThreadPoolTaskExecutor();
                e.setCorePoolSize(sizes.getThreads()); e.setMaxPoolSize(sizes.getLimits().getMax());
                if (sizes.isPatient()) { e.setAwaitTerminationMillis(1); }
                else e.setAwaitTerminationMillis(env.getProperty("w", Long.class, 2500L));
                return e; }""",
            SPRING | {"core-pool-size": 4, "max-pool-size": 9, "await-termination-period": "2.5s"},
        ),
        (
            """@Bean Executor work(ThreadPoolTaskExecutorBuilder builder) {
                return builder.queueCapacity(7).build(); }""",
            SPRING | {"core-pool-size": 8, "queue-capacity": 7, "await-termination-period": "9s"},
        ),
        (
            """@Bean Executor work(TaskExecutionProperties boot) {
                var e = new ThreadPoolTaskExecutor();
                e.setCorePoolSize(boot.getPool().getCoreSize());
                e.setQueueCapacity(100);
                return new ExceptionHandlingAsyncTaskExecutor(e); }""",
            JDK
            | {
                "core-pool-size": 8,
                "max-pool-size": 2**31 - 1,
                "queue-capacity": 100,
                "on-destroy": ["shutdown-now"],
            },
        ),
        (
            """ThreadPoolTaskExecutor held;
            @Bean Executor work() {
                held = new ThreadPoolTaskExecutor(); held.setCorePoolSize(2); return held; }""",
            SPRING | {"core-pool-size": 2},
        ),
        (
            "@Bean ExecutorService work() { return Executors.newFixedThreadPool(2); }",
            JDK | {"core-pool-size": 2, "on-destroy": ["inferred"]},
        ),
        (
            """@Bean(destroyMethod = "shutdownNow") Executor work() {
                return new ThreadPoolExecutor(1, 2, 0, SECONDS, new ArrayBlockingQueue<>(3),
                                              new ThreadPoolExecutor.DiscardPolicy()); }""",
            JDK
            | {
                "core-pool-size": 1,
                "max-pool-size": 2,
                "queue-capacity": 3,
                "rejection-policy": "discard",
                "on-destroy": ["shutdown-now"],
            },
        ),
        (
            """@Bean AsyncTaskExecutor work() { var e = new SimpleAsyncTaskExecutor("w-");
                e.setTaskTerminationTimeout(Duration.ofSeconds(4).toMillis()); return e; }""",
            {"type": "SimpleAsyncTaskExecutor", "task-termination-timeout": "4s"},
        ),
    ],
)
def test_bean(project, members, bean):
    project.properties("work.threads=4\nspring.task.execution.shutdown.await-termination-period=9s")
    project.java(
        "Sizes",
        """@ConfigurationProperties(prefix = "work") class Sizes { int threads = 1;
        boolean patient = false; Limits limits = new Limits();
        static class Limits { int max = 9; } }""",
    )
    project.configuration(members)
    written = project.init()
    assert (written.beans, written.notes) == ({"work": bean}, [])


def test_kotlin_bean(project):
    project.kotlin(
        "Pools",
        """@Configuration class Pools {
        @Bean fun taskScheduler() = ThreadPoolTaskScheduler().apply {
            poolSize = 3
            setAwaitTerminationSeconds(10)
        } }""",
    )
    assert project.init().beans["taskScheduler"] == {
        "type": "ThreadPoolTaskScheduler",
        "pool-size": 3,
        "await-termination-period": "10s",
    }


def test_a_setting_that_cannot_be_told_is_listed(project):
    project.configuration("""@Bean Executor work() { var e = new ThreadPoolTaskExecutor();
        e.setCorePoolSize(Runtime.getRuntime().availableProcessors());
        if (patient) e.setAwaitTerminationSeconds(9);
        return e; }
        boolean patient = false; void change(boolean to) { patient = to; }""")
    # The size matters only once runs can overlap.
    assert project.init().noted("is not known") == ["Pools.java:4"]
    project.job("fixedRate = 1000", head='@Async("work")')
    written = project.init()
    assert written.beans == {"work": SPRING}
    assert written.noted("is not known") == ["Pools.java:3", "Pools.java:4"]


def test_a_customizer_reaches_boots_scheduler_past_an_inactive_one(project):
    project.configuration("""
        @Bean @ConditionalOnProperty(name = "own", havingValue = "true")
        TaskScheduler taskScheduler() { return new ThreadPoolTaskScheduler(); }
        @Bean ThreadPoolTaskSchedulerCustomizer dropDelayed() {
            return s -> s.setExecuteExistingDelayedTasksAfterShutdownPolicy(false); }""")
    assert project.init().beans == {"taskScheduler": {"execute-existing-delayed-tasks": False}}
    project.properties("own=true")
    own = {"type": "ThreadPoolTaskScheduler", "beside": ["applicationTaskExecutor"]}
    assert project.init().beans == {"taskScheduler": own}


@pytest.mark.parametrize(
    ("members", "stops"),
    [
        ("", {}),
        ("@PreDestroy void stop() { this.pool.shutdownNow(); }", {"on-destroy": ["shutdown-now"]}),
        (
            "@PreDestroy void stop() { while (!pool.awaitTermination(1, SECONDS)) { } }",
            {"on-destroy": [{"await": "unbounded"}]},
        ),
        (
            """@PreDestroy void stop() { drain(pool); }
            void drain(ExecutorService p) { p.shutdown();
                try { if (!p.awaitTermination(2, TimeUnit.MINUTES)) p.shutdownNow(); }
                catch (InterruptedException e) { p.shutdownNow(); } }""",
            {"on-destroy": ["shutdown", {"await": "2m"}, "shutdown-now"]},
        ),
        (
            "@PostConstruct void up() { runtime.addShutdownHook(new Thread(pool::shutdown)); }",
            {"on-shutdown-hook": ["shutdown"]},
        ),
    ],
)
def test_pool_in_a_field(project, members, stops):
    project.java(
        "Worker",
        f"""@Service class Worker {{ private final ExecutorService pool;
        Worker(@Value("${{n:2}}") int n) {{ pool = Executors.newFixedThreadPool(n); }}
        {members} }}""",
    )
    written = project.init()
    assert written.beans == {"worker.pool": JDK | {"core-pool-size": 2} | stops}
    assert written.notes == []


def test_a_bean_pool_is_stopped_by_the_class_that_it_is_given_to(project):
    project.configuration(
        "@Bean ExecutorService work() { return Executors.newFixedThreadPool(1); }"
    )
    project.java(
        "Worker",
        """@Service class Worker { @Autowired ExecutorService pool;
        @PreDestroy void stop() { pool.shutdown(); pool.awaitTermination(3, SECONDS); } }""",
    )
    assert project.init().beans["work"]["on-destroy"] == ["shutdown", {"await": "3s"}, "inferred"]


def test_a_setter_on_a_pool_that_is_not_built_here_is_listed(project):
    project.java(
        "Tuner",
        """@Service class Tuner { void later(ThreadPoolTaskScheduler boots) {
        boots.setWaitForTasksToCompleteOnShutdown(true); } }""",
    )
    assert project.init().noted("setWaitForTasks") == ["Tuner.java:2"]


def test_a_pool_that_nothing_holds_is_listed(project):
    project.configuration("List<Object> all = List.of(Executors.newFixedThreadPool(2));")
    assert project.init().noted("makes a pool") == ["Pools.java:2"]


@pytest.mark.parametrize(
    ("body", "policy"), [("super.rejectedExecution(r, e);", "caller-runs"), ("log(r);", None)]
)
def test_a_rejection_policy_that_extends_the_jdks(project, body, policy):
    project.java(
        "Logging",
        f"""class Logging extends ThreadPoolExecutor.CallerRunsPolicy {{
        public void rejectedExecution(Runnable r, ThreadPoolExecutor e) {{ {body} }} }}""",
    )
    project.configuration(
        """@Bean Executor work() { var pool = new ThreadPoolTaskExecutor();
        pool.setQueueCapacity(1); pool.setRejectedExecutionHandler(new Logging()); return pool; }"""
    )
    project.java("Mail", '@Service class Mail { @Async("work") public void send() {} }')
    assert project.init().beans["work"].get("rejection-policy") == policy


def test_a_helper_that_makes_no_pool_with_the_beans_arguments_is_no_doubt(project):
    project.java(
        "Job",
        """class Job { final Executor pool; Job(int size) { pool = Helper.pool(size); }
        @Scheduled(fixedRate = 1000) void run() {} }
        class Helper { static Executor pool(int size) {
            if (size <= 1) { return null; } return new ThreadPoolTaskExecutor(); } }""",
    )
    project.configuration('@Bean Job job(@Value("${size:1}") int size) { return new Job(size); }')
    assert project.init().notes == []
