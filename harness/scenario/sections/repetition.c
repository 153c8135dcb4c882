// Bodies that go round: chains, endless loops, and the flags and cancellations that end them.
#include "harness/scenario/sections/reader.h"

static bool read_stop_flag(Reader *reader, const Node *node, GsTask *task) {
    GsStopFlag *flag = &task->stop_flag;
    const Node *checks = node_given(node, "checks");
    const Node *every = node_given(node, "checked-every");
    if (checks && every)
        return fail_at(reader->error, every->place,
                       "stop-flag has both checks and checked-every; keep one");
    shape_store(&stop_flag_shape, node, ALL_KINDS, flag);
    if (!checks && !every && task->loops) {
        flag->checks = 1;
    } else if (!checks && !every) {
        flag->question = add_question(reader, "0", "as long as the run",
                                      "tasks.%s.stop-flag.checked-every", task->name);
    }
    return read_point(reader, node_given(node, "set-at"), &flag->set_at);
}

static bool takes_no_time(const GsTask *task) {
    for (size_t i = 0; i < task->step_count; i++)
        if (task->steps[i].takes.kind == GS_TAKES_UNKNOWN)
            return false;
    return gs_usual_work(task) < 1;
}

bool read_repetition(Reader *reader, const Node *node, GsTask *task) {
    const Node *repeats = node_given(node, "repeats");
    const Node *flag = node_given(node, "stop-flag");
    const Node *owner = node_given(node, "cancelled-with");
    read_retry(reader, repeats, &task->repeats);
    if (task->repeats.delays && task->repeats.attempts > GS_MOST_REPEATS)
        return fail_at(reader->error, repeats->place,
                       "repeats is over the limit of %d delays; give attempts and a delay",
                       GS_MOST_REPEATS - 1);
    if (repeats && (task->loops || node_given(node, "retry")))
        return fail_at(reader->error, repeats->place, "%s has both repeats and %s; keep one",
                       task->name, task->loops ? "loop" : "retry");
    if (task->loops && takes_no_time(task))
        return fail_at(reader->error, node_given(node, "loop")->place,
                       "a loop whose turn takes 0 never lets time pass; give it a duration");
    if (owner)
        task->cancelled_at.kind = GS_AT_DESTROY_OF;
    return (!owner || find_bean(reader, owner, &task->cancelled_at.bean)) &&
           (!flag || read_stop_flag(reader, flag, task));
}
