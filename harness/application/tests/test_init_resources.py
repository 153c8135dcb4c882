"""The resources that a task reaches, and their place among the beans."""

import pytest

MYBATIS = "import org.apache.ibatis.annotations.Mapper;"


def uses(project, member, call, head=""):
    project.java(
        "Job",
        f"""@Component class Job {{ @Autowired {member};
        {head} @Scheduled(fixedDelay = 60000) public void run() {{ {call}; }} }}""",
    )
    return project.init().tasks["job.run"].get("uses")


@pytest.mark.parametrize(
    ("declaration", "resources"),
    [
        (f"{MYBATIS} @Mapper interface OrderMapper {{ void save(); }}", ["dataSource"]),
        ("interface OrderMapper { void save(); } @MapperScan class Scan {}", ["dataSource"]),
        ("import org.mapstruct.Mapper; @Mapper interface OrderMapper { void save(); }", None),
        ("interface OrderMapper extends CassandraRepository<A, B> {}", ["cassandraSession"]),
    ],
)
def test_interfaces_that_a_library_implements(project, declaration, resources):
    project.java("OrderMapper", declaration)
    assert uses(project, "OrderMapper orders", "orders.save()") == resources


def test_a_client_that_a_starter_supplies(project):
    assert uses(project, "RedissonClient client", 'client.getBucket("a").set(1)') == ["redisson"]


@pytest.mark.parametrize(("java", "resources"), [(17, None), (21, ["http"])])
def test_the_jdks_http_client_closes_from_java_21(project, java, resources):
    pom = (project.folder / "pom.xml").read_text()
    version = f"<properties><java.version>{java}</java.version></properties></project>"
    project.file("pom.xml", pom.replace("</project>", version))
    project.java(
        "Clients",
        """import java.net.http.HttpClient;
        @Configuration class Clients {
        @Bean HttpClient http() { return HttpClient.newHttpClient(); } }""",
    )
    assert uses(project, "HttpClient http", "http.send(a, b)") == resources


def test_a_bean_that_a_static_helper_looks_up(project):
    project.java(
        "Orders",
        "@Component class Orders { @Autowired JdbcTemplate jdbc; void save() { jdbc.update(a); } }",
    )
    project.java(
        "Beans",
        """class Beans { static ApplicationContext context;
        static <T> T of(Class<T> type) { return context.getBean(type); } }""",
    )
    assert uses(project, "Clock clock", "Beans.of(Orders.class).save()") == ["dataSource"]


@pytest.mark.parametrize(("head", "resources"), [("@Audited", ["dataSource"]), ("", None)])
def test_an_aspect_on_an_annotation(project, head, resources):
    project.java(
        "Audit",
        """@Aspect @Component class Audit { @Autowired JdbcTemplate jdbc;
        @Around("@annotation(com.acme.Audited)") void around(ProceedingJoinPoint call) {
            call.proceed(); jdbc.update(a); } }""",
    )
    assert uses(project, "Clock clock", "Thread.sleep(1)", head) == resources


@pytest.mark.parametrize(
    ("injected", "outcome"),
    [("StringRedisTemplate", "failed"), ("RedisConnectionFactory", "completed")],
)
def test_only_a_direct_dependency_overrides_the_stop_phases(project, gracesim, injected, outcome):
    project.java(
        "Lease",
        f"""@Component class Lease implements SmartLifecycle {{ @Autowired {injected} redis;
        public void stop() {{ redis.release(); }} public int getPhase() {{ return -1; }} }}""",
    )
    project.save()
    project.edit("takes: unknown", "takes: 1s")
    done = gracesim(
        "run",
        project.scenario,
        "--at",
        "1s",
        "--format",
        "json",
        code=1 if outcome == "failed" else 4,
    )
    assert f'"outcome": "{outcome}"' in done.stdout


def test_an_optional_resource(project):
    call = "jdbc.ifPresent(each -> each.update(a))"
    assert uses(project, "Optional<JdbcTemplate> jdbc", call) == ["dataSource"]


@pytest.mark.parametrize(
    ("members", "call"),
    [
        ("static JdbcTemplate db; @Autowired void set(JdbcTemplate t) { db = t; }", "Db.db"),
        (
            """static Db self; @Autowired JdbcTemplate db;
            @PostConstruct void set() { self = this; }""",
            "Db.self.db",
        ),
    ],
)
def test_a_client_that_a_bean_keeps_in_a_static_field(project, members, call):
    project.java("Db", f"@Component class Db {{ {members} }}")
    assert uses(project, "Clock clock", f'{call}.execute("a")') == ["dataSource"]


@pytest.mark.parametrize(
    ("loader", "resources"),
    [
        ("key -> db.update(key)", ["dataSource"]),
        ("CacheLoader.from(db::update)", ["dataSource"]),
        ("new CacheLoader<>() { Integer load(String k) { return db.update(k); } }", ["dataSource"]),
        ("String::length", None),
    ],
)
def test_a_cache_runs_its_loader(project, loader, resources):
    cache = f"LoadingCache<String, Integer> cache = CacheBuilder.newBuilder().build({loader})"
    assert uses(project, f"JdbcTemplate db; {cache}", 'cache.get("a")') == resources
