#include "workers/mpi/post.hpp"

#include <mpi.h>

#include <array>
#include <list>
#include <set>
#include <thread>

namespace assay::runner::post {
namespace {

struct Letter {
    std::string text;
    MPI_Request request = MPI_REQUEST_NULL;
};

/// A letter must stay where it is until MPI has sent it. Like MPI's own state, this is the whole process's.
std::list<Letter> outbox;

/// A message that has begun to arrive. The rest never does if its sender is lost, so nothing waits for it.
struct Delivery {
    Message message;
    MPI_Request request = MPI_REQUEST_NULL;
};

std::list<Delivery> inbox;

void begin_deliveries() {
    // Open MPI's probe looks before it makes progress, so only a second one sees what has just come.
    for (int misses = 0; misses < 2;) {
        int arrived = 0;
        MPI_Status status;
        MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &arrived, &status);
        if (arrived == 0) {
            ++misses;
            continue;
        }
        int size = 0;
        MPI_Get_count(&status, MPI_CHAR, &size);
        Delivery& delivery = inbox.emplace_back();
        delivery.message = {status.MPI_SOURCE, static_cast<Subject>(status.MPI_TAG), std::string(size, '\0')};
        MPI_Irecv(delivery.message.text.data(), size, MPI_CHAR, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
                  &delivery.request);
    }
}

void clear_sent() {
    outbox.remove_if([](Letter& letter) {
        int done = 0;
        MPI_Test(&letter.request, &done, MPI_STATUS_IGNORE);
        return done != 0;
    });
}

}  // namespace

int open() {
    int provided = 0;
    int rank = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    return rank;
}

void close() {
    for (clear_sent(); !outbox.empty(); clear_sent()) std::this_thread::sleep_for(poll_interval);
    MPI_Finalize();
}

int ranks() {
    int size = 0;
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    return size;
}

std::string host_name() {
    std::array<char, MPI_MAX_PROCESSOR_NAME> name{};
    int length = 0;
    MPI_Get_processor_name(name.data(), &length);
    return {name.data(), static_cast<std::size_t>(length)};
}

void send(int rank, Subject subject, std::string text) {
    Letter& letter = outbox.emplace_back();
    letter.text = std::move(text);
    MPI_Isend(letter.text.data(), static_cast<int>(letter.text.size()), MPI_CHAR, rank, static_cast<int>(subject),
              MPI_COMM_WORLD, &letter.request);
}

std::optional<Message> receive() {
    clear_sent();
    begin_deliveries();
    std::set<int> held_up;  // A sender's messages keep their order.
    for (auto delivery = inbox.begin(); delivery != inbox.end(); ++delivery) {
        if (held_up.contains(delivery->message.sender)) continue;
        int done = 0;
        MPI_Test(&delivery->request, &done, MPI_STATUS_IGNORE);
        if (done == 0) {
            held_up.insert(delivery->message.sender);
            continue;
        }
        Message message = std::move(delivery->message);
        inbox.erase(delivery);
        return message;
    }
    return std::nullopt;
}

}  // namespace assay::runner::post
