#include "sim/engine/work.h"

enum { FIRST_CAPACITY = 16 };

static void lay_out(GsWork *items, const GsQueue *queue) {
    for (size_t i = 0; i < queue->count; i++)
        items[i] = *gs__queue_at(queue, i);
}

void gs__queue_grow(GsQueue *queue) {
    size_t capacity = MAX(FIRST_CAPACITY, 2 * queue->capacity);
    GsWork *items = g_new(GsWork, capacity);
    lay_out(items, queue);
    g_free(queue->items);
    *queue = (GsQueue){items, 0, queue->count, capacity};
}

void gs__queue_copy(GsQueue *copy, const GsQueue *queue) {
    copy->head = 0;
    copy->count = 0;
    while (copy->capacity < queue->count)
        gs__queue_grow(copy);
    lay_out(copy->items, queue);
    copy->count = queue->count;
}
