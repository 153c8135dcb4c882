// The code that tune prints, in Java and in Kotlin.
#pragma once

#include "harness/findings/advice/snippet.h"

static const Template AWAIT_JDK_FIELD = {
    "@PreDestroy\n"
    "public void await{Name}() throws InterruptedException {\n"
    "    {pool}.shutdown();\n"
    "    {pool}.awaitTermination({millis}, TimeUnit.MILLISECONDS);\n"
    "}",
    "@PreDestroy\n"
    "fun await{Name}() {\n"
    "    {pool}.shutdown()\n"
    "    {pool}.awaitTermination({millis}, TimeUnit.MILLISECONDS)\n"
    "}",
};

static const Template AWAIT_JDK_BEAN = {
    "@Component\n"
    "{dependsOn}\n"
    "class {Name}Shutdown {\n"
    "    private final ExecutorService pool;\n"
    "\n"
    "    {Name}Shutdown(@Qualifier({literal}) Executor pool) {\n"
    "        this.pool = (ExecutorService) pool;\n"
    "    }\n"
    "\n"
    "    @PreDestroy\n"
    "    public void await() throws InterruptedException {\n"
    "        pool.shutdown();\n"
    "        pool.awaitTermination({millis}, TimeUnit.MILLISECONDS);\n"
    "    }\n"
    "}",
    "@Component\n"
    "{dependsOn}\n"
    "class {Name}Shutdown(@Qualifier({literal}) executor: Executor) {\n"
    "    private val pool = executor as ExecutorService\n"
    "\n"
    "    @PreDestroy\n"
    "    fun await() {\n"
    "        pool.shutdown()\n"
    "        pool.awaitTermination({millis}, TimeUnit.MILLISECONDS)\n"
    "    }\n"
    "}",
};

static const Template SHUT_DOWN_SPRING_FIELD = {
    "@PreDestroy\n"
    "public void await{Name}() {\n"
    "    {pool}.setWaitForTasksToCompleteOnShutdown(true);\n"
    "    {pool}.setAwaitTerminationMillis({millis});\n"
    "    {pool}.shutdown();\n"
    "}",
    "@PreDestroy\n"
    "fun await{Name}() {\n"
    "    {pool}.setWaitForTasksToCompleteOnShutdown(true)\n"
    "    {pool}.setAwaitTerminationMillis({millis})\n"
    "    {pool}.shutdown()\n"
    "}",
};

static const Template JOIN_THREAD = {
    "@PreDestroy\n"
    "public void await{Name}() throws InterruptedException {\n"
    "    {pool}.join({millis});\n"
    "}",
    "@PreDestroy\n"
    "fun await{Name}() = {pool}.join({millis})",
};

static const Template AWAIT_STATIC_POOL = {
    "@Component\n"
    "{dependsOn}\n"
    "class {Name}Shutdown {\n"
    "    {method}\n"
    "}",
    NULL,
};

static const Template REPLACE_TIMER = {
    "private final ScheduledThreadPoolExecutor {variable} = new ScheduledThreadPoolExecutor(1);",
    "private val {variable} = ScheduledThreadPoolExecutor(1)",
};

static const Template JOIN_COROUTINES = {
    "@PreDestroy\n"
    "fun await{Name}() {\n"
    "    runBlocking { withTimeoutOrNull({millis}) { {pool} } }\n"
    "}",
    NULL,
};

static const Template WAIT_FOR_TASKS = {
    "{setters}\n"
    "pool.setWaitForTasksToCompleteOnShutdown(true);\n"
    "pool.setAwaitTerminationMillis({millis});",
    "{setters}\n"
    "pool.setWaitForTasksToCompleteOnShutdown(true)\n"
    "pool.setAwaitTerminationMillis({millis})",
};

static const Template NEW_JDK_TIMER = {
    "private static ScheduledThreadPoolExecutor new{Name}() {\n"
    "    ScheduledThreadPoolExecutor pool = new ScheduledThreadPoolExecutor({threads});\n"
    "    {setters}\n"
    "    return pool;\n"
    "}",
    "private fun new{Name}(): ScheduledThreadPoolExecutor {\n"
    "    val pool = ScheduledThreadPoolExecutor({threads})\n"
    "    {setters}\n"
    "    return pool\n"
    "}",
};

static const Template NEW_JDK_POOL = {
    "private static ThreadPoolExecutor new{Name}() {\n"
    "    ThreadPoolExecutor pool = new ThreadPoolExecutor(\n"
    "        {threads}, {most}, {keepAlive}, TimeUnit.MILLISECONDS, {queue});\n"
    "    {setters}\n"
    "    return pool;\n"
    "}",
    "private fun new{Name}(): ThreadPoolExecutor {\n"
    "    val pool = ThreadPoolExecutor(\n"
    "        {threads}, {most}, {keepAlive}, TimeUnit.MILLISECONDS, {queue})\n"
    "    {setters}\n"
    "    return pool\n"
    "}",
};

static const Template NEW_SPRING_BEAN = {
    "@Bean\n"
    "{dependsOn}\n"
    "public {class} {method}() {\n"
    "    {class} pool = new {class}();\n"
    "    {setters}\n"
    "    return pool;\n"
    "}",
    "@Bean\n"
    "{dependsOn}\n"
    "fun {method}(): {class} {\n"
    "    val pool = {class}()\n"
    "    {setters}\n"
    "    return pool\n"
    "}",
};

static const Template CUSTOMIZE_SCHEDULER = {
    "@Bean\n"
    "public {class} schedulerShutdown() {\n"
    "    return scheduler -> {\n"
    "        {setters}\n"
    "    };\n"
    "}",
    "@Bean\n"
    "fun schedulerShutdown() = {class} { scheduler ->\n"
    "    {setters}\n"
    "}",
};

// Boot's builder brings the properties. @Async needs the second name beside a scheduler.
static const Template DECLARE_BOOTS_EXECUTOR = {
    "@Bean({\"applicationTaskExecutor\", \"taskExecutor\"})\n"
    "{dependsOn}\n"
    "public {class} applicationTaskExecutor({builder} builder) {\n"
    "    return builder.build();\n"
    "}",
    "@Bean(\"applicationTaskExecutor\", \"taskExecutor\")\n"
    "{dependsOn}\n"
    "fun applicationTaskExecutor(builder: {builder}): {class} = builder.build()",
};
