# Debian keeps libfaketime in a folder named after the architecture.
set_source_files_properties(harness/live/probe/process/faketime.c PROPERTIES
  COMPILE_DEFINITIONS LIBRARY_ARCHITECTURE="${CMAKE_LIBRARY_ARCHITECTURE}")
