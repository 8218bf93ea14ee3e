assay_add_tests(board Assay::engine)
