#include "harness/deployment/images/dockerfile.h"

#include <jansson.h>
#include <string.h>

#include "harness/deployment/common/line_files.h"
#include "harness/deployment/process/images.h"
#include "harness/deployment/process/shell.h"

typedef struct {
    const char *keyword; // in capitals
    const char *operands;
    Place place;
} Instruction;

typedef struct {
    const char *name; // may be NULL
    Word base;
    guint first; // the instruction after its FROM
} Stage;

typedef struct {
    Reading *reading;
    ImageBuild image;
    GPtrArray *instructions;
    GArray *stages;
    GHashTable *variables; // ARG and ENV
    GPtrArray *shell;
    bool has_own_command;
} Build;

bool is_dockerfile_name(const char *name) {
    return g_regex_match_simple("^(docker|container)file([.-](?!dockerignore).*)?$|\\.dockerfile$",
                                name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

// Returns the last line of the here-documents that the instruction opens.
static int pass_here_documents(char **lines, int line, const char *operands) {
    g_autoptr(GRegex) opening = g_regex_new("<<-?[\"']?([A-Za-z_]\\w*)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(opening, operands, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *end = g_match_info_fetch(match, 1);
        while (lines[line + 1] && !g_str_equal(g_strchug(lines[++line]), end))
            continue;
    }
    return line;
}

static bool is_passed_over(const char *line) { return strchr("#", line[strspn(line, " \t")]); }

static void split_instructions(Build *build, char **lines, const char *path) {
    Arena *arena = build->reading->arena;
    bool backtick =
        lines[0] && g_regex_match_simple("^#\\s*escape\\s*=\\s*`", lines[0], G_REGEX_RAW, 0);
    for (int line = 0; lines[line]; line++) {
        if (is_passed_over(lines[line]))
            continue;
        Place place = {.file = path, .line = line + 1};
        g_autoptr(GString) text = g_string_new(g_strchug(lines[line]));
        while (text->len > 0 && text->str[text->len - 1] == (backtick ? '`' : '\\')) {
            g_string_truncate(text, text->len - 1);
            while (lines[line + 1] && is_passed_over(lines[line + 1]))
                line++;
            if (lines[line + 1])
                g_string_append(text, lines[++line]);
        }
        size_t length = strcspn(text->str, " \t");
        Instruction *instruction = ARENA_NEW(arena, Instruction, 1);
        *instruction =
            (Instruction){arena_keep(arena, g_ascii_strup(text->str, (gssize)length), g_free),
                          g_strchug(arena_strdup(arena, text->str + length)), place};
        g_ptr_array_add(build->instructions, instruction);
        if (strstr(instruction->operands, "<<"))
            line = pass_here_documents(lines, line, instruction->operands);
    }
}

// NULL unless the operands are a JSON array of strings.
static GPtrArray *exec_form(const Build *build, const Instruction *instruction) {
    json_auto_t *array = json_loads(instruction->operands, 0, NULL);
    GPtrArray *words = json_is_array(array) ? arena_array(build->reading->arena) : NULL;
    for (size_t i = 0; words && i < json_array_size(array); i++) {
        const char *text = json_string_value(json_array_get(array, i));
        if (!text)
            return NULL;
        add_word(build->reading->arena, words, text, instruction->place);
    }
    return words;
}

static GPtrArray *command_of(const Build *build, const Instruction *instruction) {
    Arena *arena = build->reading->arena;
    GPtrArray *words = exec_form(build, instruction);
    if (words)
        return words;
    words =
        build->shell ? arena_array(arena) : split_words(arena, "/bin/sh -c", instruction->place);
    if (build->shell)
        g_ptr_array_extend(words, build->shell, NULL, NULL);
    add_word(arena, words, instruction->operands, instruction->place);
    return words;
}

// Unquoted and with the build's variables filled in, without options such as --from.
static GPtrArray *operands_of(const Build *build, const Instruction *instruction) {
    Arena *arena = build->reading->arena;
    const char *text =
        expand_text(arena, &(Variables){.reading = build->reading, .known = build->variables},
                    instruction->operands);
    GPtrArray *words = exec_form(build, instruction);
    words = words ? words : split_words(arena, text, instruction->place);
    words = words ? words : arena_array(arena);
    while (g_str_has_prefix(word_at(words, 0), "--"))
        g_ptr_array_remove_index(words, 0);
    return words;
}

static void define(Build *build, const Instruction *instruction, const char *name,
                   const char *value) {
    Arena *arena = build->reading->arena;
    const char *given = build->image.arguments && g_str_equal(instruction->keyword, "ARG")
                            ? g_hash_table_lookup(build->image.arguments, name)
                            : NULL;
    value = given ? given : value;
    if (!value)
        return;
    Entry *entry = ARENA_NEW(arena, Entry, 1);
    *entry = (Entry){arena_strdup(arena, name), value, instruction->place, NULL};
    g_hash_table_insert(build->variables, (char *)entry->name, entry);
    if (g_str_equal(instruction->keyword, "ENV"))
        set_variable(build->reading, name, value, instruction->place);
}

static void apply_variables(Build *build, const Instruction *instruction) {
    Arena *arena = build->reading->arena;
    const char *operands = instruction->operands;
    size_t length = strcspn(operands, " \t=");
    if (operands[length] == ' ' || operands[length] == '\t') { // the old form: ENV NAME value
        g_autofree char *name = g_strndup(operands, length);
        const char *value =
            expand_text(arena, &(Variables){.reading = build->reading, .known = build->variables},
                        operands + length + strspn(operands + length, " \t"));
        const char *unquoted = arena_keep(arena, g_shell_unquote(value, NULL), g_free);
        define(build, instruction, name, unquoted ? unquoted : value);
        return;
    }
    Script script = shell_parse(arena, operands);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    for (guint i = 0; i < script.commands->len; i++) {
        const GPtrArray *written = ((const ShellCommand *)script.commands->pdata[i])->words;
        for (guint k = 0; k < written->len; k++)
            shell_expand(arena, &(Variables){.reading = build->reading, .known = build->variables},
                         NULL, (Word){written->pdata[k], instruction->place}, words);
    }
    for (guint i = 0; i < words->len; i++) {
        const char *equals = strchr(word_at(words, i), '=');
        g_autofree char *name = g_strndup(word_at(words, i), strcspn(word_at(words, i), "="));
        define(build, instruction, name, equals ? equals + 1 : NULL);
    }
}

static void apply_copy(Build *build, const Instruction *instruction) {
    const GPtrArray *operands = operands_of(build, instruction);
    for (guint i = 0; i + 1 < operands->len; i++) {
        char *source =
            arena_keep(build->reading->arena,
                       g_build_filename(build->image.context, word_at(operands, i), NULL), g_free);
        if (!g_file_test(source, G_FILE_TEST_IS_REGULAR))
            continue;
        g_hash_table_insert(build->reading->start.copies, (char *)program_name(source), source);
        g_hash_table_insert(build->reading->start.copies,
                            (char *)program_name(word_at(operands, operands->len - 1)), source);
    }
}

static void apply(Build *build, const Instruction *instruction) {
    Start *start = &build->reading->start;
    Launch *launch = &build->reading->deployment->launch;
    const char *keyword = instruction->keyword;
    if (g_str_equal(keyword, "ENV") || g_str_equal(keyword, "ARG")) {
        apply_variables(build, instruction);
    } else if (g_str_equal(keyword, "COPY") || g_str_equal(keyword, "ADD")) {
        apply_copy(build, instruction);
    } else if (g_str_equal(keyword, "SHELL")) {
        build->shell = exec_form(build, instruction);
    } else if (g_str_equal(keyword, "ENTRYPOINT")) {
        start->entrypoint = command_of(build, instruction);
        start->command = build->has_own_command ? start->command : NULL;
    } else if (g_str_equal(keyword, "CMD")) {
        start->command = command_of(build, instruction);
        build->has_own_command = true;
    } else if (g_str_equal(keyword, "STOPSIGNAL")) {
        start->stop_signal =
            (Word){word_at(operands_of(build, instruction), 0), instruction->place};
    } else if (g_str_equal(keyword, "WORKDIR")) {
        char *directory = g_canonicalize_filename(word_at(operands_of(build, instruction), 0),
                                                  launch->directory ? launch->directory : "/");
        launch->directory = arena_keep(build->reading->arena, directory, g_free);
    }
}

static void find_stages(Build *build) {
    for (guint i = 0; i < build->instructions->len; i++) {
        const Instruction *instruction = build->instructions->pdata[i];
        if (build->stages->len == 0 && g_str_equal(instruction->keyword, "ARG"))
            apply(build, instruction);
        if (!g_str_equal(instruction->keyword, "FROM"))
            continue;
        const GPtrArray *operands = operands_of(build, instruction);
        Stage stage = {operands->len > 2 ? word_at(operands, 2) : NULL,
                       {word_at(operands, 0), instruction->place},
                       i + 1};
        g_array_append_val(build->stages, stage);
    }
}

// The last stage of that name before the limit, or -1.
static int stage_named(const Build *build, const char *name, int limit) {
    while (--limit >= 0) {
        const Stage *stage = &g_array_index(build->stages, Stage, limit);
        if (stage->name && g_ascii_strcasecmp(stage->name, name) == 0)
            break;
    }
    return limit;
}

static void apply_stage(Build *build, int index) {
    const Stage *stage = &g_array_index(build->stages, Stage, index);
    int parent = stage_named(build, stage->base.text, index);
    if (parent >= 0)
        apply_stage(build, parent);
    else
        image_start_from(build->reading, stage->base);
    build->has_own_command = false;
    for (guint i = stage->first; i < build->instructions->len; i++) {
        const Instruction *instruction = build->instructions->pdata[i];
        if (g_str_equal(instruction->keyword, "FROM"))
            break;
        apply(build, instruction);
    }
}

bool dockerfile_read(Reading *reading, const char *path, ImageBuild image) {
    enum { MAX_INSTRUCTIONS = 2000 };
    g_auto(GStrv) lines = lines_read(path, reading->error);
    if (!lines)
        return false;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GArray) stages = g_array_new(false, false, sizeof(Stage));
    g_autoptr(GHashTable) variables = g_hash_table_new(g_str_hash, g_str_equal);
    const char *target = image.target;
    image.context = image.context ? image.context : folder;
    Build build = {reading, image, arena_array(reading->arena), stages, variables, NULL, false};
    reading->start.copies = arena_table(reading->arena);
    split_instructions(&build, lines, arena_strdup(reading->arena, path));
    if (build.instructions->len > MAX_INSTRUCTIONS)
        return fail_at(
            reading->error, IN_FILE(path),
            "past the limit of %d instructions; state platform.signal-reaches-jvm instead",
            MAX_INSTRUCTIONS);
    find_stages(&build);
    int index = target ? stage_named(&build, target, (int)stages->len) : (int)stages->len - 1;
    if (index < 0)
        return fail_at(reading->error, (Place){.file = path, .line = 1}, "has no FROM%s%s",
                       target ? " named " : "", target ? target : "");
    apply_stage(&build, index);
    return true;
}
