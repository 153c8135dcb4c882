add_subdirectory(logs)
add_subdirectory(probe)
add_subdirectory(record)
