find_package(Threads REQUIRED)
diamond_program(diamond-cpu-bench bench.cpp diamond_cpu Threads::Threads)
set_target_properties(diamond-cpu-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
