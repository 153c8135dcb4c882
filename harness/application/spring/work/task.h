// What the readers of @Scheduled, @Async and @KafkaListener methods share: one task for each bean
// that has the method.
#pragma once

#include "harness/application/spring/pools/pool.h"

// The Beans that have the method. Where there are none, it gives one that stands for its class, so
// that the method is listed all the same.
GPtrArray *beans_running(Application *application, const Declaration *method);
// The method that a bean runs in this one's place: an override, or itself.
const Declaration *method_in_bean(Application *application, const Bean *bean,
                                  const Declaration *method);
// Named bean.method, and left out unless the bean is active.
Item *task_add(Application *application, const Bean *bean, const Declaration *method, Place place);
// False for another library's annotation of the same name.
bool is_from_spring(Annotation annotation);

bool is_kafka_poll(const SourceFile *file, const Token *call);

// Sets the key to the pool on which @Async runs the method. False if it runs on its caller's
// thread.
bool task_set_async(Application *application, Item *task, const char *key, const Bean *bean,
                    const Declaration *method);
// Sets `lock` from the method's @SchedulerLock, if it has one.
void task_set_lock(Application *application, Item *task, const Declaration *method);
