"""Which pool runs a method that names none."""

import pytest

BOOTS = "applicationTaskExecutor"


def bean(name, kind="Executor", extra="", declared=None):
    declared = declared or f"Task{kind}"
    return f"@Bean {extra} {declared} {name}() {{ return new ThreadPoolTask{kind}(); }}"


def pools_chosen(project, *options):
    """Those of a @Scheduled and of an @Async method. None is Boot's scheduler."""
    project.job("fixedRate = 1000", "@Async public void send() {}")
    tasks = project.init(*options).tasks
    return tasks["job.run"].get("executor"), tasks["job.send"]["executor"]


@pytest.mark.parametrize(
    ("members", "scheduler", "executor"),
    [
        ("", None, BOOTS),
        (bean("taskExecutor") + bean("other"), None, "taskExecutor"),
        (bean("mail", extra="@Primary"), None, "mail"),
        (bean("mail"), None, "fallbackExecutor"),
        (bean("timers", "Scheduler"), "timers", BOOTS),
        (bean("timers", "Scheduler", declared="ThreadPoolTaskScheduler"), "timers", "timers"),
        (bean("timers", "Scheduler", declared="Executor"), None, "fallbackExecutor"),
        (bean("timers", "Scheduler") + bean("mail"), "timers", "fallbackExecutor"),
        (bean("mail", extra="(defaultCandidate = false)"), None, BOOTS),
        (bean("timers", "Scheduler", "(defaultCandidate = false)"), None, BOOTS),
        (bean("a", "Scheduler") + bean("b", "Scheduler"), "fallbackScheduler", BOOTS),
        (
            "public Executor getAsyncExecutor() { return mail(); }" + bean("mail"),
            None,
            "mail",
        ),
        (
            """public Executor getAsyncExecutor() { return new ThreadPoolTaskExecutor(); }
            public void configureTasks(ScheduledTaskRegistrar registrar) {
                registrar.setScheduler(Executors.newScheduledThreadPool(2)); }""",
            "pools.scheduler",
            "pools.executor",
        ),
    ],
)
def test_default_pools(project, members, scheduler, executor):
    project.configuration(members)
    assert pools_chosen(project) == (scheduler, executor)


def test_a_primary_scheduler_takes_async_work_until_boot_claims_it(project):
    project.configuration(bean("timers", "Scheduler", "@Primary"))
    assert pools_chosen(project, "--boot", "3.4") == ("timers", "timers")
    assert pools_chosen(project, "--boot", "3.5") == ("timers", BOOTS)


def test_a_forced_executor_takes_async_work(project):
    project.properties("spring.task.execution.mode=force")
    project.configuration(bean("taskExecutor"))
    assert pools_chosen(project, "--boot", "3.4") == (None, "taskExecutor")
    assert pools_chosen(project, "--boot", "3.5") == (None, BOOTS)


@pytest.mark.parametrize(
    ("members", "head"),
    [
        ("public void configureTasks(Registrar r) {}", "implements SchedulingConfigurer"),
        ("@Bean SchedulingConfigurer extra() { return registrar -> {}; }", ""),
    ],
)
def test_a_configurer_costs_an_older_boot_its_scheduler(project, members, head):
    project.configuration(members, head)
    assert pools_chosen(project, "--boot", "3.1") == ("fallbackScheduler", BOOTS)
    assert pools_chosen(project, "--boot", "3.2") == (None, BOOTS)


def test_a_message_broker_brings_a_scheduler_and_several_executors(project):
    project.java("Sockets", "@Configuration @EnableWebSocketMessageBroker class Sockets {}")
    broker = "messageBrokerTaskScheduler"
    assert pools_chosen(project) == (broker, "fallbackExecutor")
    assert project.init().beans[broker]["phase"] == 0
    assert "phase" not in project.init("--boot", "3.2.2").beans[broker]


@pytest.mark.parametrize(
    ("members", "beside"),
    [
        (bean("timers", "Scheduler"), [BOOTS]),
        (bean("timers", "Scheduler", declared="Executor"), ["taskScheduler"]),
        (bean("timers", "Scheduler", "(defaultCandidate = false)"), ["taskScheduler", BOOTS]),
        (bean("timers", "Scheduler", declared="ThreadPoolTaskScheduler"), None),
    ],
)
def test_a_pool_names_those_of_boots_that_it_leaves_in_place(project, members, beside):
    project.configuration(members)
    project.job("fixedRate = 1000")
    assert project.init().beans["timers"].get("beside") == beside
