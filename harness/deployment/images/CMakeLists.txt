target_sources(harness PRIVATE
  dockerfile.c
  image_builds.c
)
