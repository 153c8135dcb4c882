target_sources(reports PRIVATE
  chart.c
  page.c
)
