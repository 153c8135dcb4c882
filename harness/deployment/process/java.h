// The properties in a JVM's options and arguments.
#pragma once

#include "harness/deployment/common/reading.h"

// Fills the launch from the words after "java", and from the variables that the JVM itself reads.
// Without with_options they are all the application's arguments. Returns whether -Xrs is in force.
bool java_read_command(Reading *reading, const GPtrArray *words, guint first, bool with_options);

// Whether the text holds a -D option or an argument that sets one of Spring's properties.
bool mentions_spring_option(const char *text);
// Notes the variables, such as JAVA_OPTS, whose options have not arrived.
void java_note_unused_options(Reading *reading, bool command_is_known);
