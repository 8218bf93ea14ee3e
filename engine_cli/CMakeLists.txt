assay_add_library(assay_protocols console uci xboard program)
target_link_libraries(assay_protocols PUBLIC Assay::engine)

add_executable(assay main.cpp)
target_link_libraries(assay PRIVATE assay_protocols)
assay_warn(assay)
if(MINGW)
    # No DLLs to carry along, and the stack that the search has elsewhere.
    target_link_options(assay PRIVATE -static LINKER:--stack,8388608)
endif()

if(NOT ASSAY_ENGINE_ONLY)
    add_subdirectory(lab)
endif()
