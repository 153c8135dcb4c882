"""Quartz's jobs become tasks on its scheduler, one for each trigger."""

import pytest

QUARTZ = "import org.quartz.*; import org.springframework.scheduling.quartz.*;"
DETAIL = """@Bean JobDetail detail() {
    return JobBuilder.newJob(Tidy.class).withIdentity("tidy").storeDurably().build(); }"""
ON_QUARTZ = {"executor": "quartzScheduler"}
AT_ANY_TIME = {"submit": {"every": "unknown"}}
STATED = ("--set", "waive.assumed-platform=a test")
HOURLY = "TriggerBuilder.newTrigger().withSchedule(SimpleScheduleBuilder.repeatHourlyForever())"


def job(project, members="", head="", body=""):
    project.java(
        "Tidy",
        f"{QUARTZ} {head} class Tidy implements Job {{ {members}"
        f" public void execute(JobExecutionContext c) {{ {body} }} }}",
    )


def configure(project, members, head=""):
    project.java("Jobs", f"{QUARTZ} {head} @Configuration class Jobs {{ {members} }}")


def trigger(steps):
    return f"@Bean Trigger trigger() {{ return TriggerBuilder.newTrigger(){steps}.build(); }}"


def scheduled(schedule):
    return f'.forJob("tidy").withSchedule({schedule})'


def tidy(project):
    written = project.init()
    assert written.notes == []
    return written.tasks["tidy.execute"]


@pytest.mark.parametrize(
    ("steps", "keys"),
    [
        (scheduled("SimpleScheduleBuilder.repeatSecondlyForever(30)"), {"fixed-rate": "30s"}),
        (
            scheduled("simpleSchedule().withIntervalInHours(2).repeatForever()"),
            {"fixed-rate": "2h"},
        ),
        (scheduled("simpleSchedule().withIntervalInHours(2)"), {"once": "0s"}),
        (
            scheduled("calendarIntervalSchedule().withIntervalInDays(1)"),
            {"fixed-rate": "1d"},
        ),
        (
            ".startAt(DateBuilder.futureDate(5, IntervalUnit.MINUTE))"
            + scheduled("repeatMinutelyForever()"),
            {"fixed-rate": "1m", "initial-delay": "5m"},
        ),
        (
            scheduled('cronSchedule("0 0 3 ? * 2").inTimeZone(TimeZone.getTimeZone("Asia/Tokyo"))'),
            {"cron": "0 0 3 ? * 2", "zone": "Asia/Tokyo"},
        ),
        (scheduled("CronScheduleBuilder.dailyAtHourAndMinute(4, 30)"), {"cron": "0 30 4 ? * *"}),
        (scheduled("cronSchedule(settings.read())"), AT_ANY_TIME),
        (scheduled("CronScheduleBuilder.weeklyOnDayAndHourAndMinute(2, 4, 0)"), AT_ANY_TIME),
        (".forJob(detail())", {"once": "0s"}),
    ],
)
def test_triggers(project, steps, keys):
    job(project)
    configure(project, DETAIL + trigger(steps))
    assert tidy(project) == keys | ON_QUARTZ


def test_factory_beans_are_paired_by_name(project):
    job(project, head="@DisallowConcurrentExecution")
    project.java(
        "Mail", f"{QUARTZ} class Mail extends QuartzJobBean {{ void executeInternal(C c) {{}} }}"
    )
    detail = """@Bean JobDetailFactoryBean %s() {
        var d = new JobDetailFactoryBean(); d.setJobClass(%s.class); return d; }"""
    configure(
        project,
        detail % ("first", "Tidy")
        + detail % ("second", "Mail")
        + """@Bean SimpleTriggerFactoryBean often(@Qualifier("second") JobDetail d) {
            var t = new SimpleTriggerFactoryBean(); t.setJobDetail(d); t.setRepeatInterval(5000);
            return t; }
        @Bean CronTriggerFactoryBean nightly(JobDetail first) {
            var t = new CronTriggerFactoryBean(); t.setJobDetail(first);
            t.setCronExpression("0 0 1 * * ?"); return t; }""",
    )
    assert project.init().tasks == {
        "mail.executeInternal": {"fixed-rate": "5s"} | ON_QUARTZ,
        "tidy.execute": {"cron": "0 0 1 * * ?", "disallow-concurrent-execution": True} | ON_QUARTZ,
    }


def test_a_method_as_a_job(project):
    project.java("Mail", "@Service class Mail { void send() {} }")
    configure(
        project,
        """@Bean MethodInvokingJobDetailFactoryBean detail(Mail mail) {
            var d = new MethodInvokingJobDetailFactoryBean();
            d.setTargetObject(mail); d.setTargetMethod("send"); return d; }"""
        + trigger(".forJob(detail(null).getObject()).withSchedule(repeatHourlyForever())"),
    )
    assert project.init().tasks == {"mail.send": {"fixed-rate": "1h"} | ON_QUARTZ}


def test_kotlin(project):
    project.kotlin(
        "Jobs",
        """import org.quartz.*
        class Tidy : Job { override fun execute(context: JobExecutionContext) {} }
        @Configuration class Jobs {
            @Bean fun detail() = JobBuilder.newJob(Tidy::class.java).build()
            @Bean fun trigger(detail: JobDetail): Trigger = HOURLY.forJob(detail).build() }
        """.replace("HOURLY", HOURLY),
    )
    assert tidy(project) == {"fixed-rate": "1h"} | ON_QUARTZ


@pytest.mark.parametrize(
    ("head", "made", "store", "keys"),
    [
        ("@PostConstruct", HOURLY, "memory", {"fixed-rate": "1h"}),
        ("", "newTrigger().startNow()", "memory", AT_ANY_TIME),
        ("", "newTrigger().startAt(futureDate(1, IntervalUnit.HOUR))", "jdbc", AT_ANY_TIME),
        (
            "",
            "newTrigger().startAt(Date.from(Instant.now().plusSeconds(90)))",
            "memory",
            {"once": "1m30s"},
        ),
    ],
)
def test_jobs_that_code_schedules(project, head, made, store, keys):
    job(project)
    project.properties(f"spring.quartz.job-store-type={store}")
    configure(
        project,
        f"""@Autowired Scheduler scheduler; {head} void plan() {{
            scheduler.scheduleJob(newJob(Tidy.class).build(), {made}.build()); }}""",
    )
    assert tidy(project) == keys | ON_QUARTZ


def test_a_job_without_a_trigger_in_the_sources_may_run_at_any_time(project):
    job(project)
    assert tidy(project) == AT_ANY_TIME | ON_QUARTZ


def test_one_task_stands_for_all_the_triggers_that_cannot_be_told(project):
    job(project)
    plan = "s.scheduleJob(newJob(Tidy.class).build(), given);"
    configure(project, f"Scheduler s; void plan(Trigger given) {{ {plan} {plan} }}")
    assert list(project.init().tasks) == ["tidy.execute"]


def test_a_job_of_another_profile_is_left_out(project):
    job(project)
    configure(project, DETAIL + trigger(".forJob(detail())"), head='@Profile("nightly")')
    written = project.init()
    assert (written.tasks, written.notes) == ({}, [])


@pytest.mark.parametrize(
    ("members", "name", "keys"),
    [
        (
            """@Bean SchedulerFactoryBean own() { var p = new Properties();
            p.put("org.quartz.threadPool.threadCount", "3");
            var f = new SchedulerFactoryBean(); f.setQuartzProperties(p); return f; }""",
            "own",
            {"own-factory": True, "thread-count": 3},
        ),
        (
            """@Bean SchedulerFactoryBeanCustomizer waits() {
            return f -> f.setWaitForJobsToCompleteOnShutdown(true); }""",
            "quartzScheduler",
            {"wait-for-jobs-to-complete-on-shutdown": True},
        ),
    ],
)
def test_the_schedulers_settings(project, members, name, keys):
    job(project)
    configure(project, members)
    assert project.init().beans == {name: {"type": "scheduler", "library": "quartz"} | keys}


def test_a_scheduler_that_spring_does_not_know_is_a_doubt(project):
    job(project)
    configure(project, "void go() { StdSchedulerFactory.getDefaultScheduler().start(); }")
    assert project.init().noted("Spring does not stop") == ["Jobs.java:1"]


def test_jobs_that_quartz_interrupts_are_a_doubt(project):
    job(project, "InterruptableJob self;")
    project.properties(
        "spring.quartz.properties.org.quartz.scheduler.interruptJobsOnShutdownWithWait=true"
    )
    assert project.init().noted("calls interrupt()") == ["application.properties:1"]


def verdict(project, code):
    project.save()
    project.edit("takes: unknown", "takes: 10s")
    return project.gracesim("run", project.scenario, "--at", "1s", *STATED, code=code).stdout


@pytest.mark.parametrize(("injects", "code"), [("", 0), ("@Autowired Scheduler scheduler;", 1)])
def test_a_scheduler_that_is_injected_early_outlives_what_its_jobs_use(project, injects, code):
    project.properties("spring.quartz.wait-for-jobs-to-complete-on-shutdown=true")
    job(project, "@Autowired Store store;", body="store.write();")
    configure(project, injects + DETAIL + trigger(scheduled("repeatHourlyForever()")))
    project.java(
        "Store",
        """@Component class Store { volatile boolean closed;
        void write() { if (closed) throw new IllegalStateException(); }
        @PreDestroy void close() { closed = true; } }""",
    )
    assert ("failed" in verdict(project, code)) == bool(code)


def test_code_that_shuts_the_scheduler_down_waits_for_its_jobs(project):
    job(project)
    stop = "@Autowired Scheduler s; @PreDestroy void stop() { s.shutdown(true); }"
    configure(project, stop + DETAIL + trigger(scheduled("repeatHourlyForever()")))
    assert "completed" in verdict(project, 0)
