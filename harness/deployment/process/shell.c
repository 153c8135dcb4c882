#include "harness/deployment/process/shell.h"

#include <string.h>

bool is_assignment(const char *word) {
    const char *end = word;
    while (g_ascii_isalnum(*end) || *end == '_')
        end++;
    return end > word && *end == '=';
}

const char *program_name(const char *word) {
    const char *slash = strrchr(word, '/');
    return slash ? slash + 1 : word;
}

// Past the $(...), ${...} or `...` that starts here; else past one character, or an escaped one.
static const char *pass_unit(const char *at) {
    if (*at == '`')
        return strchr(at + 1, '`') ? strchr(at + 1, '`') + 1 : at + strlen(at);
    if (*at != '$' || (at[1] != '(' && at[1] != '{'))
        return at + (*at == '\\' && at[1] ? 2 : 1);
    char open = *++at;
    char close = open == '(' ? ')' : '}';
    int depth = 0;
    do {
        depth += (*at == open) - (*at == close);
        at++;
    } while (*at && depth > 0);
    return at;
}

static const char *pass_word(const char *at) {
    char quote = '\0';
    while (*at && (quote || !strchr(" \t\r\n;&|<>()", *at))) {
        if (*at == quote || (!quote && (*at == '\'' || *at == '"')))
            quote = (char)(quote ? '\0' : *at);
        at = quote == '\'' ? at + 1 : pass_unit(at);
    }
    return at;
}

typedef struct {
    Arena *arena;
    Script script;
    ShellCommand next;
    const char *at;
    int line;
    int conditions;
    int loops;
    int subshells;
    bool saw_semicolon;        // on this line
    const char *here_document; // the word that ends one that starts on the next line
} Parser;

static void advance(Parser *parser, const char *to) {
    for (; parser->at < to; parser->at++)
        parser->line += *parser->at == '\n';
}

static void end_command(Parser *parser) {
    if (parser->next.words) {
        ShellCommand *command = ARENA_NEW(parser->arena, ShellCommand, 1);
        *command = parser->next;
        g_ptr_array_add(parser->script.commands, command);
    }
    parser->next = (ShellCommand){0};
}

static bool take_keyword(Parser *parser, const char *word) {
    static const struct {
        const char *word;
        int conditions;
        int loops;
    } keywords[] = {{"if", 1, 0},   {"fi", -1, 0},   {"{", 1, 0},     {"}", -1, 0},
                    {"case", 1, 0}, {"esac", -1, 0}, {"while", 0, 1}, {"until", 0, 1},
                    {"for", 0, 1},  {"done", 0, -1}, {"then", 0, 0},  {"else", 0, 0},
                    {"elif", 0, 0}, {"do", 0, 0},    {"!", 0, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
        if (g_str_equal(word, keywords[i].word)) {
            parser->conditions += keywords[i].conditions;
            parser->loops += keywords[i].loops;
            return true;
        }
    return false;
}

static char *take_word(Parser *parser) {
    const char *start = parser->at;
    advance(parser, pass_word(start));
    return arena_keep(parser->arena, g_strndup(start, parser->at - start), g_free);
}

static void read_word(Parser *parser) {
    int line = parser->line;
    char *word = take_word(parser);
    ShellCommand *next = &parser->next;
    bool is_descriptor =
        g_ascii_isdigit(*word) && !word[1] && *parser->at && strchr("<>", *parser->at);
    if (is_descriptor || (!next->words && take_keyword(parser, word)))
        return;
    if (!next->words) {
        next->words = arena_array(parser->arena);
        next->line = line;
        next->after_semicolon = parser->saw_semicolon;
        next->conditional = parser->conditions > 0;
        next->looped = parser->loops > 0;
        next->in_subshell = parser->subshells > 0;
    }
    g_ptr_array_add(next->words, word);
}

static void read_redirection(Parser *parser) {
    bool is_here_document = g_str_has_prefix(parser->at, "<<") && parser->at[2] != '<';
    parser->next.redirected = true;
    parser->at += strspn(parser->at, "<>&");
    parser->at += is_here_document && *parser->at == '-';
    parser->at += strspn(parser->at, " \t");
    char *target = take_word(parser);
    if (is_here_document)
        parser->here_document = arena_keep(parser->arena, g_shell_unquote(target, NULL), g_free);
}

static void pass_here_document(Parser *parser) {
    while (parser->here_document && *parser->at) {
        const char *end = strchrnul(parser->at, '\n');
        g_autofree char *line = g_strstrip(g_strndup(parser->at, end - parser->at));
        if (g_str_equal(line, parser->here_document))
            parser->here_document = NULL;
        advance(parser, end + (*end != '\0'));
    }
}

static void read_operator(Parser *parser) {
    char sign = *parser->at;
    bool doubled = (sign == '&' || sign == '|') && parser->at[1] == sign;
    bool pipe = sign == '|' && !doubled;
    parser->next.piped |= pipe;
    parser->next.background = sign == '&' && !doubled;
    parser->subshells = MAX(0, parser->subshells + (sign == '(') - (sign == ')'));
    advance(parser, parser->at + 1 + doubled);
    if (sign == ';' || (sign == '\n' && !parser->next.in_list) ||
        (sign == '\n' && parser->next.words))
        parser->saw_semicolon = sign == ';';
    if (sign != '\n' || parser->next.words)
        end_command(parser);
    parser->next.piped |= pipe;
    parser->next.in_list |= doubled;
    parser->next.on_failure |= sign == '|' && doubled;
    if (sign == '\n')
        pass_here_document(parser);
}

Script shell_parse(Arena *arena, const char *text) {
    Parser parser = {.arena = arena, .script.commands = arena_array(arena), .at = text};
    while (*parser.at) {
        const char *at = parser.at;
        if (strchr(" \t\r", *at) || g_str_has_prefix(at, "\\\n"))
            advance(&parser, at + (*at == '\\' ? 2 : 1));
        else if (*at == '#')
            parser.at = strchrnul(at, '\n');
        else if (strchr("<>", *at) || g_str_has_prefix(at, "&>"))
            read_redirection(&parser);
        else if (strchr("\n;&|()", *at))
            read_operator(&parser);
        else
            read_word(&parser);
    }
    end_command(&parser);
    parser.script.ends_in_newline = g_str_has_suffix(text, "\n");
    return parser.script;
}

typedef struct {
    Arena *arena;
    GPtrArray *words;
    GString *text;
    Place place;
    bool begun; // so that "" is a word
} Fields;

static void end_field(Fields *fields) {
    if (fields->begun || fields->text->len > 0)
        add_word(fields->arena, fields->words, fields->text->str, fields->place);
    g_string_truncate(fields->text, 0);
    fields->begun = false;
}

static const char *expand_variable(Fields *fields, Variables *variables, const char *at,
                                   bool splits) {
    g_autoptr(GString) value = g_string_new(NULL);
    variables->used = NULL;
    const char *rest = expand_reference(variables, at, value);
    if (variables->used)
        fields->place = variables->used->place;

    for (const char *letter = value->str; *letter; letter++)
        if (splits && g_ascii_isspace(*letter))
            end_field(fields);
        else
            g_string_append_c(fields->text, *letter);
    return rest;
}

void shell_expand(Arena *arena, Variables *variables, const GPtrArray *parameters, Word written,
                  GPtrArray *words) {
    static const char *const all_parameters[] = {"\"$@\"", "$@", "$*", "${@}", "\"${@}\"", NULL};
    if (g_strv_contains(all_parameters, written.text)) {
        if (parameters && spend(variables->reading, parameters->len))
            g_ptr_array_extend(words, (GPtrArray *)parameters, NULL, NULL);
        return;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    Fields fields = {arena, words, text, written.place, false};
    bool assigns = is_assignment(written.text);
    char quote = '\0';
    for (const char *at = written.text; *at;) {
        if (*at == quote || (!quote && (*at == '\'' || *at == '"'))) {
            quote = (char)(quote ? '\0' : *at);
            fields.begun = true;
            at++;
        } else if (quote != '\'' && (*at == '`' || g_str_has_prefix(at, "$("))) {
            variables->hidden = true;
            at = pass_unit(at);
        } else if (quote != '\'' && *at == '$') {
            at = expand_variable(&fields, variables, at, !quote && !assigns);
        } else {
            bool escape =
                *at == '\\' && at[1] && (!quote || (quote == '"' && strchr("$`\"\\\n", at[1])));
            at += escape;
            if (!escape || *at != '\n')
                g_string_append_c(text, *at);
            at++;
        }
    }
    end_field(&fields);
}
