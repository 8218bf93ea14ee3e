#include "platform/files.hpp"

#include <gtest/gtest.h>

#include "platform/file_lock.hpp"
#include "platform/open_file.hpp"
#include "platform/paths.hpp"
#include "support/scratch_folder.hpp"

namespace assay::runner {
namespace {

TEST(AppendFile, KnowsWhenItWasDeletedMovedOrReplaced) {
    const testing::ScratchFolder folder;
    const AppendFile file(folder / "file");
    EXPECT_TRUE(file.is_at_its_path());
    rename(folder / "file", folder / "moved");
    EXPECT_FALSE(file.is_at_its_path());
    folder.write("file", "another");
    EXPECT_FALSE(file.is_at_its_path());
    rename(folder / "moved", folder / "file");
    EXPECT_TRUE(file.is_at_its_path());
    if (platform::is_windows) return;  // Wine deletes a file only once it is closed.
    remove(folder / "file");
    EXPECT_FALSE(file.is_at_its_path());
}

TEST(AppendFile, IsCopiedWholeAfterItWasDeleted) {
    const testing::ScratchFolder folder;
    const std::string old(file_block + 5, 'o');
    AppendFile file(folder.write("file", old));
    remove(folder / "file");
    file.append("new");
    AppendFile copy(folder / "copy");
    file.copy_to(copy);
    EXPECT_TRUE(testing::read_file(folder / "copy") == old + "new");
}

TEST(AppendFile, SharesItsFileAndGoesOnAfterItIsShortenedOrReplaced) {
    const testing::ScratchFolder folder;
    AppendFile file(folder / "файл");
    file.append("one\n");
    AppendFile(folder / "файл").append("two\ntorn");
    file.shorten([&] { return testing::read_file(folder / "файл").rfind('\n') + 1; });
    file.append("three\n");
    EXPECT_EQ(testing::read_file(folder / "файл"), "one\ntwo\nthree\n");
    file.replace([](AppendFile& draft) { draft.append("new\n"); });
    file.append("more\n");
    EXPECT_EQ(testing::read_file(folder / "файл"), "new\nmore\n");
    EXPECT_TRUE(file.is_at_its_path());
}

TEST(OpenFile, ATemporaryOneIsReadAnywhereAndLeavesNothing) {
    const testing::ScratchFolder folder;
    {
        OpenFile file = OpenFile::temporary_in(folder.path().string());
        std::string text(4, '.');
        file.append("abc");
        EXPECT_EQ(file.read_at(0, text.data(), 1), 1U);
        file.append("def");
        EXPECT_EQ(file.read_at(4, text.data() + 1, 3), 2U);
        EXPECT_EQ(file.read_at(6, text.data(), 1), 0U);
        EXPECT_EQ(text, "aef.");
    }
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST(Folder, IsRemovedWithItsReadOnlyFiles) {
    const testing::ScratchFolder folder;
    create_directories(folder / "git/objects");
    permissions(folder.write("git/objects/blob", "text"), std::filesystem::perms::owner_read);
    platform::remove_folder(folder / "git");
    EXPECT_TRUE(is_empty(folder.path()));
}

TEST(FileLock, HasOneHolderAtATime) {
    const testing::ScratchFolder folder;
    {
        const FileLock lock = FileLock::acquire(folder / "lock");
        EXPECT_FALSE(FileLock::try_acquire(folder / "lock"));
    }
    EXPECT_TRUE(FileLock::try_acquire(folder / "lock"));
    EXPECT_THROW(static_cast<void>(FileLock::acquire(folder / "missing/lock")), WriteError);
}

}  // namespace
}  // namespace assay::runner
