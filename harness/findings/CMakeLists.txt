target_sources(harness PRIVATE
  await_checks.c
  budget_checks.c
  cron_checks.c
  doubts.c
  explain.c
  kafka_checks.c
  lock_checks.c
  origins.c
  pod_checks.c
  pool_checks.c
  property_checks.c
  resource_checks.c
  settings.c
  unawaited_checks.c
)
add_subdirectory(rules)
add_subdirectory(advice)
