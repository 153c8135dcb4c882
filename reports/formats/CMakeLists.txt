target_sources(reports PRIVATE
  formats.c
  html.c
  html_chart.c
  json.c
  junit.c
  markdown.c
  markup.c
  short_names.c
  text.c
  text_chart.c
)
