// What the owner of a pool does to it at shutdown.
#include "harness/application/spring/pools/pool.h"
#include "harness/support/times.h"

typedef struct {
    Pool *pool;
    GPtrArray *actions;
} Stops;

static Datum *pool_action(const Pool *pool, const char *name) {
    return datum_text(pool->application->arena, name);
}

static Datum *pool_await(const Pool *pool, GsDuration period) {
    Arena *arena = pool->application->arena;
    return datum_put(datum_map(arena), "await",
                     datum_duration(arena, CLAMP(period, 0, MAX_DURATION)));
}

static void add_await(const Stops *stops, const Scope *scope, const Token *call, Value period) {
    Application *application = stops->pool->application;
    if (is_known(period))
        g_ptr_array_add(stops->actions, pool_await(stops->pool, period.number));
    else
        note_unresolved(application->inventory, place_in(scope->in, call),
                        "the await of %s is left out: %s", stops->pool->name, period.text);
}

void pool_add_stop(const Pool *pool, GPtrArray *actions, const char *method) {
    if (is_jdk_pool(pool->type)) {
        if (g_strv_contains(WORDS("shutdown", "close", "shutdownNow"), method))
            g_ptr_array_add(
                actions,
                pool_action(pool, strcmp(method, "shutdownNow") ? "shutdown" : "shutdown-now"));
        if (strcmp(method, "close") == 0)
            g_ptr_array_add(actions, pool_await(pool, MAX_DURATION));
    } else if (g_strv_contains(WORDS("shutdown", "close", "destroy"), method)) {
        const Value period = pool->settings[POOL_PERIOD].value;
        g_ptr_array_add(actions, pool_action(pool, pool_waits(pool) ? "shutdown" : "shutdown-now"));
        if (period.number > 0)
            g_ptr_array_add(actions, pool_await(pool, period.number));
    }
}

static Value period_in(const Scope *scope, Span arguments, int first) {
    return as_duration(scope, evaluate(scope, span_item(arguments, first)),
                       evaluate(scope, span_item(arguments, first + 1)));
}

// Guava's helper waits for half of its time, interrupts, and waits for the other half.
static void read_guava_stop(const Stops *stops, const Scope *scope, const Token *call) {
    Value half = period_in(scope, call_arguments(call), 1);
    half.number /= 2;
    g_ptr_array_add(stops->actions, pool_action(stops->pool, "shutdown"));
    add_await(stops, scope, call, half);
    g_ptr_array_add(stops->actions, pool_action(stops->pool, "shutdown-now"));
    add_await(stops, scope, call, half);
}

static void read_call(const Stops *stops, const Scope *scope, const Token *call, bool repeated) {
    if (!token_is(call, "awaitTermination"))
        pool_add_stop(stops->pool, stops->actions, call->text);
    else if (repeated)
        g_ptr_array_add(stops->actions, pool_await(stops->pool, MAX_DURATION));
    else
        add_await(stops, scope, call, period_in(scope, call_arguments(call), 0));
}

// Of `while (!pool.awaitTermination(...))`, unless the loop gives up or has another condition.
static bool awaits_until_done(const Token *first) {
    return token_is(first - 1, "!") && token_is(first - 3, "while") &&
           token_after(first - 2) == token_after(dotted_name_end(first) + 1) + 1 &&
           !span_mentions(token_inside(token_after(first - 2)),
                          WORDS("break", "return", "throw", "shutdownNow"));
}

static void read_stop(const Scope *scope, const Token *use, void *data) {
    const Stops *stops = data;
    const Span block = scope_function_block(use);
    EACH_TOKEN(call, block) {
        if (is_call(call) && (!receiver_of(call) || token_is(call - 2, "it")))
            read_call(stops, scope, call, false);
    }
    if (token_is(use - 2, "shutdownAndAwaitTermination") &&
        !method_called(scope->sources, scope->in, use - 2))
        read_guava_stop(stops, scope, use - 2);
    if (token_among(use + 1, WORDS(".", "::")))
        read_call(stops, scope, use + 2, awaits_until_done(token_is(use - 1, ".") ? use - 2 : use));
}

const Token *first_stop_of(const Declaration *field) {
    EACH_TOKEN(token, field->owner->body) {
        if (token_is(token, field->name) && token_among(token + 1, WORDS(".", "::")) &&
            token_among(token + 2, WORDS("shutdown", "shutdownNow", "close", "destroy")))
            return token;
    }
    return NULL;
}

void pool_read_stops(Pool *pool, const Declaration *field, const Bean *owner) {
    Application *application = pool->application;
    visit_uses_at_shutdown(application, field, owner, read_stop, &(Stops){pool, pool->on_destroy},
                           &(Stops){pool, pool->on_hook});
    const Token *stop = first_stop_of(field);
    if (stop && pool->on_destroy->len + pool->on_hook->len == 0)
        note_unresolved(application->inventory, place_in(field, stop),
                        "%s is stopped in %s, which is not known to run at shutdown", pool->name,
                        short_name(application, declaration_around(field->file, stop)));
}
