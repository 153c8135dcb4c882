#include "harness/commands/reading_pairs.h"

typedef struct {
    Reading *first;
    Reading *second;
    char *setback; // NULL if the second is no worse
} Pair;

static void pair_clear(void *pair) { g_free(((Pair *)pair)->setback); }

static int question_named(const GsScenario *scenario, const char *key) {
    for (size_t i = 0; i < scenario->question_count; i++)
        if (g_str_equal(scenario->questions[i].key, key))
            return (int)i + 1;
    return 0;
}

// The first's number for a question of the second, or 0. One about a task or a bean that has been
// renamed is known by its place.
static int counterpart(const GsScenario *first, const GsScenario *second, size_t index) {
    const GsQuestion *question = &second->questions[index];
    int number = question_named(first, question->key);
    if (number != 0 || first->question_count != second->question_count)
        return number;
    const GsQuestion *placed = &first->questions[index];
    bool renamed = question_named(second, placed->key) == 0 &&
                   g_str_equal(placed->answers[0], question->answers[0]);
    return renamed ? (int)index + 1 : 0;
}

static bool answer_alike(const Pair *pair, const int *counterparts) {
    for (int i = 0; i < (int)pair->second->scenario.question_count; i++)
        if (counterparts[i] != 0 && gs_second_answer(&pair->first->scenario, counterparts[i]) !=
                                        gs_second_answer(&pair->second->scenario, i + 1))
            return false;
    return true;
}

static char *first_setback(const Column columns[2], const Pair *pair) {
    Column both[] = {columns[0], columns[1]};
    both[0].sweep = pair->first->sweep;
    both[0].stop = pair->first->stop;
    both[1].sweep = pair->second->sweep;
    both[1].stop = pair->second->stop;
    g_autoptr(GPtrArray) rows = comparison_rows(both, 2);
    g_autoptr(GPtrArray) setbacks =
        setbacks_of(&(Comparison){.columns = both, .count = 2, .rows = rows}, 1);
    if (setbacks->len == 0)
        return NULL;
    return g_strdup_printf("%s is worse (%s)", both[1].label,
                           ((Setback *)setbacks->pdata[0])->text);
}

static GArray *judge_pairs(const Column columns[2], const Readings *first, const Readings *second) {
    const GsScenario *asking = second->subject.scenario;
    g_autofree int *counterparts = g_new0(int, asking->question_count + 1);
    for (size_t i = 0; i < asking->question_count; i++)
        counterparts[i] = counterpart(first->subject.scenario, asking, i);
    GArray *pairs = g_array_new(false, false, sizeof(Pair));
    g_array_set_clear_func(pairs, pair_clear);
    for (int i = 0; i < first->count; i++) {
        for (int j = 0; j < second->count; j++) {
            Pair pair = {&first->items[i], &second->items[j], NULL};
            if (!answer_alike(&pair, counterparts))
                continue;
            pair.setback = first_setback(columns, &pair);
            g_array_append_val(pairs, pair);
        }
    }
    return pairs;
}

static int distance(const Pair *a, const Pair *b) {
    return readings_distance(a->first, b->first) + readings_distance(a->second, b->second);
}

void settle_pair(const Column columns[2], Readings *first, Readings *second, bool may_move_first) {
    if (first->count == 1 && second->count == 1)
        return;
    g_autoptr(GArray) pairs = judge_pairs(columns, first, second);
    const Pair *begin = &g_array_index(pairs, Pair, 0);
    const Pair *good = NULL;
    const Pair *bad = NULL;
    for (const Pair *pair = begin; pair < begin + pairs->len && !good; pair++)
        if (!pair->setback && (may_move_first || pair->first == first->shown))
            good = pair;
    for (const Pair *pair = begin; good && pair < begin + pairs->len; pair++)
        if (pair->setback && (!bad || distance(good, pair) < distance(good, bad)))
            bad = pair;
    if (!bad)
        return;
    readings_show(first, good->first);
    readings_show(second, good->second);
    if (bad->second != good->second)
        doubt_answers(second->doubts, bad->setback, good->second, bad->second);
    else
        doubt_answers(second->doubts, bad->setback, good->first, bad->first);
}
