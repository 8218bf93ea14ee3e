assay_add_library(assay_protocols console uci xboard program)
target_link_libraries(assay_protocols PUBLIC Assay::engine)

assay_add_program(assay main.cpp)
target_link_libraries(assay PRIVATE assay_protocols)
assay_warn(assay)

if(NOT ASSAY_ENGINE_ONLY)
    add_subdirectory(lab)
endif()
