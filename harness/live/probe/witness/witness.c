#include "harness/live/probe/witness/witness.h"

#include <glib/gstdio.h>

#include "harness/live/record/attach.h"

#define RECORDING "life.json"

Witness *witness_new(Arena *arena, const char *jar) {
    Witness *witness = ARENA_NEW(arena, Witness, 1);
    *witness = (Witness){.arena = arena, .jar = jar, .tasks = list_new(arena)};
    return witness;
}

char **witness_attach(Witness *witness, char **environment, bool gets_signal, Diagnostic **error) {
    g_autoptr(GError) problem = NULL;
    witness->folder = g_dir_make_tmp("gracesim-probe-XXXXXX", &problem);
    if (!witness->folder) {
        g_strfreev(environment);
        fail_environment(error, NOWHERE, "the agent has no place to write: %s", problem->message);
        return NULL;
    }
    if (!gets_signal)
        environment = g_environ_setenv(environment, "GRACESIM_WRITE_EVERY_MS", "100", TRUE);
    g_autofree char *path = g_build_filename(witness->folder, RECORDING, NULL);
    return agent_attach(environment, witness->jar, path, NULL);
}

static bool serves_requests(const json_t *task) {
    EACH_UNDER(way, task, "ways") {
        if (text_is(way, "by", "request"))
            return true;
    }
    return false;
}

// The signal stops every context of the JVM, so the work of all of them counts.
static void list_tasks(Witness *witness, const char *path) {
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    witness->tasks = list_new(witness->arena);
    EACH_UNDER(context, witness->file, "contexts") {
        const ContextWish wish = {.number = number_at(context, "id")};
        const Life *life = life_choose(witness->arena, path, witness->file, wish, NULL);
        for (guint i = 0; life && i < life->tasks->len; i++) {
            const json_t *task = life->tasks->pdata[i];
            if (!g_hash_table_add(listed, (void *)task))
                continue;
            Seen *seen = ARENA_NEW(witness->arena, Seen, 1);
            *seen = (Seen){life_task_name(life, task), task, serves_requests(task)};
            g_ptr_array_add(witness->tasks, seen);
        }
    }
}

bool witness_refresh(Witness *witness, int64_t launch_clock, Diagnostic **error) {
    g_autofree char *path = g_build_filename(witness->folder, RECORDING, NULL);
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return true;
    const int64_t changed = status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
    if (changed == witness->read_at)
        return true;
    const char *kept = arena_strdup(witness->arena, path);
    witness->read_at = changed;
    witness->file = recording_load(witness->arena, kept, error);
    witness->origin = number_at(witness->file, "began_at_ms") - launch_clock;
    list_tasks(witness, kept);
    return witness->file != NULL;
}

void witness_detach(Witness *witness) {
    for (const char *const *name = WORDS(RECORDING, RECORDING ".part"); *name; name++) {
        g_autofree char *path = g_build_filename(witness->folder, *name, NULL);
        g_remove(path);
    }
    g_rmdir(witness->folder);
    g_clear_pointer(&witness->folder, g_free);
}

int64_t witness_time(const Witness *witness, const json_t *object, const char *key) {
    return json_object_get(object, key) ? MAX(witness->origin + number_at(object, key), 0)
                                        : GS_UNSET;
}
