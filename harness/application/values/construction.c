// Building an object of the project's: its superclass, its initializers and its constructor. The
// call is NULL where Spring supplies the arguments.
#include "harness/application/values/evaluation.h"

enum { MAX_CLASSES_DEEP = 16 };

static void initialize(Frame *frame, Object *self, const Declaration *type, const Call *call);

// Not an initializer block, which has no brackets.
static bool takes_arguments(const Declaration *method) {
    return method->kind == DECLARES_METHOD && is_constructor(method) &&
           !(method->has_block && token_among(method->head.to, WORDS("{", "init")));
}

static bool has_primary_constructor(const Declaration *type) {
    return type->first_member && type->first_member->is_parameter;
}

static const Declaration *constructor_for(const Declaration *type, const Call *call) {
    const Declaration *chosen = NULL;
    int primary = 0;
    EACH_MEMBER(member, type) {
        primary += member->is_parameter;
        if (!takes_arguments(member))
            continue;
        if (call ? method_takes(member, call->count) && !chosen
                 : !chosen || span_mentions(member->head, WORDS("Autowired", "Inject")))
            chosen = member;
    }
    return has_primary_constructor(type) && (!call || call->count == primary) ? NULL : chosen;
}

// A record's or primary constructor's parameters, or those of the constructor that Lombok writes.
static void bind_fields(Frame *frame, const Declaration *type, const Call *call) {
    const bool all = span_mentions(type->head, WORDS("AllArgsConstructor", "Value"));
    const bool required = span_mentions(type->head, WORDS("RequiredArgsConstructor", "Data"));
    int position = 0;
    EACH_MEMBER(field, type) {
        const bool written =
            call && is_field(field) && !is_static(field) && span_empty(field->body) &&
            position < call->count &&
            (all || (required && span_mentions(field->head, WORDS("final", "NonNull"))));
        if (!field->is_parameter && !written)
            continue;
        Frame here = frame_within(frame, frame->self, field);
        field_write(&here, frame->self, field, argument_for(&here, call, field, position++), NULL);
    }
}

static void run_initializers(Frame *frame, const Declaration *type) {
    EACH_MEMBER(member, type) {
        if (member->is_parameter || member->is_computed || span_empty(member->body) ||
            member->kind == DECLARES_TYPE || is_static(member))
            continue;
        Frame here = frame_within(frame, frame->self, member);
        if (is_field(member))
            field_write(&here, frame->self, member, value_of(&here, code_of(ARENA(frame), member)),
                        NULL);
        else if (is_constructor(member) && !takes_arguments(member))
            run_body(&here);
    }
}

// The class that it extends, as it is written; NULL if none is.
static const Token *superclass_of(const Declaration *type) {
    EACH_OUTER_TOKEN(word, type->type) {
        if (token_among(word - 1, WORDS("extends", "new")) ||
            (token_among(word - 1, WORDS(":", ",")) && type->file->kotlin &&
             !token_is(dotted_name_end(word) + 1, "{") && is_call(dotted_name_end(word))))
            return word;
    }
    return NULL;
}

static void build_superclass(Frame *frame, const Declaration *type, Call *call) {
    const Token *written = superclass_of(type);
    const Declaration *parent =
        written ? type_written_at(frame->scope.sources, type->owner, written) : NULL;
    if (parent) {
        initialize(frame, frame->self, parent, call);
    } else if (written) {
        call->name = dotted_name_end(written)->text;
        call->constructs = true;
        call->receiver = NULL_VALUE;
        call->result = object_value(frame->self);
        frame->self->made_by = call;
    }
}

void run_other_constructor(Frame *frame, Call *call) {
    const Declaration *type = enclosing_type(frame->scope.in);
    if (!frame->self)
        return;
    if (strcmp(call->name, "this") == 0) {
        initialize(frame, frame->self, type, call);
        return;
    }
    build_superclass(frame, type, call);
    run_initializers(frame, type);
}

static bool calls_other_constructor(Arena *arena, const Declaration *constructor) {
    const Code *first = code_of(arena, constructor)->items;
    return first && first->kind == CODE_CALL && !first->target &&
           token_among(first->token, WORDS("super", "this"));
}

// Kotlin writes its arguments after the superclass's name, and an anonymous class passes on its
// own.
static Call *superclass_call(Frame *frame, const Declaration *type, const Call *call) {
    const Token *written = superclass_of(type);
    if (written && type->file->kotlin) {
        const Token *name = dotted_name_end(written);
        const Token *bracket = token_is(name + 1, "<") ? token_after(name + 1) : name + 1;
        const Code *code =
            code_of_span(ARENA(frame), type, (Span){name, token_after(bracket)}, false);
        return call_with_arguments(frame, code->items, NULL_VALUE);
    }
    Call *passed = call_new(frame, call ? call->code : NULL, NULL_VALUE, 0);
    if (call && !*type->name)
        *passed = *call;
    return passed;
}

static void initialize(Frame *frame, Object *self, const Declaration *type, const Call *call) {
    if (frame->run->calls_deep >= MAX_CLASSES_DEEP)
        return;
    frame->run->calls_deep++;
    const Declaration *constructor = constructor_for(type, call);
    Frame here = frame_within(frame, self, type);
    if (!constructor)
        bind_fields(&here, type, call);
    if (!constructor || !calls_other_constructor(ARENA(frame), constructor)) {
        build_superclass(&here, type, superclass_call(&here, type, call));
        run_initializers(&here, type);
    }
    if (constructor) {
        Frame body = frame_within(frame, self, constructor);
        bind_parameters(&body, call);
        run_body(&body);
    }
    frame->run->calls_deep--;
}

Value constructed(Frame *frame, const Declaration *type, const Call *call) {
    Object *object = object_new(frame->scope.machine, type);
    object->born_in = frame->run->trace;
    object->is_new = true;
    object->prefix = bound_prefix(frame->scope.machine, type);
    if (type->owner->kind != DECLARES_FILE) {
        object->closure = ARENA_NEW(ARENA(frame), Frame, 1);
        *object->closure = *frame;
    }
    initialize(frame, object, type, call);
    return object_value(object);
}

// Injection comes before @PostConstruct.
static void run_bean_callbacks(Frame *frame, Object *object, bool injecting) {
    const GPtrArray *lineage = lineage_of(frame->scope.sources, object->type);
    for (guint i = lineage->len; i-- > 0;) {
        EACH_MEMBER(method, (const Declaration *)lineage->pdata[i]) {
            if (!runs_at_creation(method) || is_constructor(method) ||
                (parameter_count(method) > 0) != injecting)
                continue;
            Frame body = frame_within(frame, object, method);
            bind_parameters(&body, NULL);
            run_body(&body);
        }
    }
}

const Trace *object_creation(Machine *machine, Object *object) {
    if (object->state != OBJECT_UNBUILT)
        return object->born_in;
    // One that a @Bean method has built needs only its callbacks.
    const bool built = object->born_in != NULL;
    Frame frame = frame_start(machine, object, object->type);
    object->state = OBJECT_READY;
    object->born_in = frame.run->trace;
    if (!built)
        initialize(&frame, object, object->type, NULL);
    run_bean_callbacks(&frame, object, true);
    run_bean_callbacks(&frame, object, false);
    return object->born_in;
}
