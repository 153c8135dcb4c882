target_sources(harness PRIVATE
  main_method.c
  stray_settings.c
)
