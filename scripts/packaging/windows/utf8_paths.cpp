// Before GCC 12.3, std::filesystem::path gives UTF-8 on Windows, but takes each byte of a string for a character. The
// linker puts this in place of the conversion that it calls, std::codecvt<wchar_t, char, std::mbstate_t>::do_in.

#include <codecvt>

std::codecvt_base::result read_utf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                                    wchar_t*& to_next) asm("__wrap_" ASSAY_WRAPPED);

std::codecvt_base::result read_utf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                    const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                                    wchar_t*& to_next) {
    return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
