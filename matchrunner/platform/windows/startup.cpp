#include "platform/startup.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

namespace assay::runner::platform {

void start_up(const char* /*invoked_as*/) {
    // The output is the same bytes as on other systems: UTF-8, with LF.
    for (std::FILE* stream : {stdin, stdout, stderr}) ::_setmode(::_fileno(stream), _O_BINARY);
    // The console outlives the program, so it is given its code page back.
    static const UINT code_page = ::GetConsoleOutputCP();
    if (code_page == 0 || code_page == CP_UTF8 || !::SetConsoleOutputCP(CP_UTF8)) return;
    const auto restore = [] {
        std::fflush(nullptr);
        ::SetConsoleOutputCP(code_page);
    };
    std::atexit(restore);
}

}  // namespace assay::runner::platform
