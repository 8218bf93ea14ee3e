#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "notation/records.hpp"

/// A compressed file grows by whole members (zstd's frames), which every reader takes as one stream.
namespace assay::runner {

enum class Compression { none, gzip, zstd };

/// By the file's name. Throws for the name of a format that the runner does not write.
[[nodiscard]] Compression compression_for(const std::filesystem::path& path);

/// zstd packs games a tenth smaller with settings of their own, at three times the cost.
enum class Content { any, games };

[[nodiscard]] std::string compress_member(std::string_view text, Compression compression,
                                          Content content = Content::any);

/// The format that bytes which start like this are in.
[[nodiscard]] Compression compression_of(std::string_view head);

/// Reads gzip or zstd. The source throws std::runtime_error, naming the file, if the data is damaged or cut off, or
/// has a zstd window of over 2 GiB.
[[nodiscard]] ByteSource decompressed(ByteSource packed, Compression compression, std::string name);

/// Takes a piece of text, and the offset of the member that it is from.
using MemberReader = std::function<void(std::string_view, std::uint64_t)>;

/// Returns the offset of a last member that is cut short. Throws if the file is damaged in any other way.
[[nodiscard]] std::optional<std::uint64_t> read_members(const std::filesystem::path& path, Compression compression,
                                                        const MemberReader& take);

/// Carries on the CRC-32 of the bytes before these; that of none is 0.
[[nodiscard]] std::uint32_t crc32_of(std::string_view bytes, std::uint32_t before);

}  // namespace assay::runner
