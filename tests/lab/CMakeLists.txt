assay_add_tests(lab assay_lab)
