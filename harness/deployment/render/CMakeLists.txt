target_sources(harness PRIVATE
  handlebars.c
  helm.c
  kustomize.c
  parameters.c
  tool.c
  values_files.c
)
