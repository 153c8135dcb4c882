"""What init must not complain of."""

import pytest


@pytest.mark.parametrize(
    ("random", "delay"),
    [("int(${jitter})", "4.5s"), ("long[1000,3000]", "2s"), ("int(2000, 4000)", "3s")],
)
def test_a_random_number_stands_at_the_middle_of_its_range(project, random, delay):
    project.properties("jitter=9000")
    project.job(f'fixedDelay = 60000, initialDelayString = "${{random.{random}}}"')
    written = project.init()
    assert (written.tasks["job.run"]["initial-delay"], written.notes) == (delay, [])


def test_a_lock_that_nothing_enables_is_no_doubt(project):
    project.job("fixedDelay = 1000")
    project.java(
        "Locked",
        '@Component class Locked { @Scheduled(fixedDelay = 1) @SchedulerLock(name = "a") '
        "void run() {} }",
    )
    written = project.init()
    assert (written.notes, "lock" in written.tasks["locked.run"]) == ([], False)


@pytest.mark.parametrize(("member", "notes"), [("", 0), ("@PreDestroy void drain() {}", 1)])
def test_a_controller_that_may_not_exist_is_a_doubt_only_if_it_acts_in_the_stop(
    project, member, notes
):
    project.java(
        "Debug",
        '@RestController @ConditionalOnExpression("${DEBUG}") class Debug {'
        f'@GetMapping String get() {{ return ""; }} {member} }}',
    )
    assert len(project.init().noted("is taken to hold")) == notes


def test_a_costly_method_keeps_its_hand_off_for_every_caller(project):
    project.java(
        "Index",
        "@Service class Index { ExecutorService pool = Executors.newCachedThreadPool();"
        f"Client client; void update() {{ {'client.send(1 + 2, 3 + 4);' * 200}"
        "for (int i = 0; i < 3; i++) pool.execute(() -> commit()); }"
        "void commit() { client.commit(); } }",
    )
    callers = [f"@Scheduled(fixedDelay = 1) void run{n}() {{ index.update(); }}" for n in range(20)]
    project.java("Jobs", f"@Component class Jobs {{ @Autowired Index index; {' '.join(callers)} }}")
    tasks = project.init().tasks
    handed = [{"task": "index.commit", "at": "end", "count": 3}]
    assert [tasks[f"jobs.run{n}"]["hands-off"] for n in range(20)] == [handed] * 20


def test_values_that_no_file_holds_are_asked_for_in_one_note(project):
    project.job('cron = "${NIGHTLY}"', '@Scheduled(fixedRateString = "${RATE}") void poll() {}')
    project.java(
        "Mail",
        '@Component @ConditionalOnExpression("${MAIL}") class Mail {'
        '@Scheduled(cron = "${NIGHTLY}") void send() {} }',
    )
    [note] = project.init().notes
    assert note["message"] == (
        "job.run, job.poll, mail.send are left out, and a condition or setting is assumed: "
        "these files hold no value for NIGHTLY, RATE, MAIL; state each under spring.properties"
    )


def test_the_calls_of_one_unknown_runner_share_a_note(project):
    calls = [f'void {name}() {{ Jobs.runAsync("a", () -> db.{name}()); }}' for name in "ab"]
    project.java("Admin", f"@Service class Admin {{ Db db; {' '.join(calls)} }}")
    [note] = project.init().notes
    assert note["message"] == (
        "admin.a, admin.b are left out: the pool of Jobs.runAsync() cannot be told"
    )


@pytest.mark.parametrize(("use", "notes"), [("this.kept = feed;", 1), ("feed.run();", 0)])
def test_a_thread_in_a_lambda_that_nothing_is_seen_to_run_is_noted(project, use, notes):
    project.java(
        "Zip",
        "@Service class Zip { Db db; Runnable kept; void open() {"
        f"Runnable feed = () -> {{ new Thread(() -> db.copy()).start(); }}; {use} }} }}",
    )
    assert len(project.init().noted("a lambda that was not followed")) == notes


def test_one_condition_in_many_places_is_one_note(project):
    for name, condition in {"A": "Single", "B": "Single", "C": "Single", "D": "Other"}.items():
        head = f"@Component @Conditional({condition}.class)"
        project.java(name, f"{head} class {name} {{ @Scheduled(fixedRate = 1) void run() {{}} }}")
    single, other = (note["message"] for note in project.init().notes)
    assert single.endswith("it is decided at run time, here and in 2 more places")
    assert other.startswith("@Conditional(Other.class) on D")


def test_spel_may_name_the_bean_of_a_class_of_properties(project):
    project.properties("night-jobs.cron=0 0 3 * * *")
    project.java("Jobs", '@ConfigurationProperties("night-jobs") record Jobs(String cron) {}')
    project.job("""cron = "#{@'night-jobs-com.acme.Jobs'.cron()}\"""")
    written = project.init()
    assert (written.tasks["job.run"]["cron"], written.notes) == ("0 0 3 * * *", [])


def test_listeners_of_one_unread_factory_share_a_note(project):
    for name in "AB":
        listener = '@KafkaListener(topics = "t", containerFactory = "house") void on() {}'
        project.java(name, f"@Component class {name} {{ {listener} }}")
    assert project.init().noted("factory house is not in these sources") == ["A.java:1"]
