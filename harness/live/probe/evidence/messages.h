// Spring's own shutdown messages: which a line is, and which a simulated stop would have logged.
#pragma once

#include "reports/views/probe.h"

// The kind of message in a line, or NULL; *text then points at it.
const MessageKind *message_in(const char *line, const char **text);

// Appends a ProbeMessage for each.
void messages_predict(const GsScenario *scenario, const GsResult *result, GArray *messages);
