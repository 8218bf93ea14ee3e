assay_add_tests(report runner_report)
