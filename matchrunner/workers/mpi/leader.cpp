#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "builds/bench.hpp"
#include "journal/codec.hpp"
#include "notation/numbers.hpp"
#include "platform/interrupt.hpp"
#include "workers/cluster.hpp"
#include "workers/local_workers.hpp"
#include "workers/mpi/post.hpp"

namespace assay::runner {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::chrono::seconds longest_farewell{15};

class ClusterWorkers final : public Workers {
public:
    explicit ClusterWorkers(const RunConfig& config)
        : config_(config), local_(calibrated_plan(config)), ranks_(post::ranks()) {
        add_workers(post::leader, local_.count());
        const std::string header = encode_header({config});
        for (int rank = 1; rank < post::ranks(); ++rank) post::send(rank, post::Subject::config, header);
        while (std::ranges::any_of(ranks_, [](const Rank& rank) { return rank.workers == 0; })) {
            if (was_interrupted()) throw std::runtime_error("interrupted before every rank was ready");
            if (!read_post()) std::this_thread::sleep_for(post::poll_interval);
        }
    }

    [[nodiscard]] int count() const override { return count_; }
    [[nodiscard]] bool wants_job() const override { return !idle_.empty(); }

    void submit(GameJob job) override {
        const int rank = idle_.front();
        idle_.pop_front();
        rank == post::leader ? local_.submit(std::move(job)) : post::send(rank, post::Subject::job, encode_job(job));
    }

    [[nodiscard]] std::optional<GameRecord> wait(std::chrono::milliseconds timeout) override {
        const Clock::time_point deadline = Clock::now() + timeout;
        do {
            // Its own games first, and without waiting, so that busy ranks cannot starve them.
            if (auto record = own_record(std::chrono::milliseconds::zero())) return record;
            if (auto record = read_post()) return record;
            if (auto record = own_record(post::poll_interval)) return record;
        } while (Clock::now() < deadline);
        return std::nullopt;
    }

private:
    struct Rank {
        int workers = 0;
        Clock::time_point last_heard = Clock::now();
    };

    void add_workers(int rank, int workers) {
        ranks_[rank].workers = workers;
        count_ += workers;
        idle_.insert(idle_.end(), workers, rank);
    }

    std::optional<GameRecord> own_record(std::chrono::milliseconds timeout) {
        std::optional<GameRecord> record = local_.wait(timeout);
        if (!record) return std::nullopt;
        record->host = host_;
        idle_.push_back(post::leader);
        return record;
    }

    /// Reads messages until one is a record.
    std::optional<GameRecord> read_post() {
        while (const std::optional<post::Message> message = post::receive()) {
            ranks_[message->sender].last_heard = Clock::now();
            if (message->subject == post::Subject::trouble) {
                throw std::runtime_error(fmt::format("rank {} {}", message->sender, message->text));
            }
            if (message->subject == post::Subject::ready) add_workers(message->sender, std::stoi(message->text));
            // What a rank sends before it is ready belongs to the last run of a chain.
            if (message->subject == post::Subject::record && ranks_[message->sender].workers > 0) {
                idle_.push_back(message->sender);
                return decode_record(message->text, config_);
            }
        }
        check_for_silence();
        return std::nullopt;
    }

    /// mpirun ends the job when a rank dies, but srun may not, and nothing does when a machine drops off the network.
    void check_for_silence() {
        const Clock::time_point now = Clock::now();
        if (now - last_check_ < post::heartbeat_interval) return;
        // The leader itself was held up: it was reading a long journal, or the whole job was suspended.
        const bool was_listening = now - last_check_ < 2 * post::heartbeat_interval;
        last_check_ = now;
        for (std::size_t rank = 1; rank < ranks_.size(); ++rank) {
            if (!was_listening) ranks_[rank].last_heard = now;
            const bool is_at_bench = ranks_[rank].workers == 0 && config_.reference_nps > 0;
            if (now - ranks_[rank].last_heard > post::longest_silence + (is_at_bench ? longest_bench : 0s)) {
                throw std::runtime_error(fmt::format("rank {} is lost: it has been silent for {} seconds", rank,
                                                     post::longest_silence.count()));
            }
        }
    }

    RunConfig config_;
    LocalWorkers local_;
    std::string host_ = post::host_name();
    std::vector<Rank> ranks_;
    std::deque<int> idle_;  ///< The rank of each worker that has no job.
    int count_ = 0;
    Clock::time_point last_check_ = Clock::now();
};

/// False if a rank never answers.
bool dismiss_ranks() {
    for (int rank = 1; rank < post::ranks(); ++rank) post::send(rank, post::Subject::dismissal);
    const Clock::time_point deadline = Clock::now() + longest_farewell;
    for (int present = post::ranks() - 1; present > 0;) {
        const std::optional<post::Message> message = post::receive();
        if (message && message->subject == post::Subject::farewell) --present;
        if (message) continue;
        if (Clock::now() > deadline) return false;
        std::this_thread::sleep_for(post::poll_interval);
    }
    return true;
}

/// How many tasks Slurm says that this process is one of; 0 outside Slurm. Under mpirun, Slurm counts mpirun's daemons.
int slurm_tasks() {
    if (std::getenv("OMPI_COMM_WORLD_SIZE") != nullptr || std::getenv("MPI_LOCALNRANKS") != nullptr) return 0;
    for (const char* name : {"SLURM_STEP_NUM_TASKS", "SLURM_NTASKS"}) {
        if (const char* value = std::getenv(name)) return to_number<int>(value).value_or(0);
    }
    return 0;
}

}  // namespace

ClusterMembership::ClusterMembership() {
    const int tasks = slurm_tasks();
    rank_ = post::open();
    if (const int ranks = post::ranks(); ranks < tasks) {
        post::close();
        throw std::runtime_error(fmt::format(
            "--mpi: Slurm has {} tasks, but MPI sees only {}, so each would play a run of its own: start them with "
            "srun --mpi=pmix (srun --mpi=list shows what is installed), or with mpirun",
            tasks, ranks));
    }
}

ClusterMembership::~ClusterMembership() {
    // Closing would wait for ever for a lost rank. Leaving without it has the launcher end the job.
    if (!is_leader() || dismiss_ranks()) post::close();
}

std::unique_ptr<Workers> lead_cluster(const RunConfig& config) {
    return std::make_unique<ClusterWorkers>(config);
}

}  // namespace assay::runner
