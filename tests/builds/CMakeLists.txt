assay_add_tests(builds runner_tools)
