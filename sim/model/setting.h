// The settings that can decide a verdict, named as --set takes them.
#pragma once

#include "sim/model/scenario.h"

typedef enum {
    GS_SETTING_NONE,
    GS_SETTING_GRACE,
    GS_SETTING_SIGNAL,
    GS_SETTING_SIGNAL_REACHES_JVM,
    GS_SETTING_BOOT,
    GS_SETTING_EXIT_TAKES,
    GS_SETTING_SHUTDOWN_HOOK,
    GS_SETTING_PHASE_TIMEOUT,
    GS_SETTING_WEB_SHUTDOWN,
    GS_SETTING_PRE_STOP,
    GS_SETTING_THREAD, // the key that says where a task runs
    GS_SETTING_AWAITS, // of a task
    GS_SETTING_CANCEL, // of a task
    // The rest belong to a bean.
    GS_SETTING_AWAIT,
    GS_SETTING_AWAIT_PERIOD,
    GS_SETTING_POOL_SIZE,
    GS_SETTING_MAX_POOL_SIZE,
    GS_SETTING_BEAN_TYPE,
    GS_SETTING_QUEUE_CAPACITY,
    GS_SETTING_EXECUTE_DELAYED,
    GS_SETTING_ACCEPT_AFTER_CLOSE,
    GS_SETTING_DEPENDS_ON,
    GS_SETTING_ON_DESTROY,
    GS_SETTING_ON_SHUTDOWN_HOOK,
    GS_SETTING_GONE_AFTER,
    GS_SETTING_CONSUMER_STOP,
    GS_SETTING_STOP_IMMEDIATE,
} GsSettingKind;

typedef struct {
    GsSettingKind kind;
    int bean; // for GS_SETTING_THREAD and the two after it, the task
} GsSetting;
