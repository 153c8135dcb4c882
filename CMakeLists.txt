cmake_minimum_required(VERSION 3.22)
project(gracesim VERSION 2.0.0 LANGUAGES C
        DESCRIPTION "Shutdown test harness and simulator for Spring Boot services")

option(GRACESIM_TESTS "Build the tests, which need cmocka" OFF)
option(GRACESIM_WERROR "Treat warnings as errors" OFF)
option(GRACESIM_SANITIZE "Build with ASan and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Assertions stay on in releases: a wrong verdict costs more than a crash.
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-add would make drawn durations differ between processors.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(GRACESIM_WERROR)
  add_compile_options(-Werror)
endif()
if(GRACESIM_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
add_compile_definitions(_GNU_SOURCE GRACESIM_VERSION="${PROJECT_VERSION}")
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})

find_package(PkgConfig REQUIRED)
pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET glib-2.0>=2.68)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

# A layer is one library. Each of its folders lists its own sources.
function(gracesim_layer name)
  add_library(${name} STATIC)
  target_link_libraries(${name} PUBLIC ${ARGN})
  add_subdirectory(${name})
endfunction()

gracesim_layer(sim PkgConfig::GLIB m)
gracesim_layer(reports sim PkgConfig::JANSSON)
gracesim_layer(harness reports PkgConfig::YAML)
add_executable(gracesim harness/main.c)
target_link_libraries(gracesim PRIVATE harness)

foreach(part agent bench faketime fuzz install reports soak tests)
  include(cmake/${part}.cmake)
endforeach()
