option(ASSAY_FUZZ "Link the fuzz targets with libFuzzer; without it they only replay their seeds" OFF)

add_library(fuzz_replay STATIC replay.cpp)

# The executable fuzz_<name>, from <name>_fuzzer.cpp, and a test that runs it on every file in seeds/<name>.
function(assay_add_fuzzer name)
    add_executable(fuzz_${name} ${name}_fuzzer.cpp)
    target_include_directories(fuzz_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(fuzz_${name} PRIVATE ${ARGN} $<IF:$<BOOL:${ASSAY_FUZZ}>,-fsanitize=fuzzer,fuzz_replay>)
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    add_test(NAME fuzz.${name} COMMAND fuzz_${name} ${seeds})
endfunction()

assay_add_fuzzer(fen Assay::engine)
assay_add_fuzzer(san Assay::engine)
assay_add_fuzzer(epd Assay::engine)
assay_add_fuzzer(pgn Assay::engine)
assay_add_fuzzer(journal runner_run)
assay_add_fuzzer(engine_output runner_players)
