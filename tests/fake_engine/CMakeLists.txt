file(GLOB sources CONFIGURE_DEPENDS *.cpp)
assay_add_program(fake_engine ${sources})
target_include_directories(fake_engine PRIVATE ..)
target_link_libraries(fake_engine PRIVATE Assay::engine)
set_target_properties(fake_engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# Tests that link this get the engine built, and its path as FAKE_ENGINE.
add_library(with_fake_engine INTERFACE)
add_dependencies(with_fake_engine fake_engine)
target_compile_definitions(with_fake_engine INTERFACE FAKE_ENGINE="$<TARGET_FILE:fake_engine>")
