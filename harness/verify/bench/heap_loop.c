// The floor for any event loop: take the earliest of a few timers from an array heap and put it
// back later. Each timer alternates between two intervals, as a task does between waiting and
// running.
//
//     heap_loop EVENTS DELAY TAKES [DELAY TAKES]...
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TIMERS = 256 };

typedef struct {
    int64_t at;
    int64_t sequence;
    int interval;
} Event;

static Event heap[MOST_TIMERS];
static size_t count;

static bool before(Event a, Event b) {
    return a.at != b.at ? a.at < b.at : a.sequence < b.sequence;
}

static void push(Event event) {
    size_t hole = count++;
    for (; hole > 0 && before(event, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = event;
}

static Event pop(void) {
    Event first = heap[0];
    Event last = heap[--count];
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && before(heap[child + 1], heap[child]);
        if (!before(heap[child], last))
            break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return first;
}

int main(int argc, char **argv) {
    if (argc < 4 || argc % 2 != 0 || argc > 2 + 2 * MOST_TIMERS)
        return 2;
    int64_t events = strtoll(argv[1], NULL, 10);
    int64_t intervals[2 * MOST_TIMERS] = {0};
    int64_t sequence = 0;
    for (int i = 0; i < argc - 2; i++) {
        intervals[i] = strtoll(argv[i + 2], NULL, 10);
        if (i % 2 == 0)
            push((Event){0, sequence++, i});
    }
    for (int64_t done = 0; done < events; done++) {
        Event event = pop();
        int next = event.interval ^ 1;
        push((Event){event.at + intervals[next], sequence++, next});
    }
    // Printed so that the loop cannot be optimised away.
    return printf("%" PRId64 "\n", heap[0].at) < 0;
}
