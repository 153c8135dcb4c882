#include "harness/deployment/ecs.h"

#include <string.h>

#include "harness/deployment/common/neighbours.h"

typedef struct {
    const Node *task;
    const Node *container;
    const Node *parameters; // CloudFormation's; may be NULL
} TaskContainer;

// CloudFormation has the same keys with a capital.
static const Node *field(const Node *map, const char *key) {
    g_autofree char *capital = g_strdup_printf("%c%s", g_ascii_toupper(*key), key + 1);
    return node_given(map, key) ? node_given(map, key) : node_given(map, capital);
}

// NULL for what CloudFormation computes. A parameter stands for its default.
static const char *text_of(const TaskContainer *owner, const Node *node) {
    const char *reference =
        node && g_strcmp0(node->tag, "!Ref") == 0 ? node->text : node_text(node_get(node, "Ref"));
    if (reference)
        return node_text(node_at(owner->parameters, reference, "Default", NULL));
    bool computed = node_text(node) && node->tag && *node->tag == '!' &&
                    (!g_str_equal(node->tag, "!Sub") || strstr(node->text, "${"));
    return computed ? NULL : node_text(node);
}

static const char *name_of(const TaskContainer *owner, const Node *container) {
    const char *name = text_of(owner, field(container, "name"));
    return name ? name : "container";
}

static bool lists(const Node *list, const char *key, const char *wanted) {
    for (size_t i = 0; i < list_length(list); i++)
        if (g_strcmp0(node_text(key ? field(list->items[i], key) : list->items[i]), wanted) == 0)
            return true;
    return false;
}

static void read_environment(Reading *reading, const TaskContainer *own) {
    const Node *files = field(own->container, "environmentFiles");
    if (list_length(files))
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, "environmentFiles", files->place,
                    "the task's environmentFiles are not read, and may set properties");
    for (const char *const *key = (const char *const[]){"environment", "secrets", NULL}; *key;
         key++) {
        const Node *list = field(own->container, *key);
        for (size_t i = 0; i < list_length(list); i++) {
            const char *name = text_of(own, field(list->items[i], "name"));
            if (name)
                set_variable(reading, name, text_of(own, field(list->items[i], "value")),
                             list->items[i]->place);
        }
    }
}

static void read_words(Reading *reading, const TaskContainer *own, const char *key,
                       GPtrArray **words) {
    const Node *list = field(own->container, key);
    if (list_length(list))
        *words = arena_array(reading->arena);
    for (size_t i = 0; i < list_length(list); i++) {
        const char *text = text_of(own, list->items[i]);
        if (!text)
            doubt_start_command(reading, list->items[i]->place);
        add_word(reading->arena, *words, text ? text : "-", list->items[i]->place);
    }
}

static bool read_grace(Reading *reading, const TaskContainer *own) {
    Deployment *deployment = reading->deployment;
    bool fargate = lists(field(own->task, "requiresCompatibilities"), NULL, "FARGATE");
    const Node *timeout = field(own->container, "stopTimeout");
    deployment->platform.kind = gs_platform_kind(fargate ? "fargate" : "ecs");
    if (node_get(own->task, "ContainerDefinitions"))
        deployment->grace_line = "StopTimeout: {}";
    if (!timeout)
        return true;
    const char *text = text_of(own, timeout);
    if (!read_grace_seconds(reading, (Word){text ? text : UNFILLED_MARK, timeout->place},
                            "stopTimeout"))
        return false;
    return reading->request->grace_given ||
           deployment->platform.grace <= deployment->platform.kind->max_grace ||
           fail_at(reading->error, timeout->place, "Fargate refuses a stopTimeout above 120");
}

// ECS stops containers in the reverse of the order that dependsOn starts them in.
static void read_neighbours(Reading *reading, const TaskContainer *own) {
    const Node *containers = field(own->task, "containerDefinitions");
    for (size_t i = 0; i < containers->count; i++) {
        const Node *other = containers->items[i];
        const char *name = name_of(own, other);
        bool waits = lists(field(own->container, "dependsOn"), "containerName", name) ||
                     field(other, "firelensConfiguration");
        if (other != own->container)
            neighbour_add(reading, (Neighbour){.name = name,
                                               .image = text_of(own, field(other, "image")),
                                               .place = other->place,
                                               .stops_after = waits ? GS_FOREVER : 0});
    }
}

static bool read_container(Reading *reading, const Candidate *candidate) {
    const TaskContainer *own = candidate->data;
    Start *start = &reading->start;
    const char *directory = text_of(own, field(own->container, "workingDirectory"));
    const Node *init = field(field(own->container, "linuxParameters"), "initProcessEnabled");
    if (directory)
        reading->deployment->launch.directory = directory;
    if (g_strcmp0(text_of(own, init), "true") == 0)
        start->signalled = SIGNALS_MAIN;
    if (list_length(field(own->container, "entryPoint")))
        start->command = NULL;
    read_environment(reading, own);
    read_words(reading, own, "entryPoint", &start->entrypoint);
    read_words(reading, own, "command", &start->command);
    read_neighbours(reading, own);
    return read_grace(reading, own);
}

static int claim_of(const TaskContainer *own, const char *family) {
    const char *name = name_of(own, own->container);
    const Node *variables = field(own->container, "environment");
    for (size_t i = 0; i < list_length(variables); i++)
        if (is_java_variable(node_text(field(variables->items[i], "name"))))
            return 3;
    if (g_strcmp0(name, family) == 0)
        return 2;
    return !is_known_sidecar(name) &&
           !is_known_sidecar(text_of(own, field(own->container, "image"))) &&
           g_strcmp0(text_of(own, field(own->container, "essential")), "false") != 0;
}

static void list_task(Reading *reading, const Node *task, const Node *parameters) {
    const Node *containers = field(task, "containerDefinitions");
    size_t count = MIN(list_length(containers), MAX_WORKLOADS);
    TaskContainer *all = ARENA_NEW(reading->arena, TaskContainer, count);
    const char *family = text_of(&(TaskContainer){.parameters = parameters}, field(task, "family"));
    int strongest = 0;
    for (size_t i = 0; i < count; i++) {
        all[i] = (TaskContainer){task, containers->items[i], parameters};
        strongest = MAX(strongest, claim_of(&all[i], family));
    }
    for (size_t i = 0; i < count; i++) {
        const char *name = name_of(&all[i], all[i].container);
        add_candidate(reading,
                      (Candidate){.workload = {family ? family : name, "ECS task",
                                               text_of(&all[i], field(all[i].container, "image")),
                                               all[i].container->place, .runs_java = strongest == 3,
                                               .runs_on = RUNS_IN_CONTAINER},
                                  .container = name,
                                  .is_sidecar = claim_of(&all[i], family) < strongest,
                                  .read = read_container,
                                  .data = &all[i]});
    }
}

static GPtrArray *tasks_in(const Node *document) {
    GPtrArray *tasks = g_ptr_array_new();
    const Node *described = node_get(document, "taskDefinition");
    const Node *resources = node_get(document, "Resources");
    if (node_get(described ? described : document, "containerDefinitions"))
        g_ptr_array_add(tasks, (Node *)(described ? described : document));
    for (size_t i = 0; resources && i < resources->count; i++)
        if (node_at(resources->items[i], "Properties", "ContainerDefinitions", NULL))
            g_ptr_array_add(tasks, (Node *)node_get(resources->items[i], "Properties"));
    return tasks;
}

bool is_ecs_document(const Node *document) {
    g_autoptr(GPtrArray) tasks = tasks_in(document);
    return tasks->len > 0;
}

void ecs_list(Reading *reading, const Node *document) {
    g_autoptr(GPtrArray) tasks = tasks_in(document);
    for (guint i = 0; i < tasks->len; i++)
        list_task(reading, tasks->pdata[i], node_get(document, "Parameters"));
}
