target_sources(harness PRIVATE
  document.c
  node.c
  syntax.c
)
