target_sources(reports PRIVATE
  report.c
)
add_subdirectory(doubts)
add_subdirectory(formats)
add_subdirectory(page)
add_subdirectory(views)
