#include "platform/windows/command_line.hpp"

#include <fmt/format.h>

#include <cwchar>

#include "platform/shell.hpp"

namespace assay::runner::platform {
namespace {

std::string with_backslashes(const std::string& path) {
    return std::filesystem::path(path).make_preferred().string();
}

}  // namespace

bool is_batch_file(const std::filesystem::path& path) {
    const std::filesystem::path extension = path.extension();
    return ::_wcsicmp(extension.c_str(), L".bat") == 0 || ::_wcsicmp(extension.c_str(), L".cmd") == 0;
}

std::string quoted_argument(std::string_view text) {
    // Backslashes escape only where a run of them ends in a quote.
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : text) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

Invocation with_interpreter(const Invocation& command) {
    if (!is_batch_file(command.program)) return command;
    std::vector<std::string> words{with_backslashes(command.program)};
    words.insert(words.end(), command.args.begin(), command.args.end());
    std::string line;
    for (const std::string& word : words) {
        if (word.find_first_of("\"%\r\n") != std::string::npos) {
            throw LaunchError(fmt::format("a batch file cannot be given a quote, a % or a line break, as in {}", word));
        }
        line += (line.empty() ? "" : " ") + shell_quoted(word);
    }
    Invocation shell = shell_command(line);
    shell.folder = command.folder;
    shell.environment = command.environment;
    return shell;
}

std::string command_line_of(const Invocation& command) {
    std::string line = '"' + with_backslashes(command.program) + '"';
    for (const std::string& argument : command.args) {
        // Programs of Cygwin and MSYS2, git among them, expand wildcards and braces that are not in quotes.
        const bool is_plain = !argument.empty() && argument.find_first_of(" \t\n\v\"'*?[{~") == std::string::npos;
        line += ' ' + (command.has_raw_args || is_plain ? argument : quoted_argument(argument));
    }
    return line;
}

}  // namespace assay::runner::platform
