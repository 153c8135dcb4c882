target_sources(harness PRIVATE
  systemd.c
  unit_file.c
)
