// Any text is a script, and each of its words expands.
#include "harness/deployment/process/shell.h"

#include "harness/deployment/process/handover.h"
#include "harness/verify/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Arena) arena = arena_new();
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    Entry variable = {.name = "A", .value = text};
    g_hash_table_insert(known, "A", &variable);
    Reading reading = {.request = &(DeploymentRequest){0}};
    Script script = shell_parse(arena, text ? text : "");
    for (guint i = 0; i < script.commands->len; i++) {
        const ShellCommand *command = script.commands->pdata[i];
        g_autoptr(GPtrArray) words = g_ptr_array_new();
        for (guint k = 0; k < command->words->len; k++)
            shell_expand(arena, &(Variables){.reading = &reading, .known = known}, NULL,
                         (Word){command->words->pdata[k], NOWHERE}, words);
        // Whatever hands over as a file does so as a -c string too.
        g_assert_cmpint(shells_that_hand_over(&script, i, true) &
                            ~shells_that_hand_over(&script, i, false),
                        ==, 0);
        fate_behind_shell(&script, i, SIGNALS_PID_1);
    }
    return 0;
}
