#include "support/text_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "notation/text.hpp"
#include "platform/open_file.hpp"
#include "support/compression.hpp"
#include "support/utf16.hpp"

namespace assay::runner {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::string_view signature;
    std::string_view description;
    std::size_t offset = 0;
};

constexpr ForeignFormat foreign_formats[] = {
    {"PK\x03\x04", "a zip archive: unpack it first"},
    {"PK\x05\x06", "an empty zip archive"},
    {"7z\xbc\xaf", "a 7z archive: unpack it first"},
    {"Rar!", "a RAR archive: unpack it first"},
    {"ustar", "a tar archive: unpack it first", 257},
    {"\xfd\x37zXZ", "compressed with xz: unpack it, or use gzip or zstd"},
    {"BZh", "compressed with bzip2: unpack it, or use gzip or zstd"},
    {"\x04\x22\x4d\x18", "compressed with lz4: unpack it, or use gzip or zstd"},
    {"%PDF", "a PDF document"},
    {"{\\rtf", "an RTF document: save it as plain text"},
    {"\xd0\xcf\x11\xe0", "an Office document: save it as plain text"},
    {"\x7f\x45LF", "a program"},
    {"\xff\xfe\0\0"sv, "UTF-32 text: save it as UTF-8"},
    {"\0\0\xfe\xff"sv, "UTF-32 text: save it as UTF-8"},
    {"version https://git-lfs", "a Git LFS pointer: fetch the file that it stands for"},
};

/// Reads the head of a source, without taking it from those who read on.
DecodedText with_head(ByteSource source, bool is_verbatim) {
    std::string head(16 << 10, '\0');
    std::size_t filled = 0;
    for (std::size_t got = 1; got > 0 && filled < head.size(); filled += got) {
        got = source(head.data() + filled, head.size() - filled);
    }
    head.resize(filled);
    auto replay = [source = std::move(source), unread = head](char* buffer, std::size_t size) mutable {
        if (unread.empty()) return source(buffer, size);
        const std::size_t copied = unread.copy(buffer, size);
        unread.erase(0, copied);
        return copied;
    };
    return {std::move(replay), std::move(head), is_verbatim};
}

std::optional<std::endian> utf16_order(std::string_view head) {
    if (head.starts_with("\xff\xfe")) return std::endian::little;
    if (head.starts_with("\xfe\xff")) return std::endian::big;
    // Without a byte-order mark, it shows in every other byte being zero.
    std::size_t zeros[2] = {};
    for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == 0;
    const auto is_high_byte = [&](int i) { return zeros[i] * 5 > head.size() * 2 && zeros[1 - i] * 50 < head.size(); };
    if (is_high_byte(1)) return std::endian::little;
    return is_high_byte(0) ? std::optional(std::endian::big) : std::nullopt;
}

std::optional<std::string_view> known_foreign_format(std::string_view head) {
    for (const auto& [signature, description, offset] : foreign_formats) {
        if (head.substr(std::min(offset, head.size())).starts_with(signature)) return description;
    }
    return std::nullopt;
}

std::optional<std::string_view> other_than_text(std::string_view head) {
    const std::string_view text = skip_blanks(trim_spaces(head));
    for (const std::string_view opening : {"<!doctype", "<html", "<head", "<body", "<?xml"}) {
        if (starts_ignoring_case(text, opening)) return "a web page (HTML or XML)";
    }
    std::size_t controls = 0;
    for (std::size_t i = 0, next = 0; i < head.size(); i = next) {
        // Some programs write each line with the NUL that ends a C string, or pad it with several.
        const bool is_nul = head[i] == '\0';
        next = is_nul ? std::min(head.find_first_not_of('\0', i), head.size()) : i + 1;
        const bool ends_line =
            is_nul && ((i > 0 && is_line_break(head[i - 1])) || (next < head.size() && is_line_break(head[next])));
        if (static_cast<unsigned char>(head[i]) < '\t' && !ends_line) controls += next - i;
    }
    if (controls * 100 > head.size() && controls > 1) return "a binary file, not PGN or EPD text";
    return std::nullopt;
}

}  // namespace

DecodedText decode_text(ByteSource bytes, const std::string& name) {
    const auto refuse_as = [&name](std::optional<std::string_view> description) {
        if (description) throw std::runtime_error(fmt::format("{} is {}", name, *description));
    };
    DecodedText text = with_head(std::move(bytes), true);
    // A download is sometimes compressed a second time on its way.
    for (int layer = 0; layer < 2; ++layer) {
        const Compression compression = compression_of(text.head);
        if (compression == Compression::none) break;
        text = with_head(decompressed(std::move(text.source), compression, name), false);
    }
    refuse_as(known_foreign_format(text.head));
    if (const auto order = utf16_order(text.head)) text = with_head(from_utf16(std::move(text.source), *order), false);
    refuse_as(other_than_text(text.head));
    return text;
}

ByteSource open_text(const std::filesystem::path& path) {
    auto bytes = [file = std::make_shared<OpenFile>(path)](char* buffer, std::size_t size) {
        return file->read(buffer, size);
    };
    return decode_text(std::move(bytes), path.string()).source;
}

}  // namespace assay::runner
