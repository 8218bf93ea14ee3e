assay_add_tests(lab assay_lab)
target_compile_definitions(test_lab PRIVATE ASSAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
