cmake_minimum_required(VERSION 3.25)
project(Assay VERSION 0.2.0 DESCRIPTION "A chess engine and a match runner" LANGUAGES CXX)

include(CMakeDependentOption)
# A project that embeds Assay wants the library.
cmake_dependent_option(ASSAY_ENGINE_ONLY "Build only libengine and assay, which need no Boost" OFF
                       PROJECT_IS_TOP_LEVEL ON)
if(PROJECT_IS_TOP_LEVEL AND NOT ASSAY_ENGINE_ONLY)
    find_package(GTest CONFIG QUIET)
endif()
include(CMakeDependentOption)
cmake_dependent_option(ASSAY_TESTS "Build the tests" "${GTest_FOUND}" PROJECT_IS_TOP_LEVEL OFF)
option(ASSAY_TUNING "Offer every numeric search parameter as an option" OFF)
option(ASSAY_WERROR "Treat warnings in source as errors" OFF)
set(ASSAY_ARCH native CACHE STRING "Value for -march; empty for the compiler's default")

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
    if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
        set(CMAKE_CXX_COMPILER_LAUNCHER "")
    endif()
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(ASSAY_ARCH)
    add_compile_options(-march=${ASSAY_ARCH})
endif()
if(MINGW)
    # A whole library as one unit has more sections than the usual object file holds.
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(ASSAY_TESTS AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # The libraries keep their machine code too, so that each test executable links it without redoing LTO.
    list(TRANSFORM CMAKE_CXX_COMPILE_OPTIONS_IPO REPLACE -fno-fat-lto-objects -ffat-lto-objects)
endif()

function(assay_warn target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Wno-sign-conversion
                                             $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>  # Misfires in unity builds.
                                             $<$<BOOL:${ASSAY_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)  # Misfires on "text" + std::string.
    endif()
endfunction()

if(MINGW)
    include(scripts/packaging/windows/program.cmake)
endif()

function(assay_add_program target)
    add_executable(${target} ${ARGN})
    if(MINGW)
        target_link_libraries(${target} PRIVATE assay_windows_program)
    endif()
endfunction()

# A static library of every source file below the given folders, but for a main.cpp.
function(assay_add_library target)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
    assay_warn(${target})
endfunction()

# For a library whose time to compile goes mostly to library headers. As one unit it has no need of LTO either.
function(assay_release_as_one_unit target)
    if(CMAKE_BUILD_TYPE STREQUAL Release)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                                                   INTERPROCEDURAL_OPTIMIZATION OFF)
    endif()
endfunction()

# Eigen, for one source file. That is compiled apart and optimised in any build, since Eigen is slow to compile and
# slower to run unoptimised. Our matrices are too small to need its threads, or its vector code, which GCC warns of.
function(assay_use_eigen target source)
    find_package(Eigen3 CONFIG REQUIRED)
    target_link_libraries(${target} PRIVATE Eigen3::Eigen)
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2
                                COMPILE_DEFINITIONS "EIGEN_DONT_VECTORIZE;EIGEN_DONT_PARALLELIZE")
endfunction()

find_package(Threads REQUIRED)
add_subdirectory(libengine)
add_subdirectory(engine_cli)
if(NOT ASSAY_ENGINE_ONLY)
    add_subdirectory(matchrunner)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_custom_target(programs)
    foreach(program assay assay-lab matchrunner)
        if(TARGET ${program})
            add_dependencies(programs ${program})
        endif()
    endforeach()
    include(scripts/packaging/install.cmake)
endif()
if(ASSAY_TESTS AND NOT ASSAY_ENGINE_ONLY)
    enable_testing()
    add_subdirectory(tests)
endif()
