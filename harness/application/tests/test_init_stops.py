"""What an application's own code does at its start and stop."""

import pytest

WORK = "void work() { Thread.sleep(6000); }"
CLOSED = "@EventListener(ContextClosedEvent.class)"
DRAIN = "pool.shutdown(); pool.awaitTermination(10, TimeUnit.SECONDS);"


def worker(project, loop, members, stop):
    project.java(
        "Worker",
        f"""@Component class Worker {{ {members} {WORK}
        @PostConstruct void start() {{ new Thread(() -> {{ {loop} }}).start(); }}
        {stop} }}""",
    )
    return project.init().tasks["worker.work"]


@pytest.mark.parametrize(
    ("loop", "stop"),
    [
        ("while (state == State.RUN) work();", "state = State.STOP;"),
        ("while (!State.STOP.equals(state)) work();", "state = State.STOP;"),
        ("while (on || !queue.isEmpty()) work();", "on = false;"),
        ('while (true) { if (queue.take() == "end") break; work(); }', 'queue.put("end");'),
    ],
)
def test_the_ways_in_which_a_loop_is_told_to_stop(project, loop, stop):
    members = """enum State { RUN, STOP } volatile State state = State.RUN;
        volatile boolean on = true; BlockingQueue<String> queue = new LinkedBlockingQueue<>();"""
    task = worker(project, loop, members, f"{CLOSED} void stop() {{ {stop} }}")
    assert (task["loop"], task["stop-flag"]) == (True, {"set-at": "context-closed"})


def test_a_state_that_the_loop_does_not_test_for_stops_nothing(project):
    members = "enum State { RUN, DRAIN, STOP } volatile State state = State.RUN;"
    stop = f"{CLOSED} void stop() {{ state = State.DRAIN; }}"
    assert "stop-flag" not in worker(project, "while (state != State.STOP) work();", members, stop)


def test_a_web_application_refuses_traffic_before_it_closes(project):
    stop = """@EventListener void on(AvailabilityChangeEvent<ReadinessState> event) {
        if (event.getState() == ReadinessState.REFUSING_TRAFFIC) on = false; }"""
    project.java("Api", "import org.springframework.web.bind.annotation.*; class Api {}")
    task = worker(project, "while (on) work();", "volatile boolean on = true;", stop)
    assert task["stop-flag"] == {"set-at": "context-closed-first"}


@pytest.mark.parametrize(
    "pools", ["all", "List.of(one, two)", "context.getBeansOfType(ExecutorService.class).values()"]
)
def test_a_loop_over_pools_stops_each_of_them(project, pools):
    project.configuration(
        f"""@Bean ExecutorService one() {{ return Executors.newFixedThreadPool(1); }}
        @Bean ExecutorService two() {{ return Executors.newFixedThreadPool(1); }}
        @Autowired ExecutorService one; @Autowired ExecutorService two;
        @Autowired List<ExecutorService> all; @Autowired ApplicationContext context;
        {CLOSED} void stop() {{ for (var pool : {pools}) {{ {DRAIN} }} }}"""
    )
    written = project.init()
    stops = ["shutdown", {"await": "10s"}, "inferred"]
    assert [written.beans[name]["on-destroy"] for name in ("one", "two")] == [stops, stops]
    assert written.notes == []


@pytest.mark.parametrize(
    ("stop", "actions"),
    [
        ("pool.drain()", ["shutdown", {"await": "10s"}]),
        ("pool.asCoroutineDispatcher().close()", ["shutdown"]),
    ],
)
def test_kotlins_ways_to_stop_a_pool(project, stop, actions):
    project.kotlin(
        "Job",
        f"""fun ExecutorService.drain() {{ shutdown(); awaitTermination(10, TimeUnit.SECONDS) }}
        @Component class Job {{
          private val pool = Executors.newFixedThreadPool(2)
          @PreDestroy fun stop() {{ {stop} }} }}""",
    )
    assert project.init().beans["job.pool"]["on-destroy"] == actions


@pytest.mark.parametrize(
    ("work", "interruptible"),
    [("fun work() { Thread.sleep(6000) }", False), ("suspend fun work() { delay(6000) }", None)],
)
def test_a_coroutine_is_cancelled_only_where_it_suspends(project, work, interruptible):
    project.kotlin(
        "Job",
        f"""@Component class Job {{
          private val scope = CoroutineScope(Dispatchers.IO)
          @PostConstruct fun start() {{ scope.launch {{ work() }} }}
          {work}
          @PreDestroy fun stop() {{ scope.cancel() }} }}""",
    )
    assert project.init().tasks["job.work"].get("interruptible") == interruptible


def test_a_wait_for_the_common_pool(project):
    project.job(
        "fixedDelay = 60000",
        f"""{WORK} @PostConstruct void start() {{ CompletableFuture.runAsync(this::work); }}
        @PreDestroy void stop() {{
            ForkJoinPool.commonPool().awaitQuiescence(20, TimeUnit.SECONDS); }}""",
    )
    assert project.init().tasks["job.stop"]["awaits"] == {"tasks": ["job.work"], "at-most": "20s"}


@pytest.mark.parametrize(
    "body",
    [
        "Thread.currentThread().join();",
        "new CountDownLatch(1).await();",
        "Thread.sleep(Long.MAX_VALUE);",
        'log.info("on {}", InetAddress.getLocalHost().getHostName());',
    ],
)
def test_a_runner_that_only_parks_or_greets_is_no_task(project, body):
    project.java(
        "Runner",
        f"""@Component class Runner implements CommandLineRunner {{
        void run(String... a) {{ {body} }} }}""",
    )
    assert project.init().tasks == {}


def test_a_lifecycle_that_does_not_start_by_itself_starts_no_work(project):
    project.java(
        "Worker",
        f"""@Component class Worker implements SmartLifecycle {{ {WORK}
        public boolean isAutoStartup() {{ return false; }}
        public void start() {{ new Thread(this::work).start(); }} }}""",
    )
    assert project.init().tasks["worker.work"]["submit"] == {"every": "unknown"}


def pool_owner(project, stop, head=""):
    project.java(
        "Worker",
        f"""{head} @Component class Worker {{ {WORK} volatile boolean on = true;
        ExecutorService pool = Executors.newFixedThreadPool(1);
        @PostConstruct void start() {{ pool.execute(() -> {{ while (on) work(); }}); }}
        @PreDestroy void stop() {{ {stop} }} }}""",
    )
    return project.init()


@pytest.mark.parametrize(
    ("stop", "heeded"), [(f"on = false; {DRAIN}", True), (f"{DRAIN} on = false;", False)]
)
def test_a_flag_that_is_set_after_the_wait_comes_too_late(project, stop, heeded):
    assert ("stop-flag" in pool_owner(project, stop).tasks["worker.work"]) == heeded


def test_the_waits_of_a_counted_loop_add_up(project):
    stop = "for (int i = 0; i < 20; i++) if (pool.awaitTermination(1, TimeUnit.SECONDS)) return;"
    assert pool_owner(project, stop).beans["worker.pool"]["on-destroy"] == [{"await": "20s"}]


@pytest.mark.parametrize(("boot", "package"), [("2.7.18", "jakarta"), ("4.0.0", "javax")])
def test_a_pre_destroy_that_this_boot_does_not_know_is_never_called(project, boot, package):
    pool_owner(project, DRAIN, f"import {package}.annotation.PreDestroy;")
    assert "on-destroy" in project.init().beans["worker.pool"]
    assert "on-destroy" not in project.init("--boot", boot).beans["worker.pool"]


def test_a_flag_in_an_inner_loop_does_not_tell_how_soon_the_run_ends(project):
    project.java(
        "Job",
        f"""@Component class Job {{ volatile boolean on = true;
        @Scheduled(fixedDelay = 60000) void run() {{ for (int i = 0; i < 2; i++) {{
            remote.load(); for (int k = 0; k < 6 && on; k++) Thread.sleep(500); }} }}
        {CLOSED} void stop() {{ on = false; }} }}""",
    )
    assert project.init().tasks["job.run"]["stop-flag"] == {"set-at": "context-closed"}


@pytest.mark.parametrize(
    ("members", "is_stopped"),
    [
        ("boolean on; void start() { on = true; }", True),
        ("boolean on; void start() { on = settings.isEnabled(); }", True),
        ("boolean on = true; void start() {}", True),
        ("boolean on; void start() {}", False),
        (
            "boolean on; void start() { on = true; } boolean isAutoStartup() { return false; }",
            False,
        ),
        (
            """boolean on; void start() { on = true; } boolean isAutoStartup() { return false; }
            @EventListener void elected(Elected event) { start(); }""",
            True,
        ),
        ("AtomicBoolean on = new AtomicBoolean(); void start() { on.set(true); }", True),
        ("AtomicBoolean on = new AtomicBoolean(); void start() {}", False),
    ],
)
def test_spring_stops_only_a_lifecycle_that_says_it_runs(project, members, is_stopped):
    read, clear = ("on.get()", "on.set(false)") if "Atomic" in members else ("on", "on = false")
    project.java(
        "Feed",
        f"""@Component class Feed implements SmartLifecycle {{ {members}
        boolean isRunning() {{ return {read}; }}
        void stop() {{ {clear}; Thread.sleep(900); }} }}""",
    )
    assert ("feed.stop" in project.init().tasks) == is_stopped


def test_a_filters_destroy_is_work_at_the_stop(project):
    body = "public void destroy() { Thread.sleep(900); }"
    project.java("Audit", f"@Component class Audit extends OncePerRequestFilter {{ {body} }}")
    assert project.init().tasks == {"audit.destroy": {"at-stop": {"destroy": "audit"}}}


@pytest.mark.parametrize(
    "code",
    [
        "@WebListener class Carts implements ServletContextListener { %s }",
        "class Carts { Object listener() { return new ServletContextListener() { %s }; } }",
    ],
)
@pytest.mark.parametrize(("body", "notes"), [("store.flush();", 1), ('log.info("bye");', 0)])
def test_a_servlet_listener_that_is_no_bean_is_a_doubt(project, code, body, notes):
    project.java("Carts", code % f"public void contextDestroyed(Event event) {{ {body} }}")
    assert len(project.init().noted("runs when the web server stops")) == notes


def test_a_static_limit_that_a_setter_overwrites(project):
    project.properties("drain.seconds=2")
    project.java(
        "Drain",
        """@Component class Drain { static long seconds = 60;
        ExecutorService pool = Executors.newFixedThreadPool(2);
        @Value("${drain.seconds}") void setSeconds(long given) { seconds = given; }
        @PostConstruct void begin() { pool.submit(() -> Thread.sleep(6000)); }
        @PreDestroy void end() {
            pool.shutdown(); pool.awaitTermination(seconds, TimeUnit.SECONDS); } }""",
    )
    assert project.init().beans["drain.pool"]["on-destroy"] == ["shutdown", {"await": "2s"}]


AWAITING = """ThreadPoolTaskExecutor e = new ThreadPoolTaskExecutor();
    e.setWaitForTasksToCompleteOnShutdown(true); e.setAwaitTerminationSeconds(20);"""


def mail_on(project, pools):
    project.java("Mail", f"@Component class Mail {{ @Async public {WORK} }}")
    project.java("Pools", pools)
    return project.init()


@pytest.mark.parametrize(
    ("head", "is_awaited"),
    [
        ("@Configuration", True),
        ("@Configuration(proxyBeanMethods = false)", False),
        ("@Component", False),
    ],
)
def test_only_a_full_configuration_gives_the_bean_for_a_call(project, head, is_awaited):
    written = mail_on(
        project,
        f"""{head} class Pools implements AsyncConfigurer {{
        @Bean ThreadPoolTaskExecutor pool() {{ {AWAITING} return e; }}
        public Executor getAsyncExecutor() {{ return pool(); }} }}""",
    )
    pool = written.beans[written.tasks["mail.work"]["executor"]]
    assert ("await-termination-period" in pool) == is_awaited


def test_the_executor_inside_a_spring_pool_does_not_wait(project):
    bean = f"@Bean Executor taskExecutor() {{ {AWAITING} return e.getThreadPoolExecutor(); }}"
    pool = mail_on(project, f"@Configuration class Pools {{ {bean} }}").beans["taskExecutor"]
    assert (pool["type"], pool["on-destroy"]) == ("ThreadPoolExecutor", ["inferred"])


def test_a_prototype_pool_is_a_doubt(project):
    bean = f'@Bean @Scope("prototype") Executor taskExecutor() {{ {AWAITING} return e; }}'
    written = mail_on(project, f"@Configuration class Pools {{ {bean} }}")
    assert written.noted("Spring never stops one") == ["Pools.java:1"]


def test_a_listener_of_the_close_with_a_condition_is_a_doubt(project):
    listens = '@EventListener(value = ContextClosedEvent.class, condition = "@flags.on")'
    project.java("Drain", f"@Component class Drain {{ {listens} {WORK} }}")
    assert project.init().noted("it has a condition") == ["Drain.java:1"]


def stops_of(project, members):
    project.java(
        "Drain",
        f"""@Component class Drain {{ ExecutorService pool = Executors.newFixedThreadPool(2); {WORK}
        @PostConstruct void begin() {{ pool.submit(this::work); }} {members} }}""",
    )
    return project.init().beans["drain.pool"].get("on-destroy")


AWAIT = "pool.awaitTermination(10, TimeUnit.SECONDS);"
DRAINED = ["shutdown", {"await": "10s"}]


@pytest.mark.parametrize(
    ("body", "stops"),
    [
        (f"if (!pool.isShutdown()) {{ {DRAIN} }}", DRAINED),
        (f"if (pool == null || pool.isShutdown()) return; {DRAIN}", DRAINED),
        (f"pool.shutdown(); if (pool.isShutdown()) {AWAIT}", DRAINED),
        (f"pool.shutdown(); if (pool.isTerminated() == false) {AWAIT}", DRAINED),
        (
            f"pool.shutdown(); if (pool.isTerminated() && pool.isShutdown()) return; {AWAIT}",
            DRAINED,
        ),
        (f"if (pool.isShutdown()) {{ {DRAIN} }}", []),
        (f"if (!pool.isShutdown()) return; {DRAIN}", []),
        (f"pool.shutdown(); if (!pool.isShutdown()) {AWAIT}", ["shutdown"]),
        (f"pool.shutdown(); if (pool.isShutdown()) return; {AWAIT}", ["shutdown"]),
        (f"pool.shutdown(); if (pool.isTerminated()) {AWAIT}", ["shutdown"]),
        (f"pool.shutdown(); Thread.currentThread().interrupt(); {AWAIT}", ["shutdown"]),
    ],
)
def test_an_await_counts_only_where_the_state_of_its_pool_lets_it_happen(project, body, stops):
    assert (stops_of(project, f"@PreDestroy void end() {{ {body} }}") or []) == stops


def test_a_pool_that_a_listener_has_shut_down_says_so_to_the_destroy_method(project):
    members = f"""{CLOSED} void refuse() {{ pool.shutdown(); }}
        @PreDestroy void end() {{ if (!pool.isShutdown()) {{ {DRAIN} }} }}"""
    assert stops_of(project, members) == ["shutdown"]
