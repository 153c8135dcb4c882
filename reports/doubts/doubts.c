#include "reports/doubts/doubts.h"

struct Doubts {
    GArray *items;
    GStringChunk *texts;
    GHashTable *known;
    Acceptor *acceptor;
    const void *context;
};

Doubts *doubts_new(Acceptor *acceptor, const void *context) {
    Doubts *doubts = g_new(Doubts, 1);
    *doubts = (Doubts){
        .items = g_array_new(FALSE, FALSE, sizeof(Doubt)),
        .texts = g_string_chunk_new(1024),
        .known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .acceptor = acceptor,
        .context = context,
    };
    return doubts;
}

Doubts *doubts_copy(const Doubts *doubts) {
    Doubts *copy = doubts ? doubts_new(doubts->acceptor, doubts->context) : doubts_new(NULL, NULL);
    doubts_merge(copy, doubts);
    return copy;
}

void doubts_free(Doubts *doubts) {
    if (!doubts)
        return;
    g_array_unref(doubts->items);
    g_string_chunk_free(doubts->texts);
    g_hash_table_unref(doubts->known);
    g_free(doubts);
}

void doubts_add(Doubts *doubts, Doubt doubt) {
    char *identity = g_strdup_printf("%s\n%s\n%s\n%d", doubt.rule, doubt.message,
                                     doubt.origin ? doubt.origin : "", doubt.because != NULL);
    if (!g_hash_table_add(doubts->known, identity))
        return;
    const char **texts[] = {&doubt.rule,    &doubt.reason, &doubt.next,   &doubt.message,
                            &doubt.subject, &doubt.origin, &doubt.because};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (*texts[i])
            *texts[i] = g_string_chunk_insert_const(doubts->texts, *texts[i]);
    g_array_append_val(doubts->items, doubt);
}

void doubts_raise(Doubts *doubts, ResultDoubt kind, const char *subject, const char *format, ...) {
    static const Doubt rules[] = {
#define DOUBT_ROW(kind, name, severity, why, step)                                                 \
    {.rule = (name), .reason = (why), .next = (step)},
        RESULT_DOUBT_RULES(DOUBT_ROW)
#undef DOUBT_ROW
    };
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    Doubt doubt = rules[kind];
    doubt.message = message;
    doubt.subject = subject;
    if (doubts->acceptor)
        doubt.because = doubts->acceptor(doubts->context, doubt.rule, subject);
    doubts_add(doubts, doubt);
}

void doubts_merge(Doubts *doubts, const Doubts *from) {
    for (size_t i = 0; i < doubts_count(from); i++)
        doubts_add(doubts, *doubts_at(from, i));
}

size_t doubts_count(const Doubts *doubts) { return doubts ? doubts->items->len : 0; }

size_t doubts_open(const Doubts *doubts) {
    size_t open = 0;
    for (size_t i = 0; i < doubts_count(doubts); i++)
        open += !doubts_at(doubts, i)->because;
    return open;
}

const Doubt *doubts_at(const Doubts *doubts, size_t index) {
    return &g_array_index(doubts->items, Doubt, index);
}
