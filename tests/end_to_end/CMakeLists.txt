assay_add_tests(end_to_end runner_openings with_fake_engine)
add_dependencies(test_end_to_end matchrunner)
target_compile_definitions(test_end_to_end PRIVATE MATCHRUNNER="$<TARGET_FILE:matchrunner>"
                           STORED_JOURNALS="${PROJECT_SOURCE_DIR}/tests/stored/journal-1")

find_program(MPIRUN mpirun)
if(ASSAY_HAS_MPI AND MPIRUN)
    target_compile_definitions(test_end_to_end PRIVATE MPIRUN="${MPIRUN}")
endif()
