assay_add_program(puppet puppet/main.cpp)
target_include_directories(puppet PRIVATE ..)
target_link_libraries(puppet PRIVATE runner_platform)
target_compile_options(puppet PRIVATE -O0)

assay_add_tests(platform runner_platform)
add_dependencies(test_platform puppet)
target_compile_definitions(test_platform PRIVATE PUPPET="$<TARGET_FILE:puppet>")
