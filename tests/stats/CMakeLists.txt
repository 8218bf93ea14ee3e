find_package(nlohmann_json REQUIRED)
assay_add_tests(stats runner_stats Assay::engine nlohmann_json::nlohmann_json)
