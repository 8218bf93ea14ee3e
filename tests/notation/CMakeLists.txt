assay_add_tests(notation Assay::engine)
