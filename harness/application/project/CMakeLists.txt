target_sources(harness PRIVATE
  build.c
  gradle.c
  maven.c
  platform.c
  project.c
  tree.c
)
