find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_link_options(-fno-lto)
endif()

if(WIN32)
    set(system windows)
else()
    set(system posix)
endif()

# One executable, test_<name>, from the source files of the calling folder and of its posix/ or windows/.
function(assay_add_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
    assay_add_program(test_${name} ${sources})
    target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(test_${name} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
    # Tests gain nothing from optimisation, which would double the time to compile them.
    target_compile_options(test_${name} PRIVATE $<IF:$<CXX_COMPILER_ID:GNU>,-Og,-O0>)
    assay_release_as_one_unit(test_${name})
    gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
if(WIN32)
    # Most of the others need a POSIX shell.
    list(FILTER folders INCLUDE REGEX "/(fake_engine|game|journal|platform)/CMakeLists.txt$")
endif()
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
