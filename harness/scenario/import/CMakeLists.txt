target_sources(harness PRIVATE
  assumptions.c
  blocks.c
  compare.c
  draft.c
  drift.c
  editor.c
  expectations.c
  import.c
  platform_block.c
  survey.c
  yaml.c
)
