"""What the application's own code sets, and what stands where no reader looks."""

import pytest

HOOK = "spring.main.register-shutdown-hook"
PHASE = "spring.lifecycle.timeout-per-shutdown-phase"
NEW = "var app = new SpringApplication(Main.class);"
BUILDER = "new SpringApplicationBuilder(Main.class)"
RUN = "SpringApplication.run(Main.class, args);"


def main(project, body, members=""):
    project.java(
        "Main",
        "@SpringBootApplication @EnableScheduling public class Main {\n"
        f"public static void main(String[] args) {{ {body} }}\n{members} }}",
    )


def in_force(project, name):
    return project.gracesim.json("explain", project.folder)["properties"][name]["value"]


@pytest.mark.parametrize(
    "body",
    [
        f"{NEW} app.setRegisterShutdownHook(false); app.run(args);",
        f"{BUILDER}.registerShutdownHook(false).run(args);",
        f'{BUILDER}.properties("a=b", "{HOOK}=false").run(args);',
        f'{NEW} app.setDefaultProperties(Map.of("a", "b", "{HOOK}", "false")); app.run(args);',
        f'{NEW} app.setDefaultProperties(Collections.singletonMap("{HOOK}", false)); app.run();',
        f'{NEW} var p = new Properties(); p.put("{HOOK}", Boolean.FALSE);'
        " app.setDefaultProperties(p); app.run(args);",
        f'System.setProperty("{HOOK}", "false"); {RUN}',
        f'SpringApplication.run(Main.class, "--{HOOK}=false");',
    ],
)
def test_a_hook_that_main_turns_off_kills_the_work(project, body):
    main(project, body)
    project.job("fixedDelay = 1000")
    project.save()
    assert project.saved().noted("unread") == []
    result = project.gracesim.result(
        "run", project.scenario, "--at", "1s", "--set", "tasks.*.takes=5s", code=1
    )
    assert result["tasks"]["job.run"]["outcome"] == "killed"


@pytest.mark.parametrize(
    "call",
    ["setRegisterShutdownHook(false)", f'setDefaultProperties(mapOf("{HOOK}" to "false"))'],
)
def test_kotlin(project, call):
    (project.folder / "src/main/java/com/acme/Main.java").unlink()
    project.kotlin(
        "Main",
        "\n@SpringBootApplication class Main\n"
        f"fun main(args: Array<String>) {{ runApplication<Main>(*args) {{ {call} }} }}",
    )
    assert project.init().data["spring"]["default-properties"] == {HOOK: "false"}


def test_files_beat_defaults_and_system_properties_beat_files(project):
    project.properties(f"{PHASE}=20s")
    main(project, f'{BUILDER}.properties("{PHASE}=10s").run(args);')
    assert in_force(project, PHASE) == "20s"
    main(project, f'System.setProperty("{PHASE}", "5s"); {RUN}')
    assert in_force(project, PHASE) == "5s"


@pytest.mark.parametrize(
    "body",
    [
        f'{NEW} app.setAdditionalProfiles("jobs"); app.run(args);',
        f'{BUILDER}.profiles("jobs").run(args);',
        f'System.setProperty(AbstractEnvironment.ACTIVE_PROFILES_PROPERTY_NAME, "jobs"); {RUN}',
        f"{NEW} Profiles.addDefault(app); app.run(args);",
    ],
)
def test_a_profile_from_main_brings_its_files_and_tasks(project, body):
    main(project, body)
    project.java(
        "Profiles",
        'class Profiles { static final String KEY = "spring.profiles.default";'
        " static void addDefault(SpringApplication app) { Map<String, Object> all ="
        ' new HashMap<>(); all.put(KEY, "jobs"); app.setDefaultProperties(all); } }'
        if "Profiles.add" in body
        else "class Profiles {}",
    )
    project.job("fixedDelay = 1000", head='@Profile("jobs")')
    project.properties(f"{PHASE}=7s", "application-jobs.properties")
    written = project.init()
    assert (list(written.tasks), written.noted("unread")) == (["job.run"], [])
    assert in_force(project, PHASE) == "7s"


def test_other_properties_count_but_are_not_written(project):
    main(project, f'System.setProperty("key", "s3cret"); System.setProperty("on", "true"); {RUN}')
    project.job("fixedDelay = 1000", head='@ConditionalOnProperty("on")')
    written = project.init()
    assert list(written.tasks) == ["job.run"]
    assert "s3cret" not in written.text


def test_a_change_in_main_is_drift(project):
    main(project, RUN)
    project.save()
    main(project, f'System.setProperty("{PHASE}", "5s"); {RUN}')
    assert "system-properties" in project.check(1)
    assert project.update().data["spring"]["system-properties"] == {PHASE: "5s"}
    main(project, RUN)
    assert "system-properties" not in project.update().data["spring"]


@pytest.mark.parametrize(
    ("body", "members"),
    [
        (f'if (args.length > 0) System.setProperty("{PHASE}", "1s"); {RUN}', ""),
        (f'System.setProperty("{PHASE}", Vault.read()); {RUN}', ""),
        (f"{NEW} app.setAdditionalProfiles(args[0]); app.run(args);", ""),
        (f"{NEW} app.setRegisterShutdownHook(Vault.flag()); app.run(args);", ""),
        (RUN, f'static {{ System.setProperty("{PHASE}", "1s"); }}'),
        (RUN, f'Object source() {{ return new MapPropertySource("x", Map.of("{PHASE}", "1s")); }}'),
        (RUN, 'void start(ConfigurableEnvironment all) { all.addActiveProfile("jobs"); }'),
    ],
)
def test_a_setting_that_is_not_followed_is_a_doubt(project, body, members):
    main(project, body, members)
    assert len(project.init().noted("unread-configuration")) == 1


def test_reading_a_property_is_no_doubt(project):
    main(
        project,
        "var context = SpringApplication.run(Main.class, args); context.registerShutdownHook();"
        f' context.getEnvironment().getProperty("{PHASE}");',
        f'@ConditionalOnProperty("{PHASE}") @Bean Object thing() {{ return null; }}',
    )
    assert project.init().noted("unread") == []


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("groovy/Job.groovy", "class Job {\n@Scheduled(fixedRate = 5L) void run() {} }"),
        ("scala/Job.scala", "class Job {\n@Async def run(): Unit = () }"),
        ("resources/jobs.xml", '<beans\nxmlns:task="http://www.springframework.org/schema/task"/>'),
    ],
)
def test_work_in_another_language_is_a_doubt(project, path, text):
    project.java("Old", '@Configuration @ImportResource("classpath:jobs.xml") class Old {}')
    assert project.init().noted("not Java or Kotlin") == []
    project.file(f"src/main/{path}", text)
    assert project.init().noted("not Java or Kotlin") == [path.split("/")[1] + ":2"]


def test_an_unknown_listener_that_is_written_with_its_package_is_a_doubt(project):
    project.java("Inbox", "@Component class Inbox { @org.bus.QueueListener void on(String s) {} }")
    assert project.init().noted("unknown-library") == ["Inbox.java:1"]


def test_a_handler_of_sigterm_is_a_doubt(project):
    main(project, f'{RUN} Signal.handle(new Signal("TERM"), signal -> Work.stop());')
    assert project.init().noted("handles SIGTERM") == ["Main.java:2"]


def test_the_bootstrap_context(project):
    def depend_on(*starters):
        listed = "".join(
            "<dependency><groupId>org.springframework.cloud</groupId>"
            f"<artifactId>spring-cloud-starter-{starter}</artifactId></dependency>"
            for starter in starters
        )
        project.file(
            "pom.xml", pom.replace("</project>", f"<dependencies>{listed}</dependencies></project>")
        )

    pom = (project.folder / "pom.xml").read_text()
    project.properties(f"{PHASE}=7s", "bootstrap.properties")
    depend_on("config")
    assert (in_force(project, PHASE), project.init().noted("unread")) == ("30s", [])
    depend_on("bootstrap")
    assert (in_force(project, PHASE), project.init().noted("unread")) == ("7s", [])
    depend_on("bootstrap", "config")
    assert len(project.init().noted("unread-configuration")) == 1
