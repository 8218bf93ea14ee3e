assay_add_library(assay_engine board notation endgame book eval search api)
add_library(Assay::engine ALIAS assay_engine)
set_target_properties(assay_engine PROPERTIES OUTPUT_NAME engine EXPORT_NAME engine)
target_compile_features(assay_engine PUBLIC cxx_std_20)
target_link_libraries(assay_engine PUBLIC Threads::Threads)
if(ASSAY_TUNING)
    target_compile_definitions(assay_engine PUBLIC ASSAY_TUNING)
endif()

# Excavator, Zen 1 and Zen 2 have PEXT, but in microcode that is far slower than a multiplication.
if(ASSAY_ARCH)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -march=${ASSAY_ARCH} -dM -E -x c++ /dev/null
                    OUTPUT_VARIABLE arch_macros)
    if(arch_macros MATCHES "__BMI2__" AND NOT arch_macros MATCHES "__(bdver4|znver1|znver2)__")
        target_compile_definitions(assay_engine PUBLIC ASSAY_USE_PEXT)
    endif()
endif()
