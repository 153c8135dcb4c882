# Each harness/verify/fuzz/NAME.c is a libFuzzer program, fuzz_NAME. harness/verify/fuzz/run.sh builds and runs them.
option(GRACESIM_FUZZ "Build the fuzz targets, which need clang and GRACESIM_SANITIZE" OFF)
file(GLOB fuzz_sources CONFIGURE_DEPENDS harness/verify/fuzz/*.c)

if(NOT GRACESIM_FUZZ)
  # Compiled with the tests, so that a target cannot rot and clang-tidy knows its flags.
  if(GRACESIM_TESTS)
    add_library(fuzz_objects OBJECT ${fuzz_sources})
    target_link_libraries(fuzz_objects PRIVATE harness)
  endif()
  return()
endif()

foreach(layer sim harness)
  target_compile_options(${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
foreach(source IN LISTS fuzz_sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(fuzz_${name} ${source})
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE harness)
endforeach()
