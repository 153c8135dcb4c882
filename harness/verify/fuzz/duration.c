// Whatever is accepted is in range, and reads back the same from the way reports print it.
#include "harness/support/times.h"
#include "harness/verify/fuzz/fuzz.h"
#include "reports/views/words.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(Diagnostic) error = NULL;
    int64_t instant = 0;
    instant_parse(text, NOWHERE, &instant, NULL);
    GsDuration duration = 0;
    if (!duration_parse(text, NOWHERE, &duration, &error)) {
        g_free(diagnostic_text(error));
        return 0;
    }
    g_assert_true(duration >= 0 && duration <= MAX_DURATION);
    GsDuration again = -1;
    duration_parse(duration_word(duration).text, NOWHERE, &again, NULL);
    g_assert_cmpint(again, ==, duration);
    return 0;
}
