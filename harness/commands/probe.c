#include <errno.h>

#include "harness/commands/inputs.h"
#include "harness/commands/output.h"
#include "harness/commands/progress.h"
#include "harness/live/probe/differences.h"
#include "harness/live/probe/prediction.h"
#include "harness/live/probe/saved_log.h"
#include "harness/live/probe/witness/timeline.h"
#include "harness/live/record/attach.h"
#include "harness/support/times.h"

static const Option probe_options[] = {
    {"ready", OPTION_TEXT, "PATTERN",
     .help = "The line that is time 0 (default: Boot's \"Started ... in\")"},
    {"when", OPTION_TEXT, "TASK+DURATION",
     .help = "Begin the stop this far into the task's first run"},
    {"repeat", OPTION_COUNT, "N", "Try this many times and show the spread", .min = 1, .max = 1000},
    {"log", OPTION_TEXT, "FILE", .help = "Keep the command's output"},
    {"speed", OPTION_COUNT, "N", "Run the command's clock this much faster", .min = 1, .max = 1000},
    {"clock", OPTION_TEXT, "INSTANT", .help = "Set the command's clock to this as it starts"},
    {"timeout", OPTION_DURATION, "DURATION",
     .help = "Real time to wait for readiness, or past a predicted run or exit (default 1m)"},
    {"tolerance", OPTION_DURATION, "DURATION",
     .help = "How far times may differ (default 500ms, and 100ms more per unit of --speed)"},
    {"no-agent", OPTION_FLAG, .help = "Go by the log alone, and leave the Java agent out"},
    {"from-log", OPTION_TEXT, "FILE", .help = "Judge a saved log in place of a command"},
    {"exit-code", OPTION_COUNT, "N", "With --from-log: how the process ended", .min = 0,
     .max = 255},
    {"history", OPTION_FLAG, .help = "List and count the whole life's runs"},
    {0},
};

typedef struct {
    const Call *call;
    const Input *input;
    const Patterns *patterns;
    const char *agent; // the jar; NULL to go by the log alone
    Question question;
    LivePlan plan;
} Job;

static bool check_usage(const Call *call, Diagnostic **error) {
    static const char *const LIVE_ONLY[] = {"when",  "repeat",  "log",     "speed",
                                            "clock", "timeout", "no-agent"};
    bool has_command = call->program && call->program[0], saved = option_given(call, "from-log");
    if (has_command == saved)
        return fail_at(error, NOWHERE, "probe needs either `-- COMMAND...` or --from-log FILE");
    for (size_t i = 0; saved && i < G_N_ELEMENTS(LIVE_ONLY); i++)
        if (option_given(call, LIVE_ONLY[i]))
            return fail_at(error, NOWHERE, "--%s needs a command, not --from-log", LIVE_ONLY[i]);
    if (!saved && option_given(call, "exit-code"))
        return fail_at(error, NOWHERE, "--exit-code goes with --from-log");
    if (option_given(call, "when") && option_given(call, "at"))
        return fail_at(error, NOWHERE, "give --when or --at, not both");
    return option_number(call, "timeout", 0) <= GS_DAY ||
           fail_at(error, IN_FILE("--timeout"), "must be at most 1d");
}

static int task_named(const GsScenario *scenario, const char *name) {
    for (size_t i = 0; i < scenario->task_count; i++)
        if (g_str_equal(scenario->tasks[i].name, name))
            return (int)i;
    return GS_NONE;
}

static bool runs_java(const Call *call) {
    g_autofree char *command = g_strjoinv(" ", call->program);
    return g_regex_match_simple("(^|[\\s/])java(\\s|$)", command, G_REGEX_RAW, 0);
}

// It goes in through the environment, where it does nothing to a program that is not Java, so that
// a start script serves as well as `java`.
static bool find_agent(Job *job, Diagnostic **error) {
    if (option_given(job->call, "no-agent"))
        return true;
    g_autoptr(Diagnostic) missing = NULL;
    char *jar = agent_find(g_getenv("GRACESIM_AGENT") ? error : &missing);
    if (jar)
        job->agent = arena_keep(job->input->arena, jar, g_free);
    else if (missing && runs_java(job->call))
        complain(EXIT_HELD, "warning: only work with log patterns is seen, since %s",
                 missing->cause);
    return jar || missing;
}

static bool read_when(const Job *job, const char *text, StopMoment *moment, Diagnostic **error) {
    const GsScenario *scenario = job->question.scenario;
    Place place = IN_FILE("--when");
    const char *plus = task_named(scenario, text) == GS_NONE ? strrchr(text, '+') : NULL;
    g_autofree char *name = plus ? g_strndup(text, (size_t)(plus - text)) : g_strdup(text);
    *moment = (StopMoment){task_named(scenario, name), 0};
    if (moment->task == GS_NONE) {
        g_autofree const char **names = g_new0(const char *, scenario->task_count + 1);
        for (size_t i = 0; i < scenario->task_count; i++)
            names[i] = scenario->tasks[i].name;
        return fail_unknown(error, place, "task", name, names);
    }
    if (!job->patterns->tasks[moment->task].of[SIGN_START] && !(job->agent && runs_java(job->call)))
        return fail_at(error, place,
                       "to see a run begin, it needs tasks.%s.log.start and .end, or a Java "
                       "command with the agent",
                       name);
    return !plus || duration_parse(plus + 1, place, &moment->after, error);
}

static bool plan_live(Job *job, Diagnostic **error) {
    const Call *call = job->call;
    LivePlan *plan = &job->plan;
    *plan = (LivePlan){.command = call->program,
                       .scenario = job->input->loaded,
                       .moment = {GS_NONE, job->question.scenario->stop.at},
                       .clock = {option_number(call, "speed", 1), GS_UNSET},
                       .timeout = option_number(call, "timeout", GS_MINUTE)};
    const char *when = option_text(call, "when"), *clock = option_text(call, "clock");
    if (!find_agent(job, error) || (when && !read_when(job, when, &plan->moment, error)) ||
        (clock && !instant_parse(clock, IN_FILE("--clock"), &plan->clock.start, error)))
        return false;
    if (plan->moment.after == GS_UNSET)
        return fail_at(error, IN_FILE(job->input->subject.file),
                       "has no stop.at; give --at or --when");

    // Bad input is refused before anything is started.
    job->question.moment = plan->moment;
    job->question.clock = gs_or(plan->clock.start, g_get_real_time() / 1000);
    GsResult expected;
    if (!predict(&job->question, job->input->subject.file, &expected, error))
        return false;
    plan->predicted_run = expected.stop_at - plan->moment.after;
    plan->predicted_exit = expected.exit_at - expected.stop_at;
    gs_result_clear(&expected);
    return true;
}

static bool observe(const Job *job, Evidence *evidence, Witness *witness, Ending *ending,
                    Probe *probe, Diagnostic **error) {
    if (job->plan.command)
        return live_observe(&job->plan, evidence, witness, ending, error);
    SavedLog log = {option_text(job->call, "from-log"), job->question.scenario,
                    option_given(job->call, "at"),
                    (int)option_number(job->call, "exit-code", GS_NONE)};
    return saved_log_observe(&log, evidence, ending, probe->notes, error);
}

static Probe *probe_once(const Job *job, Diagnostic **error) {
    const GsScenario *scenario = job->question.scenario;
    GsDuration tolerance = 400 + 100 * option_number(job->call, "speed", 1);
    g_autoptr(Probe) probe = probe_new(option_number(job->call, "tolerance", tolerance));
    g_autoptr(Evidence) evidence = evidence_new(job->patterns);
    Ending ending = {0};
    g_autoptr(Arena) arena = arena_new();
    Witness *witness = job->agent ? witness_new(arena, job->agent) : NULL;
    if (!observe(job, evidence, witness, &ending, probe, error))
        return NULL;
    Question question = job->question;
    probe->observed = evidence_result(evidence, scenario, ending, question.history);
    const Testimony *testimony = witness && witness->file
                                     ? testimony_new(witness, job->input->loaded, evidence, ending)
                                     : NULL;
    if (testimony) {
        testimony_observe(testimony, probe);
        question.calls = testimony_calls(testimony, probe);
    } else if (job->plan.command && runs_java(job->call) && !option_given(job->call, "no-agent")) {
        g_ptr_array_add(probe->notes, g_strdup("No agent recorded this process, so work without "
                                               "log patterns went unseen."));
    }
    if (question.moment.task == GS_NONE)
        question.moment.after = probe->observed.stop_at;
    probe->clock = question.clock = has_cron(scenario) ? ending.clock : GS_UNSET;
    if (!predict(&question, job->input->subject.file, &probe->predicted, error))
        return NULL;
    probe_compare(probe, scenario, evidence, testimony, ending);
    if (testimony)
        testimony_add_timeline(testimony, probe);
    return g_steal_pointer(&probe);
}

static void probe_repeatedly(Job *job, GPtrArray *probes, Diagnostic **error) {
    const char *log = option_text(job->call, "log");
    if (log && !(job->plan.log = fopen(log, "we"))) {
        fail_environment(error, IN_FILE(log), "cannot write: %s", g_strerror(errno));
        return;
    }
    if (job->plan.clock.speed > 1)
        complain(EXIT_HELD,
                 "warning: --speed does not speed up real I/O or computing, which will seem %d "
                 "times slower",
                 (int)job->plan.clock.speed);
    Progress progress = progress_begin("probing");
    progress.parts = (int)option_number(job->call, "repeat", 1);
    job->plan.progress = progress_show;
    job->plan.progress_context = &progress;
    for (Probe *probe; progress.part < progress.parts && (probe = probe_once(job, error));
         progress.part++)
        g_ptr_array_add(probes, probe);
    progress_end(&progress);
    job->plan.progress_context = NULL;
    if (log && (ferror(job->plan.log) | fclose(job->plan.log)))
        fail_environment(error, IN_FILE(log), "the output could not all be written");
}

static ExitCode run_probe(const Call *call) {
    g_autoptr(Diagnostic) error = NULL;
    if (!check_usage(call, &error))
        return complain_of(error);
    g_autoptr(Report) report = output_report(call);
    g_autoptr(Input) input = input_load(call, call->arguments[0], report);
    if (!input || !input_has_durations(input, report))
        return output_finish(call, report);

    Job job = {.call = call,
               .input = input,
               .patterns =
                   patterns_read(input->arena, input->loaded, option_text(call, "ready"), &error),
               .question = {.scenario = input->subject.scenario,
                            .moment.task = GS_NONE,
                            .history = option_given(call, "history") || input->loaded->history,
                            .max_events = max_events(call)}};
    g_autoptr(GPtrArray) probes = g_ptr_array_new_with_free_func((GDestroyNotify)probe_free);
    if (job.patterns && (option_given(call, "from-log") || plan_live(&job, &error)))
        probe_repeatedly(&job, probes, &error);
    report_probes(report, &input->subject, probes);
    if (error)
        refuse_for(report, input->subject.file, error);
    return output_finish(call, report);
}

const Command probe_command = {
    .name = "probe",
    .usage = "SCENARIO [-- COMMAND...]",
    .summary = "Stop a real process as the platform would, and compare it with the prediction",
    .examples = "gracesim probe shutdown.yaml -- java -jar app.jar\n"
                "gracesim probe shutdown.yaml --when export+2s --speed 10 -- java -jar app.jar\n"
                "gracesim probe shutdown.yaml --from-log pod.log --exit-code 137\n",
    .min_arguments = 1,
    .max_arguments = 1,
    .takes_program = true,
    .options = {probe_options, instant_options, override_options, limit_options},
    .formats = FORMATS_PAGES,
    .run = run_probe,
};
