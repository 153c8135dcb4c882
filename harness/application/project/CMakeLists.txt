target_sources(harness PRIVATE
  build.c
  configuration.c
  gradle.c
  gradle_dependencies.c
  maven.c
  pom.c
  project.c
  script.c
  tree.c
  web.c
)
