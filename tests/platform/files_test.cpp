#include "platform/files.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "platform/file_lock.hpp"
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

TEST(AppendFile, WritesToWhatCannotBeRead) {
    const testing::ScratchFolder folder;
    AppendFile("/dev/null").append("text");

    permissions(folder.write("file", "old "), std::filesystem::perms::owner_write);
    AppendFile(folder / "file").append("new");
    EXPECT_EQ(file_size(folder / "file"), 7U);

    ASSERT_EQ(::mkfifo((folder / "fifo").c_str(), 0600), 0);
    Descriptor reader(::open((folder / "fifo").c_str(), O_RDONLY | O_NONBLOCK));
    AppendFile fifo(folder / "fifo");
    fifo.append("text");
    std::string text(8, ' ');
    EXPECT_EQ(::read(reader.get(), text.data(), text.size()), 4);
    ::close(reader.release());
    std::signal(SIGPIPE, SIG_IGN);
    EXPECT_THROW(fifo.append("unread"), WriteError);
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
