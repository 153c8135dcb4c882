"""Reading Java and Kotlin text, however it is written or broken."""

import pytest

DECOYS = r'''@Component public class Job<T extends Map<String, List<T>>> {
    // @Scheduled(fixedRate = 1) void inLineComment() {}
    /** @Scheduled(fixedRate = 2) {@code } */
    String url = "http://host/*", log = "@Scheduled(fixedRate = 3) \" {";
    char quote = '"', brace = '{', backslash = '\\';
    String block = """
        @Scheduled(fixedRate = 4) \""" }
        """;
    enum Kind { A { void f() {} }, B; }
    Map<String, int[]> cache = new HashMap<String, int[]>() {{ put("}", new int[] {1}); }};
    static { if (1 < 2) { } }
    @org.springframework.scheduling.annotation.Scheduled(
        fixedRate = 5000 // five seconds
    )
    @Override @SneakyThrows({A.class, B.class})
    protected synchronized <R> void run() throws IOException, X { Runnable r = () -> {}; }
}'''

KOTLIN = r'''import java.util.concurrent.TimeUnit
const val BASE = 60_000L
object Crons { const val PREFIX = "report" }
/* outer /* @Scheduled(fixedRate = 1) */ fun nested() {} */
@Service
class Reports @Autowired constructor(
    private val client: Client<in String>?,
    @Value("\${report.threads:3}") private val threads: Int,
) : Base(client), Closeable {
    val text = "${client?.let { "}" + "${'"'}" }} @Scheduled"
    val raw = """\ "quoted" ${1 + 1}""""
    private val pool = Executors.newFixedThreadPool(threads)
    val size get() = 3
    @Scheduled(fixedDelay = BASE * 2, initialDelay = START)
    fun refresh() = client
        .load()
    @Scheduled(cron = "\${${Crons.PREFIX}.cron:0 0 6 * * *}")
    suspend fun `send the report`() {}
    @Scheduled(fixedRateString = """${'$'}{report.rate:$BASE}""") fun raw(): Unit {}
    @Scheduled(fixedRateString = $$"${report.rate:7}", timeUnit = TimeUnit.HOURS) fun prefixed() {}
    override fun close() { pool.run { shutdown(); awaitTermination(5, TimeUnit.SECONDS) } }
    companion object { private const val START = 5_000L }
}'''


def test_comments_and_strings_hide_nothing_and_invent_nothing(project):
    project.java("Job", DECOYS)
    written = project.init()
    assert written.tasks == {"job.run": {"fixed-rate": "5s"}}
    assert written.data["tasks"]["job.run"]["source"] == "src/main/java/com/acme/Job.java:12"
    assert written.notes == []


def test_kotlin(project):
    project.kotlin("Anything", KOTLIN)
    written = project.init()
    assert written.tasks == {
        "reports.refresh": {"fixed-delay": "2m", "initial-delay": "5s"},
        "reports.send the report": {
            "cron": "0 0 6 * * *",
            "async": "reactor",
            "cancelled-with": "reports",
        },
        "reports.raw": {"fixed-rate": "1m"},
        "reports.prefixed": {"fixed-rate": "7h"},
    }
    assert written.beans["reports.pool"] == {
        "stopped-at": {"destroy": "reports"},
        "type": "ThreadPoolExecutor",
        "core-pool-size": 3,
        "on-destroy": ["shutdown", {"await": "5s"}],
    }
    assert written.notes == []


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(b"\n", b"\r\n"),
        lambda text: text.replace(b"class ", b"class\xc2\xa0"),
        lambda text: text.replace(b"\n", b" \t\n"),
        lambda text: b"\xef\xbb\xbf" + text,
        lambda text: text + b"// caf\xe9",
    ],
)
def test_files_as_people_save_them(project, save):
    paths = [project.java("Job", DECOYS), project.kotlin("Anything", KOTLIN)]
    clean = project.init().text
    for path in paths:
        path.write_bytes(save(path.read_bytes()))
    assert project.init().text == clean


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        ("\nclass Broken { void f() {}", "never closed"),
        ("class Broken {\n/* }", "comment"),
        ('class Broken {\nString s = "; }', "string"),
        ("class Broken {\n) }", "bracket"),
        ("class Broken {}\n\0", "binary"),
        ("\n" + "(" * 5000, "deeply"),
    ],
)
def test_a_broken_file_is_a_warning_and_the_rest_is_read(project, broken, cause):
    project.java("Broken", broken)
    project.job("fixedRate = 1000")
    written = project.init()
    assert list(written.tasks) == ["job.run"]
    assert written.noted(cause) == ["Broken.java:2"]
    assert "Broken.java:2" in written.warnings


def test_tests_and_build_output_are_skipped(project):
    code = "package com.acme; @Component class %s { @Scheduled(fixedRate = 1) void run() {} }"
    project.file("src/test/java/com/acme/InTest.java", code % "InTest")
    project.file("target/generated/com/acme/Built.java", code % "Built")
    project.file("src/main/java/com/acme/build/test/Real.java", code % "Real")
    project.file("src/test/resources/application.properties", "spring.threads.virtual.enabled=true")
    written = project.init()
    assert list(written.tasks) == ["real.run"]
    assert "config" not in written.data["spring"]


def test_links_in_a_ring_end(project):
    job = project.job("fixedRate = 1000")
    (job.parent / "up").symlink_to(project.folder)
    (job.parent / "self").symlink_to("self")
    assert list(project.init().tasks) == ["job.run"]


def test_another_librarys_annotation_is_not_springs(project):
    project.job('fixedRate = "1s"', head="import io.micronaut.scheduling.annotation.Scheduled;")
    assert project.init().tasks == {}


def test_a_schedule_in_an_anonymous_class_is_listed(project):
    project.configuration(
        "@Bean Object job() { return new Object() { @Scheduled(fixedRate = 1) void run() {} }; }"
    )
    assert project.init().noted("@Scheduled") == ["Pools.java:2"]
