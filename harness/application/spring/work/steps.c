// The course of a trace: what takes time in it, and where a hand-off stands among that.
#include "harness/application/spring/work/task.h"
#include "harness/support/times.h"

enum { MAX_TIMES = 100000 };

bool takes_time(const Application *application, const Call *call) {
    const Works *works = application->works;
    if (call->method || nest_of_kind(call->nest, NEST_CATCH) ||
        call->receiver.object == works->callback || g_hash_table_contains(works->consumed, call))
        return false;
    return call->role == ROLE_OTHER || call->role == ROLE_SLEEP || call->role == ROLE_WAIT ||
           call->role == ROLE_AWAIT_FLAG || call->role == ROLE_BLOCK_ON || call->role == ROLE_SPIN;
}

bool trace_takes_time(const Application *application, const Trace *trace) {
    EACH(const Call, call, trace->calls) {
        if (takes_time(application, call))
            return true;
    }
    // A loop that waits for the clock or for other threads needs no call to take time.
    EACH(const Nest, loop, trace->loops) {
        if (loop->code->kind == CODE_LOOP && loop->count == UNCOUNTED &&
            !g_hash_table_contains(application->works->consumed, loop))
            return true;
    }
    return trace->cut_short;
}

bool trace_hands_off(const Trace *trace) {
    EACH(const Call, call, trace->calls) {
        if (role_hands_over(call->role))
            return true;
    }
    return false;
}

int64_t times_made(const Nest *nest, const Nest *outside) {
    int64_t times = 1;
    for (; nest && nest != outside; nest = nest->outer) {
        if (nest->kind == NEST_LOOP && nest->count == UNCOUNTED)
            return UNCOUNTED;
        if (nest->kind == NEST_LOOP)
            times = MIN(times * MIN(nest->count, MAX_TIMES), MAX_TIMES);
    }
    return times;
}

const Nest *endless_loop_of(const Trace *trace) {
    EACH(const Nest, loop, trace->loops) {
        if (loop->is_endless && !loop->can_break && !nest_of_kind(loop->outer, NEST_LOOP))
            return loop;
    }
    return NULL;
}

static bool raises(const Trace *trace, const void *flag) {
    EACH(const Call, call, trace->calls) {
        if (call->role == ROLE_RAISE_FLAG && call->flag == flag)
            return true;
    }
    return false;
}

static bool is_about(const Call *call, const Object *object) {
    for (int i = 0; i < call->count; i++)
        if (value_derives_from(call->arguments[i], object))
            return true;
    return value_derives_from(call->receiver, object);
}

static bool waits_for(const Call *later, const Call *call, const Trace *child) {
    if (later->role == ROLE_AWAIT_FLAG)
        return raises(child, later->receiver.object);
    if (later->role == ROLE_AWAIT_POOL ||
        (later->role == ROLE_STOP_POOL && strcmp(later->name, "close") == 0)) {
        const Object *pool = later->receiver.object;
        return pool && pool->born_in == call->trace && !pool->field && is_about(call, pool);
    }
    if (call_made_on(later->receiver.object, WORDS("anyOf")))
        return false;
    if (later->role != ROLE_WAIT && (later->method || strcmp(later->name, "join") != 0))
        return false;
    if (call->role == ROLE_SUBMIT && !call->method &&
        later->receiver.object == call->receiver.object)
        return true;
    return is_about(later, call->result.object) ||
           (call->role == ROLE_START_THREAD && is_about(later, call->receiver.object));
}

static const Nest *outermost_loop(const Call *call) {
    const Nest *endless = endless_loop_of(call->trace);
    const Nest *found = NULL;
    for (const Nest *nest = call->nest; nest && nest != endless; nest = nest->outer)
        found = nest->kind == NEST_LOOP ? nest : found;
    return found;
}

static bool is_deferred(const Call *call) {
    return call->method ? annotation_named(call->method, "TransactionalEventListener").name != NULL
                        : strcmp(call->name, "registerSynchronization") == 0;
}

// What waits for a commit happens when the outermost transactional call returns, or else at the
// end.
static guint position_of(const Call *call) {
    bool deferred = is_deferred(call);
    const Nest *transaction = NULL;
    for (const Nest *nest = call->nest; nest; nest = nest->outer) {
        if (!nest->call)
            continue;
        deferred |= is_deferred(nest->call);
        if (nest->kind == NEST_CALL &&
            (annotation_named(nest->call->method, "Transactional").name ||
             annotation_named(nest->call->method->owner, "Transactional").name))
            transaction = nest;
    }
    guint position = call->position;
    for (guint i = position; deferred && i < call->trace->calls->len; i++)
        if (!transaction ||
            nest_is_inside(((const Call *)call->trace->calls->pdata[i])->nest, transaction))
            position = i;
    return position;
}

// Not where a branch that cannot be told decides it, other than a test of the work itself.
static bool is_sure_to_follow(const Call *later, const Call *call) {
    for (const Guard *guard = later->guard; guard; guard = guard->outer) {
        const Guard *shared = call->guard;
        while (shared && shared != guard)
            shared = shared->outer;
        if (!shared && guard->holds_branch &&
            !value_derives_from(guard->condition, call->result.object))
            return false;
    }
    return true;
}

// It may stand on the future, as orTimeout() does. A loop around the wait goes on waiting.
static int64_t limit_of_wait(const Application *application, const Call *wait) {
    const Nest *loop = nest_of_kind(wait->nest, NEST_LOOP);
    const Call *timeout = call_made_on(wait->receiver.object, WORDS("orTimeout"));
    if (wait->method || (loop && loop->condition.object == wait->result.object))
        return 0;
    return MAX(wait_limit(application, timeout ? timeout : wait), 0);
}

void place_hand_off(const Application *application, const Call *call, const Trace *child,
                    HandOff *hand_off) {
    const Nest *loop = outermost_loop(call);
    const guint position = position_of(call);
    bool before = false;
    bool after = false;
    hand_off->waits = call->role == ROLE_SUBMIT_ALL;
    EACH(const Call, other, call->trace->calls) {
        const bool is_later = other->position > position;
        if (is_later && waits_for(other, call, child) && is_sure_to_follow(other, call)) {
            const int64_t limit = limit_of_wait(application, other);
            const bool is_endless = limit == 0 || (hand_off->waits && hand_off->waits_at_most == 0);
            hand_off->waits_at_most = is_endless ? 0 : MAX(hand_off->waits_at_most, limit);
            hand_off->waits = true;
        } else if (!(before && (after || (!is_later && !loop))) && takes_time(application, other) &&
                   (other->role != ROLE_WAIT || !is_later)) {
            const bool alongside = loop && nest_is_inside(other->nest, loop);
            before |= alongside || !is_later;
            after |= alongside || is_later;
        }
    }
    hand_off->at = !before ? HANDED_AT_START : !after ? HANDED_AT_END : HANDED_SOMETIME;
}

bool is_last_work_of_its_run(const Application *application, const Call *call) {
    const GPtrArray *calls = call->trace->calls;
    for (guint i = call->position + 1; i < calls->len; i++)
        if (takes_time(application, calls->pdata[i]))
            return false;
    return true;
}

int64_t turn_period(const Application *application, const Trace *trace, const Nest *loop) {
    const Scope scope = scope_of(application, NULL);
    int64_t period = 0;
    EACH(const Call, call, trace->calls) {
        if (!nest_is_inside(call->nest, loop) || !takes_time(application, call))
            continue;
        const Value unit =
            strstr(symbol_name(call->receiver), "S") ? call->receiver : UNIT("MILLIS");
        const Value time = as_duration(&scope, call_argument(call, 0), unit);
        const int64_t times = times_made(call->nest, loop);
        if (call->role != ROLE_SLEEP || !is_known(time) || times == UNCOUNTED ||
            time.number > GS_DAY)
            return 0;
        period += MAX(time.number, 0) * times;
    }
    return period;
}

bool is_aimed_at(const Call *call, const Kept *kept) {
    const Call *maker = kept->object ? kept->object->made_by : NULL;
    if (value_derives_from(call->receiver, kept->object))
        return true;
    const bool collects = maker && strcmp(maker->name, "launchIn") == 0;
    if (!maker || (maker->role != ROLE_LAUNCH && !collects))
        return false;
    const Value scope = collects ? call_argument(maker, 0) : maker->receiver;
    const Object *root = call->receiver.object;
    while (root && !root->field && root->made_by && root->made_by->receiver.object)
        root = root->made_by->receiver.object;
    // A class that is a scope itself builds its context from its own fields.
    return root && (value_derives_from(scope, root) ||
                    (scope.object && scope.object->type && root->holder == scope.object));
}

int64_t wait_limit(const Application *application, const Call *call) {
    const Scope scope = scope_of(application, NULL);
    for (const Nest *nest = call->nest; nest && call->count == 0; nest = nest->outer)
        if (nest->kind == NEST_CALLBACK && g_str_has_prefix(nest->call->name, "withTimeout"))
            call = nest->call;
    // A semaphore's number of permits comes first.
    const bool has_unit = call->count > 1 && call->arguments[call->count - 1].kind == VALUE_SYMBOL;
    if (call->count == 0 || (!has_unit && (call->role == ROLE_LOCK || call->role == ROLE_SLEEP)))
        return 0;
    const Value limit = as_duration(&scope, call->arguments[has_unit ? call->count - 2 : 0],
                                    has_unit ? call->arguments[call->count - 1] : UNIT("MILLIS"));
    return !is_known(limit) ? UNCOUNTED : limit.number < MAX_DURATION ? MAX(limit.number, 0) : 0;
}
