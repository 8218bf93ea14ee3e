assay_add_tests(kinds runner_kinds)
