#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace assay::runner::platform {

/// The running program's own file; empty if the system does not say.
[[nodiscard]] std::filesystem::path own_executable();

/// A regular file that this user may run.
[[nodiscard]] bool is_program(const std::filesystem::path& path);

/// The folders that PATH lists.
[[nodiscard]] std::vector<std::filesystem::path> program_folders();

/// Makes `parent` if need be, and in it a new folder named `stem` and a random ending. Throws WriteError.
[[nodiscard]] std::filesystem::path make_unique_folder(const std::filesystem::path& parent, std::string_view stem);

}  // namespace assay::runner::platform
