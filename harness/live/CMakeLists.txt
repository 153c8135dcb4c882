add_subdirectory(logs)
add_subdirectory(probe)
