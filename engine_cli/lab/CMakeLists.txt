assay_add_library(assay_lab .)
assay_release_as_one_unit(assay_lab)
target_include_directories(assay_lab PUBLIC ..)
target_link_libraries(assay_lab PUBLIC Assay::engine runner_support)
assay_use_eigen(assay_lab optimise/eigenvectors.cpp)
target_compile_definitions(assay_lab PRIVATE ASSAY_LAB_VERSION="${PROJECT_VERSION}")
# Lets loops with a square root be vectorised.
target_compile_options(assay_lab PRIVATE -fno-math-errno)

assay_add_program(assay-lab main.cpp)
target_link_libraries(assay-lab PRIVATE assay_lab)
assay_warn(assay-lab)
