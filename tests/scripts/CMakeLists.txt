add_test(NAME scripts.layering COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/layering_test.py)
add_test(NAME scripts.improve COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/improve_test.py)
