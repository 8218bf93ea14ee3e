assay_add_tests(book assay_engine)
