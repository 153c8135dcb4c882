#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "harness/live/logs/line.h"

static const int64_t TEN_O_ONE = 1772445660004; // 2026-03-02T10:01:00.004Z

static void every_layout_gives_its_time_and_thread(void **state G_GNUC_UNUSED) {
    static const char *const lines[] = {
        "2026-03-02 10:01:00.004  INFO 7 --- [   scheduling-1] c.a.Sync : go [now]",
        "2026-03-02T10:01:00.004Z  INFO 7 --- [   scheduling-1] c.a.Sync : go",
        "2026-03-02T12:01:00.004+02:00  INFO 7 --- [shop] [   scheduling-1] c.a.Sync : go",
        "2026-03-02T10:01:00.004Z  INFO 7 --- [fifteen-letters] [eu] [   scheduling-1] c : go",
        "2026-03-02T10:01:00.004Z  INFO 7 --- [shop] [   scheduling-1] [4bf92f-00f067] c : go",
        "2026-03-02T10:01:00.004Z  INFO 7 --- [shop] [scheduling-1] c.a.Sync : go",
        "2026-03-02 10:01:00,004 [scheduling-1] INFO  c.a.Sync - go [now]",
        "[2026-03-02 10:01:00.004] [INFO ] [scheduling-1] go",
        "2026-03-02T10:01:00.004999999Z 10:00:59.998 DEBUG [scheduling-1] go",
        "shop-1  | 2026-03-02T10:01:00.004Z  INFO 7 --- [   scheduling-1] c.a.Sync : go",
        "[pod/shop-0/app] 2026-03-02T10:01:00.004Z  INFO 7 --- [   scheduling-1] c : go",
        "\357\273\2772026-03-02T10:01:00.004Z  INFO 7 --- [   scheduling-1] c.a.Sync : d\xE9j\xE0",
        "{\"@timestamp\":\"2026-03-02T10:01:00.004Z\",\"thread_name\":\"scheduling-1\"}",
        ("{\"@timestamp\":\"2026-03-02T10:01:00.004Z\",\"process\":{\"pid\":7,\"thread\":"
         "{\"name\":\"scheduling-1\"}}}"),
        ("\033[2m2026-03-02T10:01:00.004Z\033[0;39m \033[32m INFO\033[0;39m 7 \033[2m---\033[0;39m "
         "\033[2m[   scheduling-1]\033[0;39m go"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *line = g_strdup(lines[i]);
        log_strip_colours(line);
        LogStamp stamp = log_stamp(line);
        assert_int_equal(stamp.at, TEN_O_ONE);
        assert_string_equal(stamp.thread, "scheduling-1");
    }
}

static void says_whether_the_time_has_a_zone(void **state G_GNUC_UNUSED) {
    assert_true(log_stamp("2026-03-02T10:01:00-0500 go").zoned);
    assert_false(log_stamp("2026-03-02 10:01:00 go").zoned);
}

static void other_times_are_not_the_lines_own(void **state G_GNUC_UNUSED) {
    assert_false(log_stamp("Caused by: expired at 2026-03-02T10:01:00Z").timed);
    assert_false(log_stamp("2026-13-45 10:01:00.004 no such day").timed);
    assert_false(log_stamp("").timed);
    assert_string_equal(log_stamp("2026-03-02 10:01:00 [INFO] go").thread, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_gives_its_time_and_thread),
        cmocka_unit_test(says_whether_the_time_has_a_zone),
        cmocka_unit_test(other_times_are_not_the_lines_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
