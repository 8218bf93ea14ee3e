assay_add_tests(stored assay_lab runner_kinds)
add_dependencies(test_stored matchrunner)
target_compile_definitions(test_stored PRIVATE MATCHRUNNER="$<TARGET_FILE:matchrunner>"
                                               STORED_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
