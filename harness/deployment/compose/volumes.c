#include "harness/deployment/compose/volumes.h"

#include "harness/deployment/process/shell.h"
#include "harness/support/file.h"

static void mount_if_configuration(Reading *reading, const char *source, const char *target) {
    if (!g_regex_match_simple("\\.(ya?ml|properties)$", target, G_REGEX_RAW, 0))
        return;
    const char *text =
        arena_keep(reading->arena, file_read(source, MAX_FILE_BYTES, NULL, NULL), g_free);
    if (text && spend(reading, 1000))
        mount_file(reading, target, text, (Place){arena_strdup(reading->arena, source), 1, 0});
}

void service_read_volume(const Service *service, const Node *volume) {
    Reading *reading = service->reading;
    const char *text = service_text(service, volume);
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ":", 3);
    const Node *written = node_get(volume, "source");
    const char *target = service_text(service, node_get(volume, "target"));
    if (g_strv_length(parts) > 1) {
        written = node_new(reading->arena, NODE_SCALAR, parts[0], volume->place);
        target = parts[1];
    }
    // Any other source is a named volume, or lies on the server.
    const char *source =
        node_text(written) && *written->text == '.' ? service_path(service, written) : NULL;
    if (!source || !target)
        return;
    mount_if_configuration(reading, source, target);
    g_autoptr(GPtrArray) files = folder_list(source, NULL);
    for (guint i = 0; files && i < files->len; i++) {
        g_autofree char *path = g_build_filename(target, program_name(files->pdata[i]), NULL);
        mount_if_configuration(reading, files->pdata[i], path);
    }
}
