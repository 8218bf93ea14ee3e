# For a cross build: makes the libraries from what fetch-sources left in ASSAY_SOURCES, and has find_package find these.
# It is named by CMAKE_PROJECT_Assay_INCLUDE.
enable_language(C)

function(assay_provide_package name)
    string(TOLOWER ${name} name)
    file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config.cmake CONTENT "")
    file(CONFIGURE OUTPUT ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${name}-config-version.cmake
         CONTENT "set(PACKAGE_VERSION_COMPATIBLE TRUE)")
endfunction()

function(assay_provide_headers target)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${ASSAY_SOURCES}/include)
endfunction()

# The folder of its headers, then patterns for its source files.
function(assay_provide_library target headers)
    list(TRANSFORM ARGN PREPEND ${ASSAY_SOURCES}/)
    file(GLOB sources ${ARGN})
    string(MAKE_C_IDENTIFIER provided_${target} name)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
    add_library(${target} ALIAS ${name})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 20 UNITY_BUILD OFF)
    target_compile_options(${name} PRIVATE -w $<$<CONFIG:Release>:-O2>)
    target_include_directories(${name} SYSTEM PUBLIC ${ASSAY_SOURCES}/${headers})
endfunction()

foreach(package Boost Eigen3 fmt nlohmann_json ZLIB)
    assay_provide_package(${package})
endforeach()
foreach(target Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json)
    assay_provide_headers(${target})
endforeach()
if(WIN32)
    # Boost.Process spells it so, which only a file system without case forgives.
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/spellings/Windows.h CONTENT "#include <windows.h>\n")
    target_include_directories(Boost::headers INTERFACE ${PROJECT_BINARY_DIR}/spellings)
endif()

# Boost.Process needs only the paths of Boost.Filesystem.
assay_provide_library(Boost::filesystem include boost/filesystem/src/path*.cpp boost/filesystem/src/*codecvt*.cpp)
assay_provide_library(Boost::program_options include boost/program_options/src/*.cpp)
set_target_properties(provided_Boost__program_options PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
assay_provide_library(fmt::fmt fmtlib/include fmtlib/src/format.cc)
assay_provide_library(ZLIB::ZLIB zlib zlib/*32.c zlib/deflate.c zlib/inf*.c zlib/trees.c zlib/zutil.c)
if(APPLE)
    # Before 1.3.1, zlib takes today's Clang for the classic Mac OS's, and defines this away.
    target_compile_definitions(provided_ZLIB__ZLIB PRIVATE fdopen=fdopen)
endif()

assay_provide_library(zstd::zstd libzstd/lib libzstd/lib/common/*.c libzstd/lib/*compress/*.c)
target_compile_definitions(provided_zstd__zstd PRIVATE ZSTD_DISABLE_ASM)
set(ZSTD_LIBRARY zstd::zstd)
set(ZSTD_INCLUDE_DIR ${ASSAY_SOURCES}/libzstd/lib)

assay_provide_library(fathom::fathom fathom/src fathom/src/tbprobe.c)
target_compile_definitions(provided_fathom__fathom PRIVATE TB_NO_HW_POP_COUNT)
set(FATHOM_LIBRARY fathom::fathom)
set(FATHOM_INCLUDE_DIR ${ASSAY_SOURCES}/fathom/src)

if(ASSAY_TESTS)
    set(INSTALL_GTEST OFF CACHE BOOL "")
    add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)
    foreach(target gtest gtest_main gmock)
        target_compile_options(${target} PRIVATE -O0)
    endforeach()
    assay_provide_package(GTest)
endif()

# What is linked in must bring its licence along.
set(licences boost boost/copyright fathom fathom/LICENSE fmt fmtlib/debian/copyright
             zstd libzstd/LICENSE zlib zlib/debian/copyright
             eigen /usr/share/doc/libeigen3-dev/copyright json /usr/share/doc/nlohmann-json3-dev/copyright)
if(WIN32)
    list(APPEND licences mingw-w64 /usr/share/doc/mingw-w64-common/copyright)
endif()
while(licences)
    list(POP_FRONT licences library file)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${ASSAY_SOURCES})
    install(FILES ${file} DESTINATION share/doc/assay/licences RENAME ${library}.txt)
endwhile()
