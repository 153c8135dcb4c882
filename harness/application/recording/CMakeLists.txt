target_sources(harness PRIVATE
  answers.c
  beans.c
  bodies.c
  containers.c
  doubts.c
  file.c
  life.c
  overlay.c
  pool_settings.c
  pools.c
  tasks.c
  triggers.c
)
