"""Which classes are beans, under profiles and conditions."""

import pytest

PROPERTIES = "jobs.enabled=true\njobs.syncMode=Fast\njobs.off=false\njobs.empty=\n"


@pytest.mark.parametrize(
    ("condition", "active"),
    [
        ('@Profile("server:eidc")', True),
        ('@Profile("!server:eidc")', False),
        ('@Profile({"dev", "read-only"})', True),
        ('@Profile("server:eidc & imports")', False),
        ('@Profile("!" + Job.DEV)', True),
        ('@ConditionalOnProperty("jobs.enabled")', True),
        ('@ConditionalOnProperty("jobs.off")', False),
        ('@ConditionalOnProperty("jobs.empty")', True),
        ('@ConditionalOnProperty(name = "jobs.empty", havingValue = "true")', False),
        ('@ConditionalOnProperty(name = "jobs.enabeld")', False),
        ('@ConditionalOnProperty(name = "jobs.none", matchIfMissing = true)', True),
        ('@ConditionalOnProperty(prefix = "jobs", name = "sync-mode", havingValue = "fast")', True),
        ('@ConditionalOnProperty(prefix = "jobs.", name = {"enabled", "off"})', False),
        ('@ConditionalOnBooleanProperty(name = "jobs.off", havingValue = false)', True),
        ('@ConditionalOnExpression("${jobs.enabled} and !${jobs.off:true}")', True),
        ("@ConditionalOnExpression(\"'${jobs.sync-mode}' == 'slow'\")", False),
        ("@ConditionalOnThreading(Threading.VIRTUAL)", False),
        ("@ConditionalOnBean(Main.class)", True),
        ("@ConditionalOnMissingBean(Main.class)", False),
        ("@OnlyInDev", False),
    ],
)
def test_condition(project, condition, active):
    project.properties(PROPERTIES)
    project.java("OnlyInDev", '@Profile("dev") @interface OnlyInDev {}')
    project.job("fixedRate = 1000", 'static final String DEV = "dev";', head=condition)
    written = project.init("--profiles", "server:eidc,read-only")
    assert list(written.tasks) == ["job.run"] * active
    assert ("# job.run:" in written.text) != active
    assert written.notes == []


def test_a_condition_that_cannot_be_told_keeps_the_task(project):
    project.job("fixedRate = 1000", head="@Conditional(OnLeader.class)")
    written = project.init()
    assert list(written.tasks) == ["job.run"]
    assert written.noted("taken to hold") == ["Job.java:1"]


def test_a_condition_on_a_scheduled_method_does_nothing(project):
    project.java(
        "Job",
        '@Service class Job { @ConditionalOnProperty("x") @Scheduled(fixedRate=1) void run() {} }',
    )
    assert list(project.init().tasks) == ["job.run"]


def test_profiles_come_from_the_configuration_and_its_groups(project):
    project.properties(
        "spring.profiles: {active: prod, group: {prod: [exports]}}", "config/application.yml"
    )
    project.job("fixedRate = 1000", head='@Profile("exports")')
    assert list(project.init().tasks) == ["job.run"]
    assert project.init("--profiles", "dev").tasks == {}


def test_one_class_is_a_task_for_each_bean_that_builds_it(project):
    project.java(
        "Feed", "class Feed implements Source { @Scheduled(fixedRate = 1) void pull() {} }"
    )
    project.configuration("""
        @Bean Source news() { return new Feed("news"); }
        @Bean(name = {"sport", "games"}) Source other() { var feed = new Feed(); return feed; }
        @Bean Source viaHelper() { return make(); }
        @Bean Feed declared(Factory factory) { return factory.create(); }
        @Bean Source inside() { return new Cached(new Feed()); }
        @Bean @Profile("dev") Source debug() { return new Feed(); }
        private Source make() { return new Feed(); }""")
    written = project.init()
    assert list(written.tasks) == ["news.pull", "sport.pull", "viaHelper.pull", "declared.pull"]
    assert "# debug.pull:" in written.text


def test_a_factory_is_as_active_as_its_configuration(project):
    project.java("Feed", "class Feed { @Scheduled(fixedRate = 1) void pull() {} }")
    project.java(
        "Feeds",
        '@Configuration @Profile("a") class Feeds { @Bean Feed feed() { return new Feed(); } }',
    )
    assert project.init().tasks == {}
    assert list(project.init("--profiles", "a").tasks) == ["feed.pull"]


def test_a_factory_replaces_the_scanned_bean_of_its_name(project):
    project.job("fixedRate = 1000")
    project.configuration("@Bean Job job() { return new Job(); }")
    assert list(project.init().tasks) == ["job.run"]


def test_a_class_that_nothing_makes_a_bean_of_is_listed(project):
    project.java("Feed", "class Feed {\n@Scheduled(fixedRate = 1) void pull() {} }")
    written = project.init()
    assert written.tasks == {}
    assert written.noted("feed.pull") == ["Feed.java:2"]


def test_schedules_are_inherited_but_not_by_an_override(project):
    project.java("Base", "abstract class Base { @Scheduled(fixedRate = 1) void execute() {} }")
    project.java("Middle", "abstract class Middle extends Base {}")
    project.java("Orders", '@Service("orderJob") class Orders extends Middle {}')
    project.java("URLs", "@Service class URLs extends Base {}")
    project.java("Quiet", "@Service class Quiet extends Base { @Override void execute() {} }")
    assert sorted(project.init().tasks) == ["URLs.execute", "orderJob.execute"]


def test_outside_the_scan_a_class_must_be_imported_or_registered(project):
    for name in ("Stray", "Imported", "Registered"):
        code = f"@Configuration class {name} {{ @Scheduled(fixedRate = 1) void run() {{}} }}"
        project.java(name, code, package="com.acmeother")
    project.java("Extra", "@Configuration @Import(Imported.class) class Extra {}")
    project.properties(
        "com.acmeother.Registered\n",
        "META-INF/spring/org.springframework.boot.autoconfigure.AutoConfiguration.imports",
    )
    written = project.init()
    assert list(written.tasks) == ["imported.run", "registered.run"]
    assert "outside the component scan" in written.text


def test_scheduling_enabled_under_another_profile_runs_nothing(project):
    project.java("Main", "@SpringBootApplication class Main {}")
    project.java("Timers", '@Configuration @EnableScheduling @Profile("prod") class Timers {}')
    project.job("fixedRate = 1000")
    written = project.init()
    assert (written.tasks, written.noted("scheduling-not-enabled")) == ({}, ["Job.java:2"])
    assert project.init("--profiles", "prod").notes == []


def test_without_any_enabler_the_tasks_are_kept_with_a_note(project):
    project.java("Main", "/* @EnableScheduling */ @SpringBootApplication class Main {}")
    project.job("fixedRate = 1000", "@Async public void send() {}")
    written = project.init()
    assert list(written.tasks) == ["job.run", "job.send"]
    assert [note["rule"] for note in written.notes] == [
        "scheduling-not-enabled",
        "async-not-enabled",
    ]
