"""`init --recording`, on small recordings that are written here."""

import json

import pytest
import yaml

SCHEDULED = "org.springframework.scheduling.annotation.Scheduled"
ASYNC = "org.springframework.scheduling.annotation.Async"
SPRING = "org.springframework.scheduling.concurrent."
AWAIT = "spring.task.scheduling.shutdown.await-termination"
SCHEDULER = {
    "id": 2,
    "bean": "taskScheduler",
    "boot": True,
    "class": "ThreadPoolTaskScheduler",
    "settings": {"corePoolSize": 1, "waitForTasksToCompleteOnShutdown": False},
}
DATA_SOURCE = {
    "name": "dataSource",
    "class": "com.zaxxer.hikari.HikariDataSource",
    "destroyed": True,
}


def own(name, *needs, **keys):
    bean = {"name": name, "class": f"com.acme.{name.title()}", "own": True}
    return bean | {"needs": list(needs)} | keys


def task(name="Job.run", runs=20, longest=4000, **keys):
    owner, method = name.split(".")
    counts = {"runs": runs, "total_ms": runs * longest, "longest_ms": longest}
    return {"id": 1, "class": f"com.acme.{owner}", "method": method} | counts | keys


def job(every=60000, **keys):
    way = {"by": "schedule", "pool": 2, "timing": {"fixed_delay_ms": every}}
    return task(annotation=SCHEDULED, ways=[way], **keys)


def context(beans=None, **keys):
    scheduler = {"name": "taskScheduler", "class": SPRING + "ThreadPoolTaskScheduler"}
    times = {"started_ms": 1000, "closing_ms": 601000, "closed_ms": 601010}
    head = {"id": 1, "application": "com.acme.Main", "boot": "3.5.6"}
    return head | times | {"beans": [scheduler, *(beans or [own("job")])]} | keys


def life(*tasks, pools=(), began=0, top=None, **keys):
    return {
        "format": "gracesim-recording",
        "version": 1,
        "java": 21,
        "began_at_ms": began,
        "until_ms": 602000,
        "contexts": [context(**keys)],
        "pools": [SCHEDULER, *pools],
        "tasks": list(tasks),
    } | (top or {})


@pytest.fixture
def recorded(write):
    def save(data, name="life.json"):
        return "--recording", write(json.dumps(data), name)

    return save


@pytest.fixture
def alone(gracesim, project, recorded):
    """Saves the scenario of recordings without sources, and gives it."""

    def init(*lives, options=()):
        given = (each for n, data in enumerate(lives) for each in recorded(data, f"life{n}.json"))
        gracesim("init", *given, *options, "-o", project.scenario)
        return project.saved()

    return init


def judged(gracesim, project, code, *options):
    grace = ("--set", "platform.grace=30s")
    return gracesim("run", project.scenario, "--at", "1s", *grace, *options, code=code).stdout


def test_a_recording_alone_needs_no_edit(alone, gracesim, project):
    written = alone(life(job(), properties={AWAIT: "false"}))
    assert written.tasks["job.run"] == {
        "fixed-delay": "1m",
        "executor": "taskScheduler",
        "takes": "4s",
        "takes-from": "longest of 20 runs in life0.json",
    }
    spring = {"boot": "3.5.6", "java": 21, "properties": {AWAIT: "false"}}
    assert written.data["spring"] == spring
    judged(gracesim, project, 0)
    project.check(0)


@pytest.mark.parametrize(
    ("keys", "takes", "origin"),
    [
        ({"runs": 1}, "4s", "one run in life0.json"),
        ({"runs": 9}, "4s", "only 9 runs in life0.json"),
        ({"longest_unfinished_ms": 9000}, "9s", "a run in life0.json that never ended"),
    ],
)
def test_few_runs_are_a_doubt(alone, gracesim, project, keys, takes, origin):
    written = alone(life(job(**keys))).tasks["job.run"]
    assert (written["takes"], written["takes-from"]) == (takes, origin)
    assert "typical-duration" in judged(gracesim, project, 4)


def test_a_task_that_never_ran_keeps_an_unknown_duration(alone):
    mail = task("Job.mail", id=2, runs=0, longest=0, annotation=ASYNC)
    tasks = alone(life(job(runs=0, longest=0), mail)).data["tasks"]
    assert [each["takes"] for each in tasks.values()] == ["unknown", "unknown"]
    assert tasks["job.mail"]["submit"] == {"every": "unknown"}


def test_endpoints_that_were_not_called_are_a_task_without_a_duration(alone):
    server = "org.springframework.boot.web.embedded.jetty.JettyWebServer"
    written = alone(life(job(), web_server=server, top={"handlers": 3})).data
    assert written["tasks"]["http.requests"]["takes"] == "unknown"
    assert written["spring"]["web-server"] == "jetty"


def test_recordings_add_up_and_the_same_one_counts_once(alone):
    first, second = life(job(runs=5, longest=7000)), life(job(runs=6, every=5000), began=1)
    written = alone(second, first, first).tasks["job.run"]
    assert (written["takes"], written["fixed-delay"]) == ("7s", "5s")
    assert written["takes-from"].startswith("longest of 11 runs")


def test_a_resource_that_was_not_touched_is_not_ruled_out(alone):
    beans = [own("job", "store"), own("store", "dataSource"), DATA_SOURCE]
    assert alone(life(job(), beans=beans)).tasks["job.run"]["uses"] == ["dataSource"]


@pytest.mark.parametrize(("closes_first", "code"), [(True, 1), (False, 0)])
def test_the_recorded_order_of_destruction_decides(alone, gracesim, project, closes_first, code):
    properties = {AWAIT: "true", AWAIT + "-period": "20s"}
    data = life(job(uses=["dataSource"]), beans=[DATA_SOURCE, own("job")], properties=properties)
    data["pools"] = [SCHEDULER | {"settings": {"waitForTasksToCompleteOnShutdown": True}}]
    if closes_first:
        data["contexts"][0]["beans"].reverse()
    assert alone(data).beans["taskScheduler"] == {}
    judged(gracesim, project, code)


def test_a_pool_in_a_field_has_the_stops_that_were_seen(alone):
    at = {"at": "destroy", "bean": "job"}
    stops = [at | {"call": "shutdown"}, *[at | {"call": "await", "limit_ms": 1000}] * 3]
    settings = {"corePoolSize": 2, "maxPoolSize": 2, "queueCapacity": 2**31 - 1}
    pool = {"id": 3, "bean": "job", "field": "workers", "class": "ThreadPoolExecutor"}
    work = task(ways=[{"by": "hand-off", "pool": 3, "calls_at_start": 4}])
    written = alone(life(work, pools=[pool | {"settings": settings, "stops": stops}]))
    assert written.beans["job.workers"] == {
        "type": "ThreadPoolExecutor",
        "core-pool-size": 2,
        "on-destroy": ["shutdown", {"await": "unbounded"}],
    }
    assert written.tasks["job.run"]["submit"] == {"at": "0s", "count": 4}


def test_a_worker_that_goes_round_all_its_life_is_a_loop(alone):
    flag = {"name": "f", "set": {"at": "destroy", "bean": "job"}, "looks": 300}
    worker = task(
        runs=0,
        longest=0,
        longest_unfinished_ms=600000,
        ways=[{"by": "hand-off", "pool": 0, "calls_at_start": 1}],
        flags=[flag | {"longest_gap_ms": 2000}],
    )
    written = alone(life(worker, pools=[{"id": 0, "shared": "new-thread"}])).tasks["job.run"]
    assert (written["loop"], written["takes"], written["executor"]) == (True, "2s", "new-thread")
    assert written["stop-flag"] == {"set-at": {"destroy": "job"}}


def test_a_librarys_slow_bean_holds_the_stop_up(alone):
    client = {"name": "client", "class": "org.other.Client", "destroyed": True}
    steps = [{"step": "destroy", "of": "client", "start_ms": 601000, "end_ms": 606000}]
    written = alone(life(job(), beans=[own("job"), client], steps=steps))
    assert written.beans["client"] == {"type": "resource", "destroy-takes": "5s"}


@pytest.mark.parametrize(
    ("keys", "doubt"),
    [
        ({"top": {"gaps": ["a method is missing"]}}, "has a gap: a method is missing"),
        ({"closed_ms": None}, "no whole stop"),
        ({"web_server": "org.other.Server"}, "org.other.Server is not modelled"),
        (
            {"top": {"stop": {"began_ms": 1, "busy_threads": [{"thread": "t-1", "in": "a.B.c"}]}}},
            "the thread t-1 was in a.B.c",
        ),
    ],
)
def test_what_the_agent_could_not_see_is_a_doubt(alone, gracesim, project, keys, doubt):
    data = life(job(), **keys)
    data["contexts"] = [{k: v for k, v in data["contexts"][0].items() if v is not None}]
    assert alone(data).noted(doubt)
    judged(gracesim, project, 4)


def test_work_on_an_unmodelled_librarys_threads_is_a_doubt(alone):
    way = {"by": "other", "pool": 0, "via": ["org.jobrunr.server.runner"]}
    written = alone(life(job(), task("Job.handle", id=2, ways=[way])))
    assert written.noted("JobRunr runs it")


RABBIT = "org.springframework.amqp.rabbit.listener.DirectMessageListenerContainer"
KAFKA = "org.springframework.kafka.listener.ConcurrentMessageListenerContainer"
PREFETCH = {"spring.rabbitmq.listener.direct.prefetch": "4"}


@pytest.mark.parametrize(
    ("container", "properties", "keys"),
    [
        (
            {"class": RABBIT, "settings": {"prefetchCount": 4, "acknowledgeMode": "NONE"}},
            {},
            {"library": "rabbit", "container": "direct", "prefetch": 4, "commit": "before-work"},
        ),
        (
            {"class": RABBIT, "settings": {"prefetchCount": 4, "shutdownTimeout": 5000}},
            PREFETCH,
            {"library": "rabbit", "container": "direct"},
        ),
        (
            {"class": KAFKA, "settings": {"ackMode": "RECORD", "max.poll.records": 10}},
            {},
            {"commit": "record", "poll-size": 10},
        ),
        (
            {"class": KAFKA, "binding": "run-in-0", "settings": {"concurrency": 3}},
            {"spring.kafka.listener.concurrency": "3"},
            {"own-factory": True, "binding": "run-in-0", "concurrency": 3},
        ),
    ],
)
def test_a_container_has_the_keys_that_no_property_gives(alone, container, properties, keys):
    listener = task(runs=1200, longest=100, first_start_ms=9000, ways=[{"by": "other"}])
    data = life(listener, containers=[container | {"tasks": [1]}], properties=properties)
    assert alone(data).tasks["job.run"]["consume"] == {"rate": "1200/600s"} | keys


def test_a_batch_job_on_a_database_is_marked(alone):
    data = life(job(batch=True, uses=["dataSource"]), beans=[own("job"), DATA_SOURCE])
    assert alone(data).tasks["job.run"]["library"] == "batch"


def test_several_contexts_are_listed_and_chosen(alone, gracesim, recorded):
    data = life(job(), task("Other.run", id=2, ways=[{"by": "start"}]))
    data["contexts"].append(context([own("other")], id=2, application="com.acme.Admin"))
    listed = gracesim.refuses("init", *recorded(data))
    assert "--context NUMBER: 1 is com.acme.Main, 2 is com.acme.Admin" in listed
    assert list(alone(data, options=("--context", "2")).tasks) == ["other.run"]
    by_class = yaml.safe_load(gracesim("init", *recorded(data), "--app", "Main").stdout)
    assert list(by_class["tasks"]) == ["job.run"]


def test_another_applications_recording_is_refused(project, recorded):
    other = recorded(life(job(), application="com.acme.Admin"))
    assert "1 is com.acme.Admin" in project.refuses(*other)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: "", "is empty"),
        (lambda text: '{"tasks": []}', "not a file that `gracesim record` wrote"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "has version 2"),
        (lambda text: text.replace('"runs": 20', '"runs": -1'), "tasks[0].runs is no whole number"),
        (lambda text: text.replace("3.5.6", "2.1.0"), "older than 2.3"),
    ],
)
def test_a_cut_or_foreign_file_is_refused_with_its_cause(gracesim, write, damage, cause):
    file = write(damage(json.dumps(life(job()))), "life.json")
    complaint = gracesim.refuses("init", "--recording", file)
    assert "life.json" in complaint
    assert cause in complaint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_a_shell_saved_again_gives_the_same(gracesim, write, encoding):
    text = json.dumps(life(job()), indent=1)
    clean = gracesim("init", "--recording", write(text, "life.json")).stdout
    saved = write(text.replace("\n", "\r\n").encode(encoding), "life.json")
    assert gracesim("init", "--recording", saved).stdout == clean


@pytest.mark.parametrize("at_first", [True, False], ids=["new", "updated"])
class TestWithSources:
    @pytest.fixture
    def take(self, project, recorded, at_first):
        """The scenario with the life in it, which no longer needs the file."""

        def take_in(data):
            option = recorded(data)
            project.save(*option if at_first else ())
            if not at_first:
                project.update(*option)
            option[1].unlink()
            project.check(0)
            return project.saved()

        return take_in

    def test_seen_beats_read(self, project, take):
        project.job("fixedDelay = 1000")
        project.properties(f"{AWAIT}=false")
        written = take(life(job(), properties={AWAIT: "true"}))
        assert written.tasks["job.run"]["fixed-delay"] == "1m"
        assert written.tasks["job.run"]["takes"] == "4s"
        assert written.data["spring"]["properties"] == {AWAIT: "true"}

    def test_a_job_that_ran_on_its_scheduler_is_not_async(self, project, take):
        method = "@Async @Scheduled(fixedDelay = 60000) public void run() {}"
        project.java("Job", f"@Component class Job {{ {method} }}")
        assert "async" not in take(life(job())).tasks["job.run"]

    def test_it_settles_the_doubts_that_it_answers(self, gracesim, project, take):
        project.job('fixedDelayString = "${from.a.server}"', head="@Conditional(InCloud.class)")
        written = take(life(job()))
        assert written.tasks["job.run"]["fixed-delay"] == "1m"
        assert [note.get("settled") for note in written.notes] == ["seen in life.json"] * 2
        judged(gracesim, project, 0)

    def test_a_job_that_the_application_lacks_is_left_out(self, gracesim, project, take):
        project.job("fixedDelay = 60000")
        project.java("Spare", "@Component class Spare { @Scheduled(fixedRate = 1) void run() {} }")
        assert list(take(life(job())).tasks) == ["job.run"]
        judged(gracesim, project, 0)
        project.java("Spare", "@Component class Spare { @Scheduled(fixedRate = 2) void run() {} }")
        assert "new: task spare.run" in project.check(1)

    def test_a_later_change_of_the_sources_is_not_hidden(self, project, take):
        project.job("fixedDelay = 60000")
        take(life(job()))
        project.job("fixedDelay = 5000")
        assert project.update().tasks["job.run"]["fixed-delay"] == "5s"

    def test_nor_is_a_change_of_what_the_recording_overruled(self, project, take):
        project.job("fixedDelay = 1000")
        take(life(job(), properties={AWAIT: "true"}))
        project.job("fixedDelay = 5000")
        project.properties(f"{AWAIT}=false")
        written = project.update()
        assert written.noted("fixed-delay: 1m, as it was recorded")
        assert written.noted(f"{AWAIT} from a recording")

    def test_nor_a_change_of_the_beans_order(self, project, take):
        project.job("fixedDelay = 60000", head='@DependsOn("taskScheduler")', members=FLUSH)
        take(life(job()))
        project.job("fixedDelay = 60000", members=FLUSH)
        assert project.update().noted("the beans are in a recorded order")

    def test_a_life_under_other_profiles_overrules_nothing(self, project, take):
        project.job("fixedDelay = 1000")
        project.properties("spring.profiles.active=prod")
        written = take(life(job(), profiles=["staging"], properties={AWAIT: "true"}))
        assert written.tasks["job.run"]["fixed-delay"] == "1s"
        assert written.tasks["job.run"]["takes"] == "4s"
        assert "properties" not in written.data["spring"]


FLUSH = "@PreDestroy void flush() throws Exception { Thread.sleep(5000); }"


def test_an_update_keeps_your_edits_and_what_an_earlier_life_showed(alone, project, recorded):
    alone(life(job(runs=2), task("Job.warm", id=2, ways=[{"by": "start"}])))
    project.edit("fixed-delay: 1m", "fixed-delay: 2m")
    written = project.update(*recorded(life(job(longest=3000)), "later.json")).tasks
    assert list(written) == ["job.run", "job.warm"]
    assert (written["job.run"]["fixed-delay"], written["job.run"]["takes"]) == ("2m", "4s")
    assert written["job.run"]["takes-from"].startswith("longest of 20 runs")


def test_a_duration_that_you_wrote_stays_with_a_warning(gracesim, project, recorded):
    project.job("fixedDelay = 60000")
    project.save()
    project.edit("takes: unknown", "takes: 1s")
    done = gracesim("init", "--update", project.scenario, *recorded(life(job())))
    assert "job.run took 4s in a recording" in done.stderr
    assert project.saved().tasks["job.run"]["takes"] == "1s"
