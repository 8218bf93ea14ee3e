cmake_minimum_required(VERSION 3.25)
project(BestMove CXX)

# An installed Assay, or else the source at ASSAY_SOURCE. For a repository, give GIT_REPOSITORY and GIT_TAG instead.
if(ASSAY_SOURCE)
    include(FetchContent)
    FetchContent_Declare(Assay SOURCE_DIR ${ASSAY_SOURCE})
    FetchContent_MakeAvailable(Assay)
else()
    find_package(Assay 0.1 REQUIRED)
endif()

add_executable(best_move main.cpp)
target_link_libraries(best_move PRIVATE Assay::engine)
