"""Spring Batch's jobs are tasks, or part of the tasks that launch them."""

import pytest

BATCH = "import org.springframework.batch.core.*;"
JOB = """@Bean Job %s(JobRepository r, Step step) {
    return new JobBuilder("%s", r).start(step).build(); }"""
RECORDED = {"library": "batch", "uses": ["dataSource"]}
OFF = "spring.batch.job.enabled=false"
LAUNCH = (
    f"{BATCH} "
    """@Component class Launch { @Autowired JobLauncher launcher; @Autowired Job ledger;
    @Scheduled(fixedDelay = 1000) void go() { launcher.run(ledger, new JobParameters()); } }"""
)


def configure(project, members="", head=""):
    jobs = JOB % ("ledger", "ledger")
    project.java("Jobs", f"{BATCH} @Configuration {head} class Jobs {{ {jobs} {members} }}")


def on_boot(project, version):
    project.file("pom.xml", (project.folder / "pom.xml").read_text().replace("3.5.6", version))


def test_nothing_waits_for_a_job_on_boots_runner(project):
    configure(project)
    written = project.init()
    assert (written.tasks, written.notes) == ({"jobs.ledger": {"at-start": True} | RECORDED}, [])
    project.save()
    project.edit("takes: unknown", "takes: 10s")
    report = project.gracesim("run", project.scenario, "--at", "1s", code=1).stdout
    assert "left STARTED" in " ".join(report.split())


@pytest.mark.parametrize(
    ("boot", "head", "properties", "names"),
    [
        ("3.5.6", "", OFF, []),
        ("3.5.6", "", "spring.batch.job.name=audit", ["jobs.audit"]),
        ("3.5.6", "@EnableBatchProcessing", "", []),
        ("2.7.18", "@EnableBatchProcessing", "", ["jobs.ledger", "jobs.audit"]),
    ],
)
def test_which_jobs_boot_runs(project, boot, head, properties, names):
    on_boot(project, boot)
    configure(project, JOB % ("audit", "audit"), head)
    project.properties(properties)
    assert list(project.init().tasks) == names


def test_boot_4_keeps_no_executions_without_its_jdbc_starter(project):
    on_boot(project, "4.0.0")
    configure(project)
    assert project.init().tasks == {"jobs.ledger": {"at-start": True}}


def test_a_job_is_part_of_the_task_that_launches_it(project):
    configure(
        project,
        '@Bean Step step(Writer w) { return new StepBuilder("s").chunk(9).writer(w).build(); }',
    )
    project.java(
        "Writer",
        """@Component class Writer implements ItemWriter<String> { @Autowired RedisTemplate redis;
        public void write(Chunk<String> items) { redis.delete("a"); } }""",
    )
    project.java("Launch", LAUNCH)
    project.properties(OFF)
    [(name, task)] = project.init().tasks.items()
    assert (name, task["library"]) == ("launch.go", "batch")
    assert task["uses"] == ["dataSource", "redisConnectionFactory"]


def test_a_launcher_with_a_pool_hands_the_job_off(project):
    configure(
        project,
        """@Bean JobLauncher launcher() { var l = new TaskExecutorJobLauncher();
        l.setTaskExecutor(new SimpleAsyncTaskExecutor()); return l; }""",
    )
    project.java("Launch", LAUNCH)
    project.properties(OFF)
    written = project.init()
    assert [each["task"] for each in written.tasks["launch.go"]["hands-off"]] == ["jobs.ledger"]
    job = written.tasks["jobs.ledger"]
    assert job.pop("executor") in written.beans
    assert job == {"handed-off": True} | RECORDED


@pytest.mark.parametrize(
    ("tasklet", "name"),
    [
        ("new Export()", "export.execute"),
        ("(c, k) -> { books.close(); return RepeatStatus.FINISHED; }", "books.close"),
        ("(c, k) -> { Thread.sleep(5); return RepeatStatus.FINISHED; }", "jobs.ledger"),
    ],
)
def test_a_job_of_one_tasklet_is_named_after_what_does_its_work(project, tasklet, name):
    step = f'new StepBuilder("s").tasklet({tasklet}, tx).build()'
    configure(project, f"@Bean Step step(Books books) {{ return {step}; }}")
    project.java("Books", "@Service class Books { void close() { Thread.sleep(5); } }")
    project.java("Export", "class Export implements Tasklet { Object execute(C c, K k) {} }")
    assert list(project.init().tasks) == [name]


def test_a_job_in_kotlin_needs_no_declared_type(project):
    project.kotlin(
        "Jobs",
        """import org.springframework.batch.core.job.builder.JobBuilder
        @Configuration class Jobs {
            @Bean fun ledger(r: JobRepository, s: Step) = JobBuilder("a", r).start(s).build() }""",
    )
    assert list(project.init().tasks) == ["jobs.ledger"]


def test_a_job_that_is_no_bean_still_marks_its_launcher(project):
    project.java("Launch", LAUNCH)
    assert project.init().tasks == {"launch.go": {"fixed-delay": "1s"} | RECORDED}
