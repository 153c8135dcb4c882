// Calls into libraries. They are recorded, and their lambdas are run as far as their role says.
#include "harness/application/values/evaluation.h"
#include "harness/libraries/table.h"

static const GPtrArray *rows_for(Machine *machine, const char *name) {
    GPtrArray *rows = g_hash_table_lookup(machine->roles, name);
    if (rows)
        return rows;
    g_hash_table_insert(machine->roles, g_strdup(name), rows = list_new(machine->arena));
    for (const KnownCall *row = KNOWN_CALLS; row->role != ROLE_OTHER; row++)
        if (!row->names || g_strv_contains(row->names, name))
            g_ptr_array_add(rows, (void *)row);
    return rows;
}

Value last_function(const Call *call) {
    for (int i = call->count; i-- > 0;)
        if (call->arguments[i].object && call->arguments[i].object->function)
            return call->arguments[i];
    return NULL_VALUE;
}

static bool needs_lambda(CallRole role) { return role >= ROLE_APPLY && role <= ROLE_FIND; }

// The scope functions are Kotlin's alone.
static bool takes_lambda_as(const Call *call, CallRole role) {
    return last_function(call).object &&
           (role > ROLE_LET || (call->code && call->code->in->file->kotlin));
}

static CallRole role_of(Frame *frame, const Call *call) {
    Machine *machine = frame->scope.machine;
    const bool bare = call->code && !call->code->target;
    const GPtrArray *rows = rows_for(machine, call->name);
    EACH(const KnownCall, row, rows) {
        if (needs_lambda(row->role) && !takes_lambda_as(call, row->role))
            continue;
        if (!row->receivers || (bare && g_strv_contains(row->receivers, "")))
            return row->role;
        // Kotlin's delay() inside apply {} is no call of that receiver.
        if (call->constructs ? !row->names && names_match(row->receivers, call->name)
                             : value_is(machine, call->receiver, row->receivers))
            return row->role;
    }
    return call->constructs ? ROLE_QUICK : ROLE_OTHER;
}

// As buffer(), window() and sample() do with a Duration. A timeout alone delivers no element.
static bool sets_a_timer(const Call *step) {
    return step->receiver.object && strcmp(step->name, "timeout") != 0 &&
           (call_argument(step, step->count - 1).kind == VALUE_DURATION ||
            g_str_has_suffix(step->name, "Timeout"));
}

bool pipeline_changes_thread(const Object *pipeline) {
    for (; pipeline && pipeline->made_by; pipeline = pipeline->made_by->receiver.object) {
        if (names_match(THREAD_CHANGING_OPERATORS, pipeline->made_by->name) ||
            sets_a_timer(pipeline->made_by) ||
            (pipeline->made_by->count > 0 &&
             names_match(JOINING_OPERATORS, pipeline->made_by->name)))
            return true;
        if (pipeline->made_by->receiver.kind == VALUE_SYMBOL)
            return false;
    }
    return true;
}

static bool is_remote_future(const Frame *frame, Value value) {
    const Call *maker = value.object ? value.object->made_by : NULL;
    return maker && (g_str_has_suffix(maker->name, "Async") ||
                     value_is(frame->scope.machine, maker->receiver, WORDS("*AsyncClient")));
}

// What its name and its arguments tell of a call into a library that is not known.
static CallRole role_by_shape(const Frame *frame, const Call *call) {
    if (names_match(PIPELINE_OPERATORS, call->name))
        return ROLE_KEEP;
    if (strcmp(call->name, "subscribe") == 0 && call->count == 0)
        return ROLE_SUBSCRIBE;
    if (!is_work(frame->scope.machine, call_argument(call, 0)))
        return ROLE_OTHER;
    if (names_match(WORDS("then*", "whenComplete"), call->name) &&
        is_remote_future(frame, call->receiver))
        return ROLE_THEN_ASYNC;
    return names_match(SOUNDS_ASYNCHRONOUS, call->name) ? ROLE_SUBMIT : ROLE_OTHER;
}

// Some hand-offs are part of their caller's own run, and some show only in their arguments.
static CallRole role_in_place(const Frame *frame, const Call *call, CallRole role) {
    // Whatever its class, something that is asked to schedule or submit a Runnable is a pool.
    if (role == ROLE_OTHER && g_strv_contains(WORDS("schedule", "submit"), call->name) &&
        is_work(frame->scope.machine, call_argument(call, 0)))
        return call->name[1] == 'c' ? ROLE_SCHEDULE : ROLE_SUBMIT;
    if (role == ROLE_OTHER)
        return role_by_shape(frame, call);
    if (role == ROLE_SUBSCRIBE && strcmp(call->name, "launchIn") != 0 &&
        !pipeline_changes_thread(call->receiver.object))
        return ROLE_BLOCK_ON;
    if (role == ROLE_START_THREAD && !may_hold(call_argument_named(call, "start", -1)))
        return ROLE_KEEP;
    // A repository's find { } or first() is no collection's.
    if (role >= ROLE_FILTER && role <= ROLE_FIND && call->receiver.object &&
        call->receiver.object->type)
        return ROLE_OTHER;
    // A coroutine that is given a Job of its own is no child of the scope around it.
    if (role != ROLE_LAUNCH || call->code->target ||
        (call->count > 1 &&
         value_is(frame->scope.machine, call->arguments[0], WORDS("*Job", "NonCancellable"))))
        return role;
    for (const Nest *nest = frame->run->nest; nest && nest->kind != NEST_CALL; nest = nest->outer)
        if (nest->kind == NEST_CALLBACK && nest->call->role == ROLE_SCOPE)
            return ROLE_SCOPE;
    return role;
}

static Value run_on_receiver(Frame *frame, Call *call) {
    const bool with = strcmp(call->name, "with") == 0;
    const Value subject = with ? call->arguments[0] : call->receiver;
    const bool implicit = call->role == ROLE_APPLY || call->role == ROLE_RUN;
    const bool bare = !call->code->target && !with;
    const Guard *before = frame->run->guard;
    if (!is_known(subject) && call->role == ROLE_LET && !subject.object)
        guard_enter(frame, subject, subject.text);
    const Value result = run_function(frame, last_function(call), &subject, !implicit,
                                      implicit && !bare ? &subject : NULL);
    frame->run->guard = frame->maybe ? frame->run->guard : before;
    if (strcmp(call->name, "use") == 0) {
        Call *close = call_new(frame, call->code, subject, 0);
        close->name = "close";
        dispatched(frame, close);
    }
    return call->role == ROLE_APPLY || call->role == ROLE_ALSO ? subject : result;
}

// A library may call any method of an anonymous class that it is given.
static void run_anonymous(Frame *frame, const Call *call, Object *object) {
    EACH_MEMBER(method, object->type) {
        if (method->kind != DECLARES_METHOD || is_constructor(method) ||
            has_modifier(method, "private"))
            continue;
        Call *callback = call_new(frame, call->code, NULL_VALUE, 0);
        callback->name = method->name;
        run_method(frame, callback, object, method);
    }
}

void run_callbacks(Frame *frame, const Call *call, bool is_certain) {
    for (int i = 0; i < call->count; i++) {
        const Value function = call->arguments[i];
        const bool anonymous =
            function.object && function.object->type && !*function.object->type->name;
        if (!function.object || !(function.object->function || anonymous))
            continue;
        const Guard *before = frame->run->guard;
        nest_enter(frame, NEST_CALLBACK, call->code)->call = call;
        Value argument = {.text = "it is a lambda's argument",
                          .object = object_new(frame->scope.machine, NULL)};
        argument.object->made_by = call;
        // As in ifPresent() and ifAvailable().
        if (g_str_has_prefix(call->name, "if") && call->receiver.object &&
            call->receiver.object->element.object)
            argument = call->receiver.object->element;
        if (!is_certain)
            guard_enter(frame, argument, "it is in a lambda that may not be called");
        if (anonymous)
            run_anonymous(frame, call, function.object);
        else
            ((Call *)call)->result.object->element =
                run_function(frame, function, &argument, 1, NULL);
        nest_leave(frame);
        frame->run->guard = before;
    }
}

static void run_subscription(Frame *frame, const Call *call) {
    run_work(frame, call->receiver, call->result);
    run_work(frame, call_argument(call, 0), call->result);
}

static void follow_role(Frame *frame, Call *call) {
    const Scope *scope = &frame->scope;
    if (call->role >= ROLE_APPLY && call->role <= ROLE_LET)
        call->result = run_on_receiver(frame, call);
    else if (call->role == ROLE_BLOCK || call->role == ROLE_SCOPE) {
        run_callbacks(frame, call, true);
        if (strcmp(call->name, "runCatching") != 0)
            call->result = call->result.object->element;
    } else if (call->role >= ROLE_FOR_EACH && call->role <= ROLE_ADD)
        follow_collection(frame, call);
    else if (call->role == ROLE_REQUIRE)
        note_abort(frame, call_argument(call, 0), false);
    else if (call->role == ROLE_READ_FLAG || call->role == ROLE_AWAIT_FLAG)
        call->result = flag_watched(scope, call->receiver.object, call->result);
    else if (call->role == ROLE_READ_INTERRUPT)
        call->result = flag_watched(scope, INTERRUPT_FLAG, call->result);
    else if (call->role == ROLE_READ_TERMINATED)
        call->result.watches = watch_add(scope, NULL, call->result.object, false, false);
    else if (call->role == ROLE_WRITE_FLAG || call->role == ROLE_RAISE_FLAG)
        call->flag = call->receiver.object;
    else if (call->role == ROLE_BLOCK_ON)
        run_subscription(frame, call);
    else if (!role_keeps_lambda(call->role))
        run_callbacks(frame, call, false);
}

static Value fresh_result(Frame *frame, const Call *call) {
    Object *object = object_new(frame->scope.machine, NULL);
    object->made_by = call;
    object->born_in = frame->run->trace;
    if (call->role == ROLE_RUN_ASYNC || call->role == ROLE_THEN_ASYNC ||
        g_strv_contains(WORDS("toFuture", "future"), call->name))
        object->declared = "CompletableFuture";
    else if (call->role == ROLE_KEEP && names_match(PIPELINE_OPERATORS, call->name))
        object->declared = "Mono";
    else if (strcmp(call->name, "newThread") == 0)
        object->declared = "Thread";
    if (call->constructs || g_str_has_prefix(call->name, "new") || strcmp(call->name, "build") == 0)
        return object_value(object);
    const Value receiver = call->receiver;
    Value value =
        strcmp(call->name, "getRuntime") == 0 ? (Value){.text = "it depends on the machine"}
        : !is_known(receiver)                 ? (Value){.text = receiver.text}
        : receiver.kind == VALUE_SYMBOL
            ? unknown(&frame->scope, "%s.%s() is not followed", symbol_name(receiver), call->name)
            : unknown(&frame->scope, "%s() is not followed", call->name);
    value.object = object;
    return value;
}

Value foreign_call(Frame *frame, Call *call) {
    Object *receiver = call->receiver.object;
    call->constructs |= g_ascii_isupper(*call->name);
    if (call->count == 1)
        note_deadline(frame, call->receiver, call->arguments[0]);
    if (library_result(frame, call, &call->result))
        return call->result;
    if (receiver && receiver->prefix && !receiver->type && !receiver->made_by && call->count == 0)
        return boot_property(frame, receiver, property_behind(ARENA(frame), call->name));
    call->role = role_in_place(frame, call, role_of(frame, call));
    call->result = fresh_result(frame, call);
    call_record(frame, call);
    if (receiver && !receiver->calls)
        receiver->calls = list_new(ARENA(frame));
    if (receiver)
        g_ptr_array_add(receiver->calls, call);
    // What is taken from a collection or added to it changes its size.
    if (receiver && (call->role == ROLE_QUICK || call->role == ROLE_OTHER) && call->count > 0 &&
        !last_function(call).object && strcmp(call->name, "get") != 0)
        receiver->count = UNCOUNTED;
    const Container *container = &frame->scope.machine->container;
    if (!container->intercept || !container->intercept(container->owner, frame, call))
        follow_role(frame, call);
    return call->result;
}
