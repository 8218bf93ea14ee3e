# Gives a source file the quoted path of a file to embed, as a macro.
function(assay_embed source macro path)
    # The hash is on the command line so that neither the build nor a compiler cache reuses an older file's object.
    file(SHA256 ${path} hash)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS "${macro}=\"${path}\""
                                                     COMPILE_OPTIONS "-fno-lto;-frandom-seed=${hash}")
endfunction()

# Compiles a net into assay_engine: ASSAY_EVALFILE, or else default.nnue beside this file if there is one.
set(ASSAY_EVALFILE "" CACHE FILEPATH "Net to embed in place of libengine/eval/nnue/default.nnue")
if(ASSAY_EVALFILE)
    set(net ${ASSAY_EVALFILE})
    if(NOT EXISTS ${net})
        message(FATAL_ERROR "ASSAY_EVALFILE: ${net} does not exist")
    endif()
else()
    file(GLOB net CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/default.nnue)
endif()

if(net)
    assay_embed(${CMAKE_CURRENT_LIST_DIR}/embedded.cpp ASSAY_EMBEDDED_NET ${net})
endif()
