"""One line of YAML that spoils a scenario, and what the error says of it."""

BOOT = 'spring: {boot: "3.5"}\n'
AT = "stop: {at: 1s}\n"

# Faults that the tables of keys describe, and so the schema too.
IN_THE_TABLES = [
    ("taks: {}", 'did you mean "tasks"'),
    ("taks:", 'did you mean "tasks"'),
    ("version: 2\nnew-key: 1", "newer than this gracesim"),
    ("history: maybe", "true or false"),
    ("platform: docker", "platform must be a map"),
    ("platform: {grace: 30}", "did you mean 30s"),
    ("platform: {kind: kubernets}", 'did you mean "kubernetes"'),
    ("platform: {workload: api}", "needs from"),
    ("clock: {start: 2024-01-01T00:00:00}", "not an instant"),
    ("tasks: [a]", "tasks must be a map"),
    ("tasks: {a: {takes: 1s}}", "a needs one of"),
    ("tasks: {a: {once: 1s, fixed-rate: 1s, takes: 1s}}", "both once and fixed-rate"),
    ("tasks: {a: {fixedDelay: 1s, takes: 1s}}", 'did you mean "fixed-delay"'),
    ("tasks: {a: {once: 1s, initial-delay: 1s, takes: 1s}}", "needs fixed-delay or fixed-rate"),
    ("tasks: {a: {fixed-rate: 1s, takes: 1s, retry: {delays: [1s]}}}", "retry needs once"),
    ("tasks: {a: {once: 1s, takes: 1s, retry: {attempts: 3}}}", "attempts needs delay"),
    ("tasks: {a: {once: 1s, takes: 1s, retry: {attempts: 3, delay: 1s, multiplier: nan}}}", "from"),
    ("tasks: {a: {once: 1s, takes: []}}", "takes cannot be empty"),
    ("tasks: {a: {once: 1s, takes: [{min: 1s}]}}", "min needs max"),
    ("tasks: {a: {once: 1s, takes: 1s, fails: often}}", "or always"),
    ("tasks: {a: {once: 1s, steps: [{take: 1s}]}}", 'did you mean "takes"'),
    ("beans: {a: {type: ThreadPoolExecuter}}", 'did you mean "ThreadPoolExecutor"'),
    ("beans: {a: {type: resource, pool-size: 1}}", 'a resource has no key "pool-size"'),
    ("beans: {a: {type: ThreadPoolExecutor, on-destroy: [await]}}", "shutdown-now"),
    ("expect: {exit-code: 1430}", "0 to 255"),
    ("expect: {tasks: {a: unknown}}", 'unknown a "unknown"'),
    ("expect: {tasks: {a: {outcome: idle, tolerate: 1%}}}", "tolerate needs because"),
    ("expect: {tasks: {a: {outcome: idle, tolerate: 0.1, because: b}}}", "0% to 100%"),
]

JOB = "tasks: {job: {once: 1s, takes: 1s}}\n"

# Faults that only the reader can see.
IN_THE_MEANING = [
    ("tasks: {a: }", "nothing of that name to remove"),
    ("tasks: {a: {once: 1s}}", 'a needs "takes"'),
    ("tasks: {a: {once: 1s, steps: [{name: x}]}}", 'a step of a needs "takes"'),
    ("tasks: {a: {once: 1s, takes: {min: 2s, max: 1s}}}", "min is above max"),
    ("tasks: {a: {once: 1s, takes: [1s, unknown]}}", "unknown duration"),
    ("tasks: {a: {once: 1s, takes: 1s, uses: [db]}}", 'unknown bean "db"'),
    ("tasks: {a: {once: 1s, takes: 1s, executor: applicationTaskExecutor}}", "cannot schedule"),
    ("tasks: {a: {request: {}, takes: 1s, executor: taskScheduler}}", "web server's threads"),
    ("tasks: {a: {submit: {every: 0}, takes: 1s}}", "time never passes"),
    ("tasks: {a: {cron: 0 9 * * *, takes: 1s}}", "fields"),
    ("tasks: {a: {cron: 0 0 25 * * *, takes: 1s}}", "25"),
    ("tasks: {a: {cron: '@daily', zone: Europe/Londn, takes: 1s}}", "Europe/Londn"),
    (
        "tasks: {a: {submit: {}, takes: 1s, executor: r}}\nbeans: {r: {type: resource}}",
        "cannot run",
    ),
    (
        "tasks: {a: {submit: {}, takes: 1s}}\nbeans: {p: {type: ThreadPoolTaskScheduler}}",
        "Boot does not create applicationTaskExecutor",
    ),
    (
        "beans: {taskScheduler: {pool-size: 2}, p: {type: ThreadPoolTaskScheduler}}",
        'does not create its taskScheduler beside "p"',
    ),
    ("beans: {taskScheduler: {queue-capacity: 2}}", 'has no key "queue-capacity"'),
    ("beans: {pool: {pool-size: 2}}", "needs a type"),
    (
        "beans: {p: {type: ThreadPoolExecutor, core-pool-size: 3, max-pool-size: 2}}",
        "below its core",
    ),
    ("beans: {p: {type: SimpleAsyncTaskExecutor, concurrency-limit: 0}}", "lets nothing run"),
    ("platform: {kind: process, signal-reaches-jvm: false}", "never ends"),
    ("platform: {version: latest}", "not a kubelet's version"),
    ("clock: {zone: Mars/Olympus}", "Mars/Olympus"),
    ("expect: {tasks: {jbo: idle}}\n" + JOB, 'did you mean "job"'),
    ("expect: {tasks: {'x*': idle}}\n" + JOB, "matches no task"),
    ("expect: {tasks: {job: {}}}\n" + JOB, "asserts nothing"),
    ("expect: {tasks: {job: }}\n" + JOB, "has no value"),
    ("variants: {v: {platform.grase: 1s}}", 'did you mean "grace"'),
    ("variants: {v: {platform.grace: 1}}", "needs a unit"),
    ("variants: {v: {expect: {exit-cod: 1}}}", 'did you mean "exit-code"'),
    ("waive: {no-such-rule: because}", "no-such-rule"),
    ("extends: missing.yaml", "missing.yaml: cannot read"),
]
