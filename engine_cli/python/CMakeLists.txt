# A project of its own, because a module needs the engine as position-independent code.
cmake_minimum_required(VERSION 3.25)
project(AssayPython CXX)

find_package(Python 3.9 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(ASSAY_SYZYGY OFF)
# A wheel travels to other machines.
set(ASSAY_ARCH "" CACHE STRING "Value for -march; empty for the compiler's default")
add_subdirectory(../.. engine EXCLUDE_FROM_ALL)

pybind11_add_module(assay_python NO_EXTRAS module.cpp)
target_link_libraries(assay_python PRIVATE Assay::engine)
set_target_properties(assay_python PROPERTIES OUTPUT_NAME __init__)
assay_warn(assay_python)
install(TARGETS assay_python DESTINATION assay)
install(FILES assay/__init__.pyi assay/py.typed DESTINATION assay)
