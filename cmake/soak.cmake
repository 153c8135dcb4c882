if(NOT GRACESIM_TESTS)
  return()
endif()
enable_testing()
file(GLOB soak_sources CONFIGURE_DEPENDS harness/verify/soak/*.c)
add_executable(soak ${soak_sources})
target_link_libraries(soak PRIVATE harness)
add_test(NAME soak COMMAND soak --count 4000)
# Long windows hold long pieces, which short ones never test.
add_test(NAME soak_long_windows COMMAND soak --seed 100001 --count 300 --instants 250)
# A sweep's shortcuts, over windows that hold many cycles.
add_test(NAME soak_shortcuts COMMAND soak --seed 200001 --count 200 --instants 8000 --shortcuts)
add_test(NAME soak_services COMMAND soak --count 60 --services)
