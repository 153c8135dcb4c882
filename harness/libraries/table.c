#include "harness/libraries/table.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

#define ADDRESS(NAME) &LIBRARY_##NAME,
const Library *const LIBRARIES[] = {LIBRARY_ROWS(ADDRESS) NULL};

const Library *library_named(const char *name) {
    EACH_LIBRARY(library) {
        if (strcmp(library->name, name) == 0)
            return library;
    }
    return NULL;
}

const LibrarySetting *library_setting(const Library *library, const char *key) {
    EACH_SETTING(setting, library) {
        if (strcmp(setting->key, key) == 0)
            return setting;
    }
    return NULL;
}

static bool are_alike(const char *one, const char *other) {
    for (;; one++, other++) {
        one += strspn(one, "-_");
        other += strspn(other, "-_");
        if (!*one || tolower((unsigned char)*one) != tolower((unsigned char)*other))
            return !*one && !*other;
    }
}

static const SettingWord *row_for(const LibrarySetting *setting, const char *value) {
    for (const SettingWord *each = setting->words; each && each->value; each++)
        if (are_alike(each->value, value))
            return each;
    return NULL;
}

const char *word_for(const LibrarySetting *setting, const char *value) {
    return has_word_for(setting, value) ? row_for(setting, value)->word : NULL;
}

bool has_word_for(const LibrarySetting *setting, const char *value) {
    return row_for(setting, value);
}

bool library_owns(const Library *library, const char *dotted) {
    for (const char *const *package = library->packages; package && *package; package++) {
        const size_t length = strlen(*package);
        if (strncmp(dotted, *package, length) == 0 && strchr(".", dotted[length]))
            return true;
    }
    return false;
}

bool names_match(const char *const *globs, const char *text) {
    for (; globs && *globs; globs++)
        if ((**globs == *text || **globs == '*') && fnmatch(*globs, text, 0) == 0)
            return true;
    return false;
}
