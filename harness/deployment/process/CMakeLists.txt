target_sources(harness PRIVATE
  follow.c
  handover.c
  hook.c
  images.c
  java.c
  shell.c
  signal.c
)
