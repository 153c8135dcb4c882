target_sources(harness PRIVATE
  follow.c
  handover.c
  hook.c
  images.c
  java.c
  paketo.c
  shell.c
  signal.c
)
