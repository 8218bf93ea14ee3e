find_package(Boost 1.81 REQUIRED COMPONENTS iostreams program_options)
find_package(fmt REQUIRED)

assay_add_library(assay_lab .)
assay_release_as_one_unit(assay_lab)
target_include_directories(assay_lab PUBLIC ..)
target_link_libraries(assay_lab PUBLIC Assay::engine fmt::fmt PRIVATE Boost::iostreams Boost::program_options)
target_compile_definitions(assay_lab PRIVATE ASSAY_LAB_VERSION="${PROJECT_VERSION}")
# Lets loops with a square root be vectorised.
target_compile_options(assay_lab PRIVATE -fno-math-errno)

add_executable(assay-lab main.cpp)
target_link_libraries(assay-lab PRIVATE assay_lab)
assay_warn(assay-lab)
