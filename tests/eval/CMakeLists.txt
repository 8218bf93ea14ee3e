assay_add_tests(eval Assay::engine)
