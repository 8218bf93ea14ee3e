find_program(MPIRUN mpirun)
if(NOT ASSAY_HAS_MPI OR NOT MPIRUN)
    return()
endif()

add_executable(stalled_sender stalled_sender.cpp)
target_include_directories(stalled_sender PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(stalled_sender PRIVATE runner_workers)

# Without a single copy between processes, a long message needs its sender to the end, as it does across a network.
add_test(NAME cluster.ARankLostWithinAMessageBlocksNobody
         COMMAND ${MPIRUN} --oversubscribe --bind-to none --mca btl self,vader --mca pml ob1 --mca oob_tcp_if_include lo
                 --mca btl_vader_single_copy_mechanism none -np 3 $<TARGET_FILE:stalled_sender>)
set_tests_properties(cluster.ARankLostWithinAMessageBlocksNobody PROPERTIES TIMEOUT 120 ENVIRONMENT
                     "ASAN_OPTIONS=detect_leaks=0;OMPI_ALLOW_RUN_AS_ROOT=1;OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1")
