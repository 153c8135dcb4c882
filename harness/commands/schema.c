#include <jansson.h>
#include <stdlib.h>

#include "harness/commands/output.h"
#include "harness/scenario/scenario.h"

static ExitCode print_schema(G_GNUC_UNUSED const Call *call) {
    json_t *schema = scenario_schema();
    char *text = json_dumps(schema, JSON_INDENT(1));
    g_autofree char *lines = g_strconcat(text, "\n", NULL);
    free(text);
    json_decref(schema);
    return output_print(lines);
}

const Command schema_command = {
    .name = "schema",
    .usage = "",
    .summary = "Print a JSON Schema of the scenario format, for editors",
    .examples = "gracesim schema > scenario.schema.json\n",
    .run = print_schema,
};
