// Code for a library's scheduler, where no property reaches it.
#include "harness/findings/advice/parts.h"
#include "harness/findings/advice/snippet.h"
#include "reports/views/words.h"

// Boot's bean has no @Bean method of the application's to annotate, and may have dependencies.
static const Template DEPEND = {
    "@Bean\n"
    "static BeanFactoryPostProcessor {method}() {\n"
    "    return beans -> {\n"
    "        BeanDefinition scheduler = beans.getBeanDefinition({literal});\n"
    "        scheduler.setDependsOn(StringUtils.concatenateStringArrays(\n"
    "                scheduler.getDependsOn(), new String[] {{needs}}));\n"
    "    };\n"
    "}",
    "@Bean\n"
    "fun {method}() = BeanFactoryPostProcessor { beans ->\n"
    "    val scheduler = beans.getBeanDefinition({literal})\n"
    "    scheduler.setDependsOn(*scheduler.dependsOn.orEmpty(), {needs})\n"
    "}"};

static bool is_kotlin(const Advice *advice, const char *name) {
    for (guint i = 0; advice->facts && i < advice->facts->tasks->len; i++) {
        const TaskFact *task = advice->facts->tasks->pdata[i];
        if (task_runs_on(task, name) && task->origin.file)
            return g_str_has_suffix(task->origin.file, ".kt");
    }
    return false;
}

void advise_on_scheduler(Advice *advice, int bean) {
    const GsScenario *tuned = advice->tuning->tuned;
    const GsBean *scheduler = &tuned->beans[bean];
    Arena *arena = advice->origins->arena;
    Snippet snippet = {arena, is_kotlin(advice, scheduler->name), false, arena_table(arena)};
    const char *language = snippet.kotlin ? "kotlin" : "java";
    const GsChange *waits = change_in_code(advice, bean, GS_SETTING_AWAIT);
    if (waits) {
        g_autofree char *key = gs_setting_key(tuned, waits->setting);
        const LibrarySetting *setting =
            library_setting(library_named(gs_bean_kind(scheduler)->name), strrchr(key, '.') + 1);
        g_autoptr(GString) line = g_string_new(NULL);
        snippet_add_statement(&snippet, line, "factory.%s(%s)", setting->setters[0],
                              waits->value ? "true" : "false");
        advice_add(advice,
                   arena_printf(arena, "Where the factory of %s is set up", scheduler->name),
                   language, arena_strdup(arena, line->str));
    }
    if (!change_in_code(advice, bean, GS_SETTING_DEPENDS_ON))
        return;
    g_autoptr(GString) needs = g_string_new(NULL);
    for (size_t i = 0; i < scheduler->depends_on.count; i++)
        append_item(needs, ", ", "%s",
                    snippet_literal(&snippet, tuned->beans[scheduler->depends_on.items[i]].name));
    snippet_set(&snippet, "needs", needs->str);
    snippet_set(&snippet, "literal", snippet_literal(&snippet, scheduler->name));
    snippet_set(&snippet, "method",
                arena_printf(arena, "%sDependencies", as_identifier(arena, scheduler->name)));
    advice_add(advice, "In a @Configuration class", language,
               snippet_with_imports(&snippet, DEPEND));
}
