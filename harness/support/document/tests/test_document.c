#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "harness/support/document/document.h"

// The documents in flow style, or the error.
static void assert_reads(const char *text, RepeatedKeys repeated, const char *start) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Diagnostic) error = NULL;
    const Node *documents = documents_parse(arena, "f", text, strlen(text), repeated, &error);
    g_autofree char *result = documents ? node_to_flow(documents) : diagnostic_text(error);
    g_autofree char *first_part = g_strndup(result, strlen(start));
    assert_string_equal(first_part, start);
}

static void scalars_stay_text(G_GNUC_UNUSED void **state) {
    assert_reads("a: 3.10\nb: 'null'\nc:\nd: !!str ~\n--- [no]", REPEATED_KEY_FAILS,
                 "[{a: 3.10, b: \"null\", c: null, d: \"~\"}, [no]]");
}

static void own_keys_and_earlier_merges_win(G_GNUC_UNUSED void **state) {
    assert_reads("{a: 1, <<: [{a: 2, b: 2, c: 2}, {b: 3, d: 3}], c: 1}", REPEATED_KEY_FAILS,
                 "[{a: 1, b: 2, c: 1, d: 3}]");
    assert_reads("{'<<': 1}", REPEATED_KEY_FAILS, "[{\"<<\": 1}]");
    assert_reads("{<<: 1}", REPEATED_KEY_FAILS, "f:1:6: << merges maps");
}

static void repeated_keys_fail_unless_allowed(G_GNUC_UNUSED void **state) {
    assert_reads("a: 1\n'a': 2", REPEATED_KEY_FAILS, "f:2:1: repeated key \"a\", first on line 1");
    assert_reads("a: 1\nb: 1\na: 2", REPEATED_KEY_REPLACES, "[{a: 2, b: 1}]");
}

static void an_alias_needs_a_finished_anchor(G_GNUC_UNUSED void **state) {
    assert_reads("[&a [1], *a]", REPEATED_KEY_FAILS, "[[[1], [1]]]");
    assert_reads("&a [*a]", REPEATED_KEY_FAILS, "f:1:5: this alias");
    assert_reads("&a 1\n--- *a", REPEATED_KEY_FAILS, "f:2:5: this alias");
}

static void depth_counts_through_aliases(G_GNUC_UNUSED void **state) {
    g_autofree char *open = g_strnfill(MAX_NESTING - 1, '[');
    g_autofree char *close = g_strnfill(MAX_NESTING - 1, ']');
    g_autofree char *fits = g_strdup_printf("- &a %s%s\n- *a", open, close);
    g_autofree char *deeper = g_strdup_printf("- &a %s%s\n- [*a]", open, close);
    assert_reads(fits, REPEATED_KEY_FAILS, "[[[[");
    assert_reads(deeper, REPEATED_KEY_FAILS, "f:2:4: nested deeper");
}

static void faults_have_a_line(G_GNUC_UNUSED void **state) {
    assert_reads("a: 1\nb: caf\xe9 noir", REPEATED_KEY_FAILS, "f:2:8: not a text file in UTF-8");
    assert_reads("a: \"x\\0y\"", REPEATED_KEY_FAILS, "f:1:4: text cannot hold a NUL");
    assert_reads("a: {{ .Values.a }}", REPEATED_KEY_FAILS, "f:1:5: a key must be text");
}

static void json_may_escape_an_emoji(G_GNUC_UNUSED void **state) {
    assert_reads("[\"\\ud83d\\uDE00\", \"\\\\ud83d\"]", REPEATED_KEY_FAILS,
                 "[[\"\U0001F600\", \"\\\\ud83d\"]]");
    assert_reads("['\\ud83d\\ude00']", REPEATED_KEY_FAILS, "[[\"\\\\ud83d\\\\ude00\"]]");
}

static void large_maps_find_every_key(G_GNUC_UNUSED void **state) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 1; i <= 100; i++)
        g_string_append_printf(text, "k%d: %d\n", i, i);
    const Node *map =
        documents_parse(arena, "f", text->str, text->len, REPEATED_KEY_FAILS, NULL)->items[0];
    for (int i = 1; i <= 100; i++)
        assert_int_equal(node_get(map, arena_printf(arena, "k%d", i))->place.line, i);
    assert_null(node_at(map, "k1", "below", NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalars_stay_text),
        cmocka_unit_test(own_keys_and_earlier_merges_win),
        cmocka_unit_test(repeated_keys_fail_unless_allowed),
        cmocka_unit_test(an_alias_needs_a_finished_anchor),
        cmocka_unit_test(depth_counts_through_aliases),
        cmocka_unit_test(faults_have_a_line),
        cmocka_unit_test(json_may_escape_an_emoji),
        cmocka_unit_test(large_maps_find_every_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
