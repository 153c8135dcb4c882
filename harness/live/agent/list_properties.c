// Prints the properties that the model reads, which are the only ones that the agent records.
#include <stdio.h>

#include "harness/application/config/binding.h"

int main(void) {
    size_t count;
    const ModelProperty *properties = model_properties(&count);
    for (size_t i = 0; i < count; i++)
        puts(properties[i].name);
    return fflush(stdout) != 0;
}
