#include "model/file_stamp.hpp"

#include "notation/content_hash.hpp"
#include "platform/files.hpp"

namespace assay::runner {

FileStamp stamp_file(const std::filesystem::path& path) {
    ContentHash hash;
    read_blocks(path, [&hash](std::string_view block) { hash.add(block); });
    return {path.string(), hash.text()};
}

}  // namespace assay::runner
