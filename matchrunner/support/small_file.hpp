#pragma once

#include <filesystem>
#include <string>

namespace assay::runner {

/// A file that a person wrote, as UTF-8 without a byte order mark. Throws beyond a megabyte.
[[nodiscard]] std::string read_small_file(const std::filesystem::path& path);

/// With a leading "~/" replaced, as a shell would have done.
[[nodiscard]] std::filesystem::path with_home(const std::string& path);

/// A path that still holds after `resume` from another folder. Links are left alone, since a program may depend on
/// the name that it is run by.
[[nodiscard]] std::string absolute_path(const std::filesystem::path& path);

}  // namespace assay::runner
