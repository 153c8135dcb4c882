#include "harness/application/spring/work/task.h"

GPtrArray *beans_running(Application *application, const Declaration *method) {
    const Declaration *type = enclosing_type(method);
    GPtrArray *beans = beans_with(application, type);
    if (beans->len == 0) {
        Bean *none = ARENA_NEW(application->arena, Bean, 1);
        *none = (Bean){.name = default_bean_name(application->arena, type->name)};
        g_ptr_array_add(beans, none);
    }
    return beans;
}

const Declaration *method_in_bean(Application *application, const Bean *bean,
                                  const Declaration *method) {
    if (!bean->type || bean->type == method->owner || has_modifier(method, "private"))
        return method;
    const Declaration *nearest = member_inherited(application->sources, bean->type, DECLARES_METHOD,
                                                  method->name, parameter_count(method));
    return nearest ? nearest : method;
}

static void note_late_creation(Application *application, const Item *task, const Bean *bean) {
    const Declaration *declared = bean->factory ? bean->factory : bean->type;
    const Annotation lazy = annotation_named(declared, "Lazy");
    if ((lazy.name && !span_find(lazy.arguments, "false")) ||
        annotation_found(application->sources, declared, WORDS("Scope", "RefreshScope")).name)
        note_unresolved(application->inventory, task->place,
                        "%s is lazy or scoped, and is taken to be created once, at start-up",
                        bean->name);
}

Item *task_add(Application *application, const Bean *bean, const Declaration *method, Place place) {
    Inventory *inventory = application->inventory;
    Item *task =
        item_add(inventory, inventory->tasks,
                 arena_printf(application->arena, "%s.%s", bean->name, method->name), place);
    task->declaring_class = qualified_name(application->arena, enclosing_type(method));
    task->bean_class =
        bean->type ? qualified_name(application->arena, bean->type) : task->declaring_class;
    task->method = method->name;
    task->left_out = bean->inactive;
    if (!bean->type)
        item_unresolved(inventory, task, "nothing here makes a bean of its class");
    else if (!bean->inactive && annotation_named(method, "Scheduled").name)
        note_late_creation(application, task, bean);
    return task;
}

bool is_from_spring(Annotation annotation) {
    const char *path = import_of(annotation.on->file, annotation.name->text);
    return !path || g_str_has_prefix(path, "org.springframework.");
}
