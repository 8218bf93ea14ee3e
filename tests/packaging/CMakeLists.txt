assay_add_tests(released_names Assay::engine)

# These build other projects against this one, which an instrumented library cannot serve.
if(CMAKE_BUILD_TYPE MATCHES "^(Release|Dev)$")
    foreach(check IN ITEMS install fetch_content python)
        add_test(NAME packaging.${check}
                 COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check.sh ${check} ${PROJECT_BINARY_DIR})
        set_tests_properties(packaging.${check} PROPERTIES ENVIRONMENT CXX=${CMAKE_CXX_COMPILER}
                                                           SKIP_RETURN_CODE 77 TIMEOUT 900)
    endforeach()
endif()
