"""Triggers as people write them: constants, arithmetic, placeholders and SpEL."""

import pytest

TIMES = """public final class Times {
    public static final long SECOND = 1_000L, MINUTE = 60*SECOND;
    public static final long HOUR = MINUTE * 60;
    public static final String KEY = "sync" + ".cron";
    public interface Daily { String NOON = "0 0 " + 12 + " * * *"; }
    static final long EGG = HEN + 1, HEN = EGG + 1;
}"""
IMPORTS = """import com.acme.time.Times; import static com.acme.time.Times.HOUR;
import static java.util.concurrent.TimeUnit.MINUTES;""".replace("\n", " ")


@pytest.mark.parametrize(
    ("schedule", "keys"),
    [
        ("fixedDelay = 5000", {"fixed-delay": "5s"}),
        ("fixedRate=1000*60*(2+3)", {"fixed-rate": "5m"}),
        ("fixedRate = 0x10L", {"fixed-rate": "16ms"}),
        ("fixedDelay = Times.MINUTE * 2", {"fixed-delay": "2m"}),
        ("fixedDelay = com.acme.time.Times.HOUR / 2", {"fixed-delay": "30m"}),
        ("fixedDelay = HOUR, initialDelay = -1", {"fixed-delay": "1h"}),
        ("fixedDelay = 30L * 24 * 3600 * 1000", {"fixed-delay": "30d"}),
        (
            "initialDelay = 3, fixedDelay = 30, timeUnit = TimeUnit.MINUTES",
            {"fixed-delay": "30m", "initial-delay": "3m"},
        ),
        ('fixedRateString = "7", timeUnit = MINUTES', {"fixed-rate": "7m"}),
        ('fixedRateString = "PT1H", timeUnit = MINUTES', {"fixed-rate": "1h"}),
        ('fixedDelayString = "${sync.delay}"', {"fixed-delay": "45s"}),
        ('fixedDelayString = "${other:${sync.delay}}"', {"fixed-delay": "45s"}),
        ('fixedDelayString = "#{${sync.minutes} * 60 * 1000}"', {"fixed-delay": "2m"}),
        (
            'fixedDelayString = "#{T(java.util.concurrent.TimeUnit).HOURS.toMillis(2)}"',
            {"fixed-delay": "2h"},
        ),
        (
            "fixedRateString = \"#{environment.acceptsProfiles('dev') ? 1000 : 9000}\"",
            {"fixed-rate": "9s"},
        ),
        ('fixedRateString = "#{@syncProperties.pause.toMillis()}"', {"fixed-rate": "3s"}),
        ('fixedRateString = "#{@pause}"', {"fixed-rate": "4s"}),
        ("initialDelay = 15_000", {"once": "15s"}),
        ("cron = Times.Daily.NOON", {"cron": "0 0 12 * * *"}),
        ('cron = "${" + Times.KEY + "}"', {"cron": "0 15 3 * * *"}),
        (
            'cron = "${sync.cron.other:0 0 0 * * ?}", zone = "${sync.zone:Europe/London}"',
            {"cron": "0 0 0 * * ?", "zone": "Europe/London"},
        ),
    ],
)
def test_trigger(project, schedule, keys):
    project.java("Times", TIMES, package="com.acme.time")
    project.java("Times", "class Times { static long MINUTE = 1, HOUR = 1; }", package="com.acme.x")
    project.java(
        "SyncProperties",
        '@ConfigurationProperties("sync") record SyncProperties(Duration pause) {}',
    )
    project.properties("sync.delay=45s\nsync.minutes=2\nsync.cron=0 15 3 * * *\nsync.pause=3s\n")
    project.job(schedule, "@Bean long pause() { return 4000; }", head=IMPORTS)
    written = project.init()
    assert written.tasks == {"job.run": keys}
    assert written.notes == []


@pytest.mark.parametrize(
    ("schedule", "reason"),
    [
        ('cron = "${missing}"', "missing"),
        ("fixedDelay = Library.DELAY", "Library.DELAY"),
        ("fixedDelay = Times.EGG", "circular"),
        ("fixedDelay = 30 * 24 * 3600 * 1000", "negative"),
        ("fixedDelay = 1 / 0", "zero"),
        ("fixedDelay = 1, fixedRate = 2", "exactly one"),
        ("fixedRate = 0", "0"),
        ('cron = "0 0 25 * * *"', "25"),
        ('cron = "0 0 0 30 2 *"', "never"),
        ('cron = "0 0 0 * * *", zone = "Mars/Olympus"', "Mars"),
        ('fixedRateString = "${password}"', "not a duration"),
        ('fixedRateString = "#{${password}}"', "SpEL"),
    ],
)
def test_what_cannot_be_resolved_is_listed_with_its_place(project, schedule, reason):
    project.java("Times", TIMES, package="com.acme.time")
    project.properties("password=hunter2\n")
    project.job(schedule, head=IMPORTS)
    written = project.init()
    assert written.tasks == {}
    assert written.noted(reason) == ["Job.java:2"]
    assert "# job.run:" in written.text
    assert "hunter2" not in written.text + written.warnings


def test_a_dash_switches_a_cron_off(project):
    project.properties("gc.cron=-\n")
    project.job('cron = "${gc.cron:0 0 0 * * ?}"')
    written = project.init()
    assert (written.tasks, written.notes) == ({}, [])
    assert "# job.run:" in written.text


def test_repeated_schedules_are_tasks_of_their_own(project):
    project.job(
        "fixedRate = 1000",
        """@Scheduled(fixedRate = 2000) @Scheduled(fixedRate = 3000) void twice() {}
        @Schedules({@Scheduled(fixedRate = 4000), @Scheduled(fixedRate = 5000)}) void boxed() {}""",
    )
    rates = {name: keys["fixed-rate"] for name, keys in project.init().tasks.items()}
    assert rates == {
        "job.run": "1s",
        "job.twice": "2s",
        "job.twice-2": "3s",
        "job.boxed": "4s",
        "job.boxed-2": "5s",
    }


def test_an_annotation_of_the_project_can_hold_the_schedule(project):
    project.java("Hourly", '@Scheduled(cron = "@hourly") public @interface Hourly {}')
    project.java("Job", "@Service class Job { @Hourly void run() {} }")
    assert project.init().tasks == {"job.run": {"cron": "@hourly"}}


def test_a_five_field_cron_is_kept_so_that_nothing_passes(project, gracesim):
    project.job('cron = "0 3 * * *"')
    assert "Job.java:2" in project.init().warnings
    project.save()
    project.edit("takes: unknown", "takes: 1s")
    assert "six" in gracesim.refuses("sweep", project.scenario)
