# The target assay_windows_program: what every program links when MinGW builds it.
enable_language(RC)
add_library(assay_windows_program INTERFACE)
target_sources(assay_windows_program INTERFACE ${CMAKE_CURRENT_LIST_DIR}/program.rc)
# No DLLs to carry along, and the stack that the search has elsewhere.
target_link_options(assay_windows_program INTERFACE -static LINKER:--stack,8388608)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
    set(wrapped _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    add_library(assay_utf8_paths OBJECT ${CMAKE_CURRENT_LIST_DIR}/utf8_paths.cpp)
    set_target_properties(assay_utf8_paths PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
    target_compile_definitions(assay_utf8_paths PRIVATE ASSAY_WRAPPED="${wrapped}")
    target_sources(assay_windows_program INTERFACE $<TARGET_OBJECTS:assay_utf8_paths>)
    target_link_options(assay_windows_program INTERFACE LINKER:--wrap=${wrapped})
endif()
