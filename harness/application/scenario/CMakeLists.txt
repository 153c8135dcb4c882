target_sources(harness PRIVATE
  assumptions.c
  blocks.c
  draft.c
  drift.c
  editor.c
  expectations.c
  yaml.c
)
