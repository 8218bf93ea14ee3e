#include "platform/shell.hpp"

#include <windows.h>

#include <algorithm>
#include <filesystem>

#include "platform/windows/command_line.hpp"

namespace assay::runner {

Invocation shell_command(const std::string& line) {
    std::wstring folder(MAX_PATH, L'\0');
    folder.resize(::GetSystemDirectoryW(folder.data(), MAX_PATH));
    // No start-up script and no expansion of "!"; under /s, the outer quotes go and the rest is left as it is.
    return {.program = (std::filesystem::path(folder) / "cmd.exe").string(),
            .args = {"/d", "/v:off", "/s", "/c", '"' + line + '"'},
            .folder = {},
            .has_raw_args = true};
}

std::string shell_quoted(std::string_view text) {
    constexpr std::string_view plain = R"(abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./\:)";
    if (!text.empty() && text.find_first_not_of(plain) == std::string_view::npos) return std::string(text);
    // Quotes do not protect these two from cmd.exe, and a caret works only outside them.
    std::string word;
    while (true) {
        const std::size_t special = std::min(text.find_first_of("%\""), text.size());
        word += platform::quoted_argument(text.substr(0, special));
        if (special == text.size()) return word;
        word += text[special] == '%' ? "^%" : R"(\^")";
        text.remove_prefix(special + 1);
    }
}

}  // namespace assay::runner
