assay_add_tests(search Assay::engine)
target_compile_definitions(test_search PRIVATE SUITES_FOLDER="${PROJECT_SOURCE_DIR}/tests/suites")
