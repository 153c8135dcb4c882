"""One task stands for an application's requests, and a stream that holds the drain is found."""

import pytest

WEB = """<dependencies><dependency><groupId>org.springframework.boot</groupId>
<artifactId>spring-boot-starter-web</artifactId></dependency></dependencies></project>"""
MAILER = "@Service class Mailer { @Async public void send() { Thread.sleep(900); } }"
ORDER = '@PostMapping("/order") void order() { Thread.sleep(500); mailer.send(); }'
STREAM = "stream-holds-the-drain"


@pytest.fixture
def web(project):
    project.file("pom.xml", (project.folder / "pom.xml").read_text().replace("</project>", WEB))
    return project


def controller(project, members, head=""):
    project.java(
        "Api", f"{head} @RestController class Api {{ @Autowired Mailer mailer;\n{members} }}"
    )


@pytest.mark.parametrize(
    "code",
    [
        '@RestController class Api { @GetMapping("/a") void a() {} @GetMapping("/b") void b() {} }',
        "@Controller class Api implements GeneratedApi { @Override public void list() {} }",
        "@Configuration class Api { @Bean RouterFunction<?> routes() { return null; } }",
        '@WebServlet("/a") class Api extends HttpServlet { void doGet() {} }',
        '@Endpoint class Api { @PayloadRoot(localPart = "a") void a() {} }',
        'import jakarta.ws.rs.Path; @Component @Path("/a") class Api { @GET void a() {} }',
    ],
)
def test_every_way_to_serve_requests_gives_the_one_task(web, code):
    web.java("Api", code)
    assert web.init().tasks == {"http.requests": {"request": {"every": "unknown"}}}


def test_there_are_no_requests_without_a_server_or_an_active_controller(web):
    web.java("Client", '@FeignClient("x") interface Client { @GetMapping("/a") void a(); }')
    controller(web, '@GetMapping("/a") void a() {}', '@Profile("admin")')
    assert web.init().tasks == {}
    assert list(web.init("--profiles", "admin").tasks) == ["http.requests"]
    web.properties("spring.main.web-application-type=none")
    assert web.init("--profiles", "admin").tasks == {}


def test_only_a_sole_endpoint_hands_off_for_all_requests(web):
    web.java("Mailer", MAILER)
    controller(web, ORDER + '@GetMapping("/ping") String ping() { return "pong"; }')
    tasks = web.init().tasks
    assert tasks["http.requests"]["hands-off"] == [{"task": "mailer.send", "at": "end"}]
    controller(web, ORDER + '@GetMapping("/report") void report() { Thread.sleep(9000); }')
    tasks = web.init().tasks
    assert "hands-off" not in tasks["http.requests"]
    assert tasks["mailer.send"]["submit"] == {"every": "unknown"}


def test_the_drain_counts_in_the_budget(web, gracesim):
    web.job("fixedDelay = 60000")
    assert gracesim.json("explain", web.folder)["budget"]["needed_ms"] < 31000
    controller(web, "")
    assert gracesim.json("explain", web.folder)["budget"]["needed_ms"] >= 60000


def test_the_request_timer_fills_the_duration(web):
    controller(web, "")
    scrape = web.file("scrape.txt", 'http_server_requests_seconds_max{method="GET",uri="/a"} 7.0\n')
    assert web.init("--durations", scrape).tasks["http.requests"]["takes"] == "7s"


def emitter(timeout):
    return f'@GetMapping("/t") SseEmitter watch() {{ return new SseEmitter({timeout}); }}'


def flux(pipeline):
    return f'@GetMapping("/t") Flux<Long> watch() {{ return Flux.{pipeline}; }}'


DISMISS = "void dismiss() { viewers.forEach(SseEmitter::complete); }"


@pytest.mark.parametrize(
    ("members", "properties", "is_found"),
    [
        (emitter("0L"), "", True),
        (emitter("-1L"), "", True),
        (emitter("Long.MAX_VALUE"), "", True),
        (emitter("30 * 60 * 1000L"), "", True),
        (emitter(""), "spring.mvc.async.request-timeout=-1", True),
        (emitter("0L") + "@PreDestroy " + DISMISS, "", True),
        (flux("interval(Duration.ofSeconds(1))"), "", True),
        (emitter(""), "", False),
        (emitter("5000L"), "", False),
        (emitter("0L"), "server.shutdown=immediate", False),
        (emitter("0L") + "@EventListener(ContextClosedEvent.class) " + DISMISS, "", False),
        (flux("interval(Duration.ofSeconds(1)).take(5)"), "", False),
    ],
)
def test_a_stream_that_outlasts_the_drain(web, members, properties, is_found):
    controller(web, members)
    web.properties(properties)
    assert web.init().noted(STREAM) == (["Api.java:2"] if is_found else [])


def test_a_stream_is_a_doubt_only_where_a_full_drain_meets_sigkill(web, gracesim):
    controller(web, emitter("0L"))
    web.save()
    options = ("sweep", web.scenario, "--set", "tasks.*.takes=1s", "--grace")
    assert STREAM in gracesim(*options, "30s", code=4).stdout
    gracesim(*options, "40s")
