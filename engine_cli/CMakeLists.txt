if(NOT ASSAY_ENGINE_ONLY)
    add_subdirectory(lab)
endif()
