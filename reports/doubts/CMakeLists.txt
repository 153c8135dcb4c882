target_sources(reports PRIVATE
  doubts.c
)
