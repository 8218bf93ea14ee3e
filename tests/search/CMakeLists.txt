assay_add_tests(search Assay::engine)
target_compile_definitions(test_search PRIVATE SUITES_FOLDER="${PROJECT_SOURCE_DIR}/tests/suites"
                                              POLICY_FILE="${PROJECT_SOURCE_DIR}/libengine/search/tables/policy.bin")
