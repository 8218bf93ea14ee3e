#include "model/file_stamp.hpp"

#include "notation/content_hash.hpp"
#include "platform/files.hpp"

namespace assay::runner {

std::string FileStamp::name() const {
    return path.substr(path.find_last_of(path.starts_with('/') ? "/" : "/\\") + 1);
}

FileStamp stamp_file(const std::filesystem::path& path) {
    ContentHash hash;
    read_blocks(path, [&hash](std::string_view block) { hash.add(block); });
    return {path.string(), hash.text()};
}

}  // namespace assay::runner
