"""Listeners behind an event multicaster that has an executor."""

import pytest

LISTENERS = """@Component class Audit {
    @Autowired JdbcTemplate jdbc;
    @EventListener void onOrder(OrderPlaced event) { jdbc.update("insert"); }
    @TransactionalEventListener void afterCommit(OrderPlaced event) { jdbc.update("insert"); }
    @EventListener void ignore(OrderPlaced event) {}
    @EventListener void onClose(ContextClosedEvent event) { jdbc.update("insert"); } }"""


def multicaster(project, executor):
    project.java("Audit", LISTENERS)
    project.configuration(
        f"""@Bean ExecutorService events() {{ return Executors.newFixedThreadPool(2); }}
        @Bean ApplicationEventMulticaster applicationEventMulticaster(ExecutorService events) {{
            var multicaster = new SimpleApplicationEventMulticaster();
            multicaster.setTaskExecutor({executor});
            return multicaster; }}"""
    )
    return project.init()


@pytest.mark.parametrize(
    ("executor", "pool"), [("events", "events"), ("new SimpleAsyncTaskExecutor()", "pools.pool")]
)
def test_its_listeners_are_tasks_on_that_executor(project, executor, pool):
    written = multicaster(project, executor)
    assert list(written.tasks) == ["audit.onOrder", "audit.onClose"]
    assert written.tasks["audit.onOrder"]["executor"] == pool
    assert written.noted("Audit.onClose hears of the close") == ["Audit.java:6"]


def test_on_the_publishers_thread_they_are_not(project):
    assert list(multicaster(project, "new SyncTaskExecutor()").tasks) == ["audit.onClose"]


def test_its_executor_is_created_even_before_what_a_filter_needs(project):
    project.java("Auth", "@Component class Auth implements Filter { @Autowired DataSource db; }")
    assert list(multicaster(project, "events").beans) == ["events", "dataSource"]
