#include "reports/views/doubt_list.h"

#include "reports/views/words.h"

Verdict verdict_under(Verdict verdict, const Doubts *doubts) {
    return verdict == VERDICT_PASS && doubts_open(doubts) > 0 ? VERDICT_INCONCLUSIVE : verdict;
}

// An array for each rule, of its open or its accepted doubts.
static GPtrArray *kinds_of(const Doubts *doubts, bool accepted) {
    GPtrArray *kinds = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) by_rule = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < doubts_count(doubts); i++) {
        const Doubt *doubt = doubts_at(doubts, i);
        if ((doubt->because != NULL) != accepted)
            continue;
        GPtrArray *kind = g_hash_table_lookup(by_rule, doubt->rule);
        if (!kind) {
            g_ptr_array_add(kinds, kind = g_ptr_array_new());
            g_hash_table_insert(by_rule, (void *)doubt->rule, kind);
        }
        g_ptr_array_add(kind, (void *)doubt);
    }
    return kinds;
}

static char *sentence_of(const Doubt *doubt) {
    return doubt->origin ? g_strdup_printf("%s (%s)", doubt->message, doubt->origin)
                         : g_strdup(doubt->message);
}

static char *title_of(const GPtrArray *kind) {
    const Doubt *first = kind->pdata[0];
    return kind->len > 1 ? g_strdup_printf("%s (%u)", first->rule, kind->len)
                         : g_strdup(first->rule);
}

static void add_open_kind(Section *section, const GPtrArray *kind) {
    const Doubt *first = kind->pdata[0];
    g_autofree char *title = title_of(kind);
    guint shown = section->verbose ? kind->len : MIN(kind->len, FEW_ALIKE);
    section_text(section, TONE_WARNING, "%s: %s", title, first->reason);
    section_item(section, TONE_PLAIN, "Next: %s", first->next);
    for (guint i = 0; i < shown; i++) {
        const Doubt *doubt = kind->pdata[i];
        g_autofree char *sentence = sentence_of(doubt);
        section_item(section, TONE_QUIET, "%s", sentence);
        if (!g_str_equal(doubt->next, first->next))
            section_item(section, TONE_PLAIN, "For this one: %s", doubt->next);
    }
    if (shown < kind->len)
        section_item(section, TONE_QUIET, "and %u more; --verbose lists them", kind->len - shown);
}

static void add_accepted_kind(Section *section, const GPtrArray *kind) {
    g_autofree char *title = title_of(kind);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) reasons = g_string_new(NULL);
    for (guint i = 0; i < kind->len; i++) {
        const char *because = ((const Doubt *)kind->pdata[i])->because;
        g_autofree char *line = unwrapped(because);
        if (g_hash_table_add(said, (void *)because) && g_hash_table_size(said) <= FEW_ALIKE)
            append_item(reasons, "; ", "%s", line);
    }
    if (g_hash_table_size(said) > FEW_ALIKE)
        append_item(reasons, "; ", "and %u more", g_hash_table_size(said) - FEW_ALIKE);
    section_text(section, TONE_PLAIN, "%s: %s", title, reasons->str);
    for (guint i = 0; (section->verbose || kind->len == 1) && i < kind->len; i++) {
        g_autofree char *sentence = sentence_of(kind->pdata[i]);
        section_item(section, TONE_QUIET, "%s", sentence);
    }
}

static void conclude(Section *section, const Doubts *doubts) {
    if (verdict_under(section->verdict, doubts) != VERDICT_INCONCLUSIVE)
        return;
    size_t open = doubts_open(doubts);
    section_verdict(section, VERDICT_INCONCLUSIVE, "%s %s open. %s",
                    count_word((int64_t)open, "doubt").text, open == 1 ? "is" : "are",
                    section->summary);
}

void add_doubts(Section *section, const Doubts *doubts) {
    g_autoptr(GPtrArray) open = kinds_of(doubts, false);
    g_autoptr(GPtrArray) accepted = kinds_of(doubts, true);
    if (open->len > 0) {
        conclude(section, doubts);
        section_heading(section, DEPTH_MAIN, "Open doubts");
        for (guint i = 0; i < open->len; i++)
            add_open_kind(section, open->pdata[i]);
        const Doubt *first = ((GPtrArray *)open->pdata[0])->pdata[0];
        section_text(section, TONE_QUIET,
                     "To accept a doubt, give the scenario your reason: waive: {%s: REASON}",
                     first->rule);
    }
    if (accepted->len > 0)
        section_heading(section, DEPTH_MAIN, "Accepted doubts");
    for (guint i = 0; i < accepted->len; i++)
        add_accepted_kind(section, accepted->pdata[i]);
}

static json_t *kind_json(const GPtrArray *kind) {
    json_t *items = json_array();
    for (guint i = 0; i < kind->len; i++) {
        const Doubt *doubt = kind->pdata[i];
        json_array_append_new(
            items, json_pack("{so so so so so*}", "message", json_text(doubt->message), "subject",
                             json_text(doubt->subject), "origin", json_text(doubt->origin), "next",
                             json_text(doubt->next), "because",
                             doubt->because ? json_text(doubt->because) : NULL));
    }
    const Doubt *first = kind->pdata[0];
    return json_pack("{ss si ss so so}", "rule", first->rule, "count", (int)kind->len, "reason",
                     first->reason, "next", json_text(first->next), "items", items);
}

static json_t *kinds_json(const Doubts *doubts, bool accepted) {
    g_autoptr(GPtrArray) kinds = kinds_of(doubts, accepted);
    json_t *list = json_array();
    for (guint i = 0; i < kinds->len; i++)
        json_array_append_new(list, kind_json(kinds->pdata[i]));
    return list;
}

void put_doubts(json_t *entry, const Doubts *doubts) {
    json_t *sentences = json_array();
    for (size_t i = 0; i < doubts_count(doubts); i++) {
        const Doubt *doubt = doubts_at(doubts, i);
        g_autofree char *sentence = g_strdup_printf("%s. %s", doubt->message, doubt->next);
        if (!doubt->because)
            json_array_append_new(sentences, json_text(sentence));
    }
    json_object_update_new(entry,
                           json_pack("{so so so}", "doubts", kinds_json(doubts, false), "accepted",
                                     kinds_json(doubts, true), "qualifications", sentences));
}
