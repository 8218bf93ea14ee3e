#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "platform/descriptor.hpp"

namespace assay::runner {

/// An open file. Failures throw std::system_error, naming it.
class OpenFile {
public:
    explicit OpenFile(const std::filesystem::path& path);
    /// A nameless file in the temporary folder, which is gone once closed.
    [[nodiscard]] static OpenFile temporary();
    /// The same in a chosen folder. `advice` follows its name in errors.
    [[nodiscard]] static OpenFile temporary_in(const std::string& folder, std::string_view advice = {});

    std::size_t read(char* buffer, std::size_t size);
    std::size_t read_at(std::uint64_t offset, char* buffer, std::size_t size) const;
    void append(std::string_view bytes);

    /// Not a pipe or a device, so it can be read again.
    [[nodiscard]] bool is_regular() const;
    [[nodiscard]] std::uint64_t size() const;
    [[nodiscard]] const Descriptor& descriptor() const { return descriptor_; }

private:
    OpenFile() = default;

    Descriptor descriptor_;
    std::string name_;
};

}  // namespace assay::runner
