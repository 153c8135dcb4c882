target_sources(harness PRIVATE
  assumptions.c
  blocks.c
  compare.c
  draft.c
  drift.c
  editor.c
  expectations.c
  import.c
  survey.c
  yaml.c
)
