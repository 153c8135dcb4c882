// What isShutdown() and isTerminated() answer during the shutdown, and which calls that rules out.
#include "harness/application/spring/pools/pool.h"

// The last test of the pool before the call, of those that read the flag; NULL if there is none.
static const Call *test_of(Pool *pool, const Call *call, const void *flag) {
    for (guint i = call->position; i-- > 0;) {
        const Call *test = call->trace->calls->pdata[i];
        if ((test->role == ROLE_READ_FLAG || test->role == ROLE_READ_TERMINATED) &&
            test->result.watches && test->result.watches->flag == flag &&
            pool_behind(pool->application, test->receiver) == pool)
            return test;
    }
    return NULL;
}

// A pool that has terminated has no work to lose, so only the other answer matters.
static bool answer_to(const Pool *pool, const Call *test, Moment moment) {
    const Call *stop = pool->first_stop[moment.kind == MOMENT_HOOK];
    return test->role == ROLE_READ_FLAG && stop &&
           (stop->trace != test->trace || stop->position < test->position);
}

bool pool_rules_out(Pool *pool, const Call *call, Moment moment) {
    for (const Guard *guard = call->guard; guard; guard = guard->outer) {
        const Watch *watch = guard->needs == NEEDS_EITHER ? NULL : guard->condition.watches;
        for (; watch; watch = watch->next) {
            const Call *test = test_of(pool, call, watch->flag);
            if (test && watch->when == answer_to(pool, test, moment) &&
                watch->gives != (guard->needs == NEEDS_TRUE))
                return true;
        }
    }
    return false;
}
