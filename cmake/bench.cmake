# Built on request, with the program's own flags, so that the benchmark compares like with like.
add_executable(heap_loop EXCLUDE_FROM_ALL harness/verify/bench/heap_loop.c)
