#pragma once

#if defined(__APPLE__)
#define ASSAY_BEGIN_DATA ".const_data\n"
#define ASSAY_END_DATA ".text\n"
#elif defined(_WIN32)
#define ASSAY_BEGIN_DATA ".section .rdata,\"dr\"\n"
#define ASSAY_END_DATA ".text\n"
#else
#define ASSAY_BEGIN_DATA ".pushsection .rodata\n"
#define ASSAY_END_DATA ".popsection\n"
#endif

// clang-format off
/// Puts a file's bytes between the symbols NAME_begin and NAME_end. Its source file must be compiled without LTO.
#define ASSAY_INCBIN(name, path)                \
    asm(ASSAY_BEGIN_DATA                        \
        ".globl " name "_begin, " name "_end\n" \
        ".balign 64\n"                          \
        name "_begin: .incbin \"" path "\"\n"   \
        name "_end: .byte 0\n"                  \
        ASSAY_END_DATA)
// clang-format on
