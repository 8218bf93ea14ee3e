// Three ranks. Rank 1 stalls in the middle of a long message, and rank 0 must hear rank 2 meanwhile. When rank 1 goes
// on, its messages must arrive whole and in order.

#include <iostream>

#include "support/processes.hpp"
#include "support/scratch_folder.hpp"
#include "workers/mpi/post.hpp"

namespace {

namespace post = assay::runner::post;
using assay::testing::comes_true;

constexpr std::size_t long_message = 200'000;

void require(bool holds, const char* what) {
    if (holds) return;
    std::cerr << "failed: " << what << '\n';
    std::_Exit(1);
}

std::string next_text() {
    std::optional<post::Message> message;
    require(comes_true([&] { return message || (message = post::receive()); }), "a message arrives");
    return message->text;
}

void lead() {
    const assay::testing::ScratchFolder signs;
    post::send(1, post::Subject::config, signs.path());
    require(comes_true([&] { return exists(signs / "stalled"); }), "rank 1 begins its message");
    post::send(2, post::Subject::job);
    require(next_text() == "from 2", "rank 2 is heard first");
    signs.write("go on", "");
    require(next_text() == std::string(long_message, 'x'), "the long message is whole");
    require(next_text() == "after", "the next one follows it");
}

void stall() {
    const std::filesystem::path signs = next_text();
    post::send(post::leader, post::Subject::record, std::string(long_message, 'x'));
    post::send(post::leader, post::Subject::heartbeat, "after");
    std::ofstream(signs / "stalled").put('\n');
    require(comes_true([&] { return exists(signs / "go on"); }), "rank 0 is not blocked");
}

}  // namespace

int main() try {
    const int rank = post::open();
    if (rank == post::leader) lead();
    if (rank == 1) stall();
    if (rank == 2) post::send(post::leader, post::Subject::heartbeat, next_text() + "from 2");
    post::close();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
