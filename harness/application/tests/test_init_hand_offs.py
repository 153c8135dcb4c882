"""Work that one task hands to another thread, and whether it waits for that."""

import pytest

POOL = "ExecutorService pool = Executors.newFixedThreadPool(2);"
WORK = "void work() { Thread.sleep(6000); }"
EVERY_MINUTE = "@Scheduled(fixedDelay = 60000)"


def job(project, body, members=POOL):
    project.java(
        "Job", f"@Component class Job {{ {EVERY_MINUTE} void run() {{ {body} }} {members} {WORK} }}"
    )
    return project.init()


@pytest.mark.parametrize(
    ("body", "executor"),
    [
        ("pool.execute(this::work);", "job.pool"),
        ("Schedulers.boundedElastic().schedule(this::work);", "reactor"),
        ("Mono.fromRunnable(this::work).subscribeOn(Schedulers.parallel()).toFuture();", "reactor"),
        ("HttpClient.newHttpClient().sendAsync(a, b).thenRun(this::work);", "common-pool"),
        ("a.thenCombineAsync(b, (x, y) -> work());", "common-pool"),
        ("a.runAfterBothAsync(b, this::work, pool);", "job.pool"),
        ("new CompletableFuture<>().completeAsync(this::work);", "common-pool"),
        ("Executors.defaultThreadFactory().newThread(this::work).start();", "new-thread"),
        ("Flux.range(0, 3).buffer(Duration.ofSeconds(1)).subscribe(x -> work());", "reactor"),
    ],
)
def test_nobody_is_asked_how_long_a_mere_hand_over_takes(project, body, executor):
    tasks = job(
        project, body.replace("HttpClient.newHttpClient()", "http"), f"{POOL} HttpClient http;"
    ).tasks
    assert tasks["job.run"] == {
        "fixed-delay": "1m",
        "takes": "0s",
        "hands-off": [{"task": "job.work", "at": "start"}],
    }
    assert tasks["job.work"] == {"handed-off": True, "executor": executor}


@pytest.mark.parametrize(
    ("wait", "keys"),
    [
        ("future.get();", {"waits": True}),
        ("future.get(2, TimeUnit.SECONDS);", {"waits": True, "waits-at-most": "2s"}),
        ("future.orTimeout(1, TimeUnit.MINUTES).join();", {"waits": True, "waits-at-most": "1m"}),
        ("if (!future.isDone()) future.join();", {"waits": True}),
        ("if (System.getenv().isEmpty()) future.join();", {}),
    ],
)
def test_a_wait_counts_as_far_as_it_is_certain(project, wait, keys):
    tasks = job(project, f"var future = CompletableFuture.runAsync(this::work); {wait}").tasks
    assert tasks["job.run"]["hands-off"] == [{"task": "job.work", "at": "start"} | keys]


@pytest.mark.parametrize(("takes", "code"), [("2s", 0), ("6s", 1)])
def test_a_caller_that_gives_up_does_not_protect_the_work(gracesim, write, takes, code):
    scenario = write(f"""
        spring: {{boot: "3.5"}}
        platform: {{kind: kubernetes, grace: 30s}}
        tasks:
          job: {{fixed-delay: 1m, takes: 1s,
                 hands-off: {{task: part, at: start, waits: true, waits-at-most: 3s}}}}
          part: {{handed-off: true, executor: common-pool, takes: {takes}}}
        expect: {{tasks: {{part: completed}}}}
        """)
    gracesim("run", scenario, "--at", "500ms", code=code)


@pytest.mark.parametrize(
    ("handler", "waits"),
    [
        ("CompletableFuture<Void> get() { return CompletableFuture.runAsync(this::work); }", True),
        (
            "DeferredResult<String> get() { var result = new DeferredResult<String>();"
            'CompletableFuture.runAsync(() -> { work(); result.setResult(""); }); return result; }',
            True,
        ),
        ("void get() { CompletableFuture.runAsync(this::work); }", None),
    ],
)
def test_a_request_lasts_until_its_answer_is_complete(project, handler, waits):
    project.java(
        "Api",
        "import org.springframework.web.bind.annotation.*;"
        f"@RestController class Api {{ @GetMapping {handler} {WORK} }}",
    )
    [hand_off] = project.init().tasks["http.requests"]["hands-off"]
    assert hand_off.get("waits") == waits


def test_a_thread_subclass_that_is_seen_to_start_is_a_task_and_no_doubt(project):
    project.java(
        "Poller",
        f"class Poller extends Thread {{ public void run() {{ while (true) work(); }} {WORK} }}",
    )
    written = job(project, "", "@PostConstruct void start() { new Poller().start(); }")
    assert (written.tasks["poller.work"]["loop"], written.notes) == (True, [])


@pytest.mark.parametrize(
    ("start", "keys"),
    [
        ('fixedRateTimer("t", period = 60_000) { work() }', {"fixed-rate": "1m"}),
        ('timer("t", true, 1000, 5000) { work() }', {"fixed-delay": "5s", "initial-delay": "1s"}),
        ("Timer().schedule(1000) { work() }", {"once": "1s"}),
        ("scope.future { work() }", {"executor": "coroutines"}),
        ("flow { emit(1) }.onEach { work() }.launchIn(scope)", {"executor": "coroutines"}),
        ("scope.later { work() }", {"executor": "coroutines", "submit": {"at": "0s"}}),
    ],
)
def test_kotlins_own_ways_to_start_work(project, start, keys):
    project.kotlin(
        "Job",
        f"""fun CoroutineScope.later(block: () -> Unit) = launch {{ block() }}
        @Component class Job {{
          val scope = CoroutineScope(Dispatchers.IO)
          @PostConstruct fun start() {{ {start} }}
          fun work() {{ Thread.sleep(6000) }} }}""",
    )
    assert project.init().tasks["job.work"].items() >= keys.items()


@pytest.mark.parametrize(
    ("body", "executor"),
    [
        ("Completable.fromAction(this::work).subscribeOn(io).subscribe();", "reactor"),
        ("blobs.delete().doOnSuccess(gone -> work()).subscribe();", "reactor"),
        ("s3.getObject(key).thenAccept(object -> work());", "common-pool"),
    ],
)
def test_pipelines_and_futures_of_other_libraries(project, body, executor):
    written = job(project, body, "@Autowired Blobs blobs; @Autowired S3AsyncClient s3;")
    assert written.tasks["job.work"]["executor"] == executor


def test_a_library_that_may_run_a_lambda_on_its_own_thread_is_a_doubt(project):
    assert job(project, "cn.hutool.core.thread.ThreadUtil.execAsync(this::work);").noted(
        "job.work is left out"
    )


def test_a_wait_for_the_first_of_several_protects_none(project):
    body = "CompletableFuture.anyOf(CompletableFuture.runAsync(this::work), other).join();"
    assert "waits" not in job(project, body).tasks["job.run"]["hands-off"][0]


def test_the_last_hand_off_of_a_loop_comes_at_the_end(project):
    body = "for (int i = 0; i < 3; i++) { remote.load(); pool.execute(this::work); }"
    assert job(project, body).tasks["job.run"]["hands-off"] == [
        {"task": "job.work", "at": "end"},
        {"task": "job.work", "at": "unknown", "count": 2},
    ]


def test_no_stop_falls_inside_a_mere_hand_over(project, gracesim):
    drain = "@PreDestroy void stop() { pool.shutdown(); pool.awaitTermination(20, SECONDS); }"
    job(project, "pool.execute(this::work);", f"{POOL} {drain}")
    project.save("--boot", "2.7.18")
    project.edit("takes: unknown", "takes: 6s")
    assert "PASS" in gracesim("sweep", project.scenario, "--grace", "30s").stdout


@pytest.mark.parametrize("pool", ["ThreadUtil", "new NioEventLoopGroup()"])
def test_work_for_another_librarys_threads_is_a_doubt(project, pool):
    start = f"@PostConstruct void begin() {{ {pool}.execute(this::work); }}"
    assert job(project, "", start).noted("job.work is left out: the pool of") == ["Job.java:1"]


@pytest.mark.parametrize(("context", "escapes"), [("Dispatchers.IO", False), ("Job()", True)])
def test_a_coroutine_with_a_job_of_its_own_outlives_its_scope(project, context, escapes):
    project.kotlin(
        "Sync",
        f"""@Component class Sync {{ fun work() {{ Thread.sleep(6000) }}
        {EVERY_MINUTE} fun run() = runBlocking {{ launch({context}) {{ work() }} }} }}""",
    )
    assert ("sync.work" in project.init().tasks) == escapes
