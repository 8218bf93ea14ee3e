assay_add_tests(html runner_kinds)
