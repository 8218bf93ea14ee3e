assay_add_tests(endgame assay_engine)
