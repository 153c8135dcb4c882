target_sources(harness PRIVATE
  order.c
  resources.c
)
