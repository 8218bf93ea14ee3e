assay_add_tests(screen runner_kinds)

# The same simulations at full size, for scripts/benchmark.
add_executable(simulate_screen full_size/main.cpp)
target_include_directories(simulate_screen PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(simulate_screen PRIVATE runner_kinds)
