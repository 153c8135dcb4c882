#include "sim/model/consumer.h"

#include <glib.h>

// amount * factor / divisor, rounded up or down, where amount * factor itself can overflow.
static int64_t scale(int64_t amount, int64_t factor, int64_t divisor, bool round_up) {
    int64_t whole = amount / divisor;
    int64_t rest = (amount % divisor * factor + (round_up ? divisor - 1 : 0)) / divisor;
    return whole > GS_FOREVER / factor ? GS_FOREVER : gs_add(whole * factor, rest);
}

GsInstant gs_arrival(const GsArrivals *arrivals, int64_t message) {
    if (message >= arrivals->count)
        return GS_FOREVER;
    if (message < arrivals->backlog)
        return 0;
    return arrivals->messages == 0
               ? GS_FOREVER
               : scale(message + 1 - arrivals->backlog, arrivals->per, arrivals->messages, false);
}

int64_t gs_arrived(const GsArrivals *arrivals, GsInstant by) {
    int64_t since_start =
        arrivals->messages == 0 ? 0 : scale(by + 1, arrivals->messages, arrivals->per, true) - 1;
    return MIN(arrivals->count, gs_add(arrivals->backlog, since_start));
}

GsDuration gs_consumer_cycle(const GsConsumer *consumer) {
    GsDuration commits = consumer->commit == GS_COMMIT_AUTO ? 2 * consumer->commit_interval : 0;
    return MAX(commits, 10 * GS_SECOND);
}
