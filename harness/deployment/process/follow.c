#include "harness/deployment/process/follow.h"

#include <string.h>

#include "harness/deployment/common/line_files.h"
#include "harness/deployment/process/handover.h"
#include "harness/deployment/process/java.h"
#include "harness/deployment/process/paketo.h"

enum { MAX_HOPS = 20, MAX_SCRIPT_COMMANDS = 2000 };

typedef struct {
    Reading *reading;
    Journey journey;
    GPtrArray *words; // the command that is being followed
    guint first;
    bool settled; // some process in front has already decided the fate
} Follower;

// Programs that hand over to the command after their options and operands.
static const struct {
    const char *name;
    guint operands;
    bool is_init;
} wrappers[] = {
    {"tini", 0, true},
    {"tini-static", 0, true},
    {"dumb-init", 0, true},
    {"catatonit", 0, true},
    {"docker-init", 0, true},
    {"exec", 0, false},
    {"eval", 0, false},
    {"env", 0, false},
    {"nice", 0, false},
    {"nohup", 0, false},
    {"gosu", 1, false},
    {"su-exec", 1, false},
    {"__cacert_entrypoint.sh", 0, false},
};

static const char *current(const Follower *follower) {
    return word_at(follower->words, follower->first);
}

static const Word *current_word(const Follower *follower) {
    return follower->words->pdata[follower->first];
}

static void pass_assignments(Follower *follower) {
    for (; is_assignment(current(follower)); follower->first++)
        set_assignment(follower->reading, current(follower), current_word(follower)->place);
}

static bool pass_wrapper(Follower *follower) {
    for (size_t i = 0; i < G_N_ELEMENTS(wrappers); i++) {
        if (!g_str_equal(program_name(current(follower)), wrappers[i].name))
            continue;
        do
            follower->first++;
        while (*current(follower) == '-' ||
               (!wrappers[i].operands && g_ascii_isdigit(*current(follower))));
        follower->first += wrappers[i].operands;
        if (wrappers[i].is_init && follower->journey.signalled == SIGNALS_PID_1)
            follower->journey.signalled = SIGNALS_MAIN;
        return true;
    }
    return false;
}

static void settle(Follower *follower, GsSignalFate fate, const char *reason, Place place) {
    if (follower->settled)
        return;
    follower->settled = true;
    follower->journey.fate = fate;
    follower->journey.reason = fate == GS_SIGNAL_DELIVERED ? NULL : reason;
    follower->journey.place = place;
}

static GPtrArray *words_from(const Follower *follower, guint first) {
    GPtrArray *rest = arena_array(follower->reading->arena);
    for (guint i = first; i < follower->words->len; i++)
        g_ptr_array_add(rest, follower->words->pdata[i]);
    return rest;
}

// Only bash passes on a variable whose name it could not assign to.
static void drop_dotted_variables(Reading *reading) {
    GPtrArray *environment = reading->deployment->launch.environment;
    guint kept = 0;
    for (guint i = 0; i < environment->len; i++) {
        Entry *entry = environment->pdata[i];
        if (!strpbrk(entry->name, ".-"))
            environment->pdata[kept++] = entry;
        else if (g_str_has_prefix(entry->name, "spring.") ||
                 g_str_has_prefix(entry->name, "server."))
            finding_set_fix(finding_add(reading->findings, FINDING_OPTIONS_NOT_PASSED, entry->name,
                                        entry->place, "dash and BusyBox drop the variable %s",
                                        entry->name),
                            "Name it in capitals, with underscores.");
    }
    g_ptr_array_set_size(environment, (int)kept);
}

// 3 for Java, 2 for an exec, 1 for any other program that could be the application.
static int rank_of(const GPtrArray *words) {
    static const char *const chores[] = {"wait", "trap", "kill",   "echo", "exit", "true",
                                         "cd",   "set",  "export", "",     NULL};
    guint first = 0;
    while (is_assignment(word_at(words, first)))
        first++;
    if (g_strv_contains(chores, word_at(words, first)))
        return 0;
    for (guint i = first; i < words->len; i++)
        if (g_str_equal(program_name(word_at(words, i)), "java") && i + 1 < words->len &&
            !g_str_has_suffix(word_at(words, i + 1), "-version"))
            return 3;
    return g_str_equal(word_at(words, first), "exec") && first + 1 < words->len ? 2 : 1;
}

static void apply_assignments(Reading *reading, const GPtrArray *words, bool hidden) {
    bool exports = g_str_equal(word_at(words, 0), "export");
    if (!exports && !is_assignment(word_at(words, words->len - 1)))
        return;
    for (guint i = exports; is_assignment(word_at(words, i)); i++) {
        const Word *word = words->pdata[i];
        g_autofree char *name = g_strndup(word->text, strcspn(word->text, "="));
        GPtrArray *environment = reading->deployment->launch.environment;
        bool is_exported = exports || get_variable(reading, name);
        set_assignment(reading, hidden && !strstr(word->text, "-D") ? name : word->text,
                       word->place);
        if (!is_exported)
            g_ptr_array_set_size(environment, (int)environment->len - 1);
    }
}

// Goes on with the script's command that starts the application, and returns its index or -1.
static int choose_command(Follower *follower, const Script *script, Place place, bool is_file) {
    Reading *reading = follower->reading;
    const GPtrArray *parameters = words_from(follower, follower->first);
    int chosen = -1;
    int best_rank = 1;
    bool hidden = false;
    for (guint i = 0; i < MIN(script->commands->len, MAX_SCRIPT_COMMANDS); i++) {
        const ShellCommand *command = script->commands->pdata[i];
        Place here = {place.file, place.line + (is_file ? command->line : 0),
                      is_file ? 0 : place.column};
        Variables variables = {.reading = reading, .known = reading->variables};
        GPtrArray *words = arena_array(reading->arena);
        for (guint k = 0; k < command->words->len; k++)
            shell_expand(reading->arena, &variables, parameters,
                         (Word){command->words->pdata[k], here}, words);
        if (best_rank < 3)
            apply_assignments(reading, words, variables.hidden);
        if (rank_of(words) >= best_rank) {
            best_rank = rank_of(words);
            chosen = (int)i;
            hidden = variables.hidden;
            follower->words = words;
            follower->first = 0;
        }
    }
    if (hidden)
        doubt_start_command(reading, place);
    return chosen;
}

static bool follow_script(Follower *follower, const char *shell_name, Word text, bool is_file) {
    Reading *reading = follower->reading;
    Shells shell = shell_in_image(shell_name, reading->start.image);
    shell = shell ? shell : SHELL_ANY; // it was added to the image, or nothing would start
    Script script = shell_parse(reading->arena, text.text);
    int index = choose_command(follower, &script, text.place, is_file);
    if (index < 0)
        return false;
    if (shell & ~SHELL_BASH)
        drop_dotted_variables(reading);
    unsigned handing_over = shells_that_hand_over(&script, index, is_file) & shell;
    if (handing_over == shell)
        return true;
    GsSignalFate fate = fate_behind_shell(&script, index, follower->journey.signalled);
    // A shell that may hand over settles nothing if one behind it surely does not.
    if (follower->journey.depends_on_shell)
        follower->settled = false;
    if (!follower->settled)
        follower->journey.depends_on_shell = handing_over != 0 && fate != GS_SIGNAL_DELIVERED;
    settle(
        follower, fate,
        fate == GS_SIGNAL_FATAL
            ? "the shell in front of Java ends on the signal and takes the JVM along, without hooks"
            : "a shell stays in front of Java and swallows the signal, so work goes on until "
              "SIGKILL",
        is_file ? current_word(follower)->place : text.place);
    return true;
}

// From a mounted ConfigMap, or from where the Dockerfile copies it.
static Word find_script(const Reading *reading, const char *path) {
    const GPtrArray *mounted = reading->deployment->launch.files;
    for (guint i = 0; i < mounted->len; i++) {
        const MountedFile *file = mounted->pdata[i];
        if (g_str_equal(file->path, path))
            return (Word){file->text, file->place};
    }
    const char *source = reading->start.copies
                             ? g_hash_table_lookup(reading->start.copies, program_name(path))
                             : NULL;
    g_auto(GStrv) lines = source ? lines_read(source, NULL) : NULL;
    return (Word){lines ? arena_keep(reading->arena, g_strjoinv("\n", lines), g_free) : NULL,
                  {.file = source, .line = 1}};
}

static bool follow_script_file(Follower *follower, const char *shell_name) {
    Word script = find_script(follower->reading, current(follower));
    if (!script.text)
        return false;
    g_autofree char *first_line = g_strndup(script.text, strcspn(script.text, "\n"));
    if (!shell_name && (!g_str_has_prefix(first_line, "#!") || !strstr(first_line, "sh")))
        return false;
    follower->first++;
    return follow_script(follower,
                         shell_name                   ? shell_name
                         : strstr(first_line, "bash") ? "bash"
                                                      : "sh",
                         script, true);
}

static bool follow_shell(Follower *follower) {
    const char *name = program_name(current(follower));
    bool has_string = false;
    for (follower->first++; *current(follower) == '-'; follower->first++) {
        const char *option = current(follower);
        has_string |= option[1] != '-' && strchr(option, 'c');
        follower->first += option[1] != '-' && g_str_has_suffix(option, "o");
    }
    if (!has_string || follower->first >= follower->words->len)
        return follow_script_file(follower, name);
    Word text = *current_word(follower);
    for (guint i = follower->first + 1; i < follower->words->len; i++) {
        const Word *word = follower->words->pdata[i];
        bool passed_on = i > follower->first + 1 && strpbrk(text.text, "@*");
        if (!passed_on && mentions_spring_option(word->text))
            finding_add(follower->reading->findings, FINDING_OPTIONS_NOT_PASSED, NULL, word->place,
                        "an argument after the shell's -c string does not reach Java");
    }
    follower->first += 2; // the string and $0
    return follow_script(follower, name, text, false);
}

static bool take_one_hop(Follower *follower) {
    pass_assignments(follower);
    if (pass_wrapper(follower))
        return true;
    return is_shell(program_name(current(follower))) ? follow_shell(follower)
                                                     : follow_script_file(follower, NULL);
}

static void judge_other_program(Follower *follower) {
    static const char *const dependable[] = {"mvn",         "mvnw", "launcher", "catalina.sh",
                                             "run-java.sh", "",     NULL};
    const char *path = current(follower);
    const char *program = program_name(path);
    if (g_str_equal(program, "gradle") || g_str_equal(program, "gradlew"))
        settle(follower, GS_SIGNAL_FATAL,
               "Gradle's client ends on the signal without waiting for the application",
               current_word(follower)->place);
    else if (!g_strv_contains(dependable, program) && *path != '-' &&
             !g_str_has_prefix(path, "/cnb/") && !g_str_has_suffix(path, ".jar") &&
             !follower->settled && follower->journey.signalled != SIGNALS_ALL &&
             !follower->reading->request->signal_given)
        raise_doubt(follower->reading, FINDING_ASSUMED_SIGNAL, "command",
                    current_word(follower)->place,
                    "the program that starts the application is not among the files, and is taken "
                    "to pass the signal on");
}

Journey follow_start(Reading *reading) {
    const Start *start = &reading->start;
    Follower follower = {
        reading, {.signalled = start->signalled}, arena_array(reading->arena), 0, false};
    GPtrArray *entrypoint = start->entrypoint;
    if (!entrypoint && start->command && start->command->len > 0)
        entrypoint = image_entrypoint(reading->arena, start->image,
                                      ((const Word *)start->command->pdata[0])->place);
    if (entrypoint)
        g_ptr_array_extend(follower.words, entrypoint, NULL, NULL);
    if (paketo_launches(reading, word_at(follower.words, 0)))
        paketo_set_variables(reading);
    if (start->command)
        g_ptr_array_extend(follower.words, start->command, NULL, NULL);
    for (int hops = 0; hops < MAX_HOPS && take_one_hop(&follower);)
        hops++;
    bool is_java = g_str_equal(program_name(current(&follower)), "java");
    if (!is_java)
        judge_other_program(&follower);
    follower.journey.reduced_signals =
        java_read_command(reading, follower.words, follower.first + is_java, is_java);
    java_note_unused_options(reading, is_java);
    return follower.journey;
}
