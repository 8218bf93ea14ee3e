assay_add_tests(search Assay::engine)
