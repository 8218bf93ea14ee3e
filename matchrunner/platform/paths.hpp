#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace assay::runner::platform {

/// The running program's own file; empty if the system does not say.
[[nodiscard]] std::filesystem::path own_executable();

/// `path`, if it is a regular file that this user may run. On Windows it may lack its .exe, .bat or .cmd.
[[nodiscard]] std::optional<std::filesystem::path> program_at(const std::filesystem::path& path);

/// The file that a linker makes when it is asked for `path`: on Windows, with .exe.
[[nodiscard]] std::filesystem::path as_program(std::filesystem::path path);

/// The folders that PATH lists.
[[nodiscard]] std::vector<std::filesystem::path> program_folders();

/// The variable that names the user's home.
[[nodiscard]] const char* home_variable();
/// Where the user's programs keep their caches; empty if the environment does not say.
[[nodiscard]] std::filesystem::path cache_folder();

/// Where a large temporary file goes, and the variable that chooses it.
[[nodiscard]] std::filesystem::path temporary_folder();
[[nodiscard]] const char* temporary_variable();

/// Makes `parent` if need be, and in it a new folder named `stem` and a random ending. Throws WriteError.
[[nodiscard]] std::filesystem::path make_unique_folder(const std::filesystem::path& parent, std::string_view stem);

/// With all that it holds, even read-only files, and as far as it can.
void remove_folder(const std::filesystem::path& folder);

}  // namespace assay::runner::platform
