#include <fmt/format.h>

#include "journal/codec.hpp"
#include "journal/stamps.hpp"
#include "platform/interrupt.hpp"
#include "workers/cluster.hpp"
#include "workers/local_workers.hpp"
#include "workers/mpi/post.hpp"

namespace assay::runner {
namespace {

class Follower {
public:
    void serve() {
        while (!dismissed_) {
            try {
                step();
            } catch (const std::exception& error) {
                workers_.reset();
                gave_up_ = true;
                post::send(post::leader, post::Subject::trouble, fmt::format("on {}: {}", host_, error.what()));
            }
        }
        workers_.reset();
        post::send(post::leader, post::Subject::farewell);
    }

private:
    void step() {
        while (const std::optional<post::Message> message = post::receive()) obey(*message);
        if (dismissed_) return;
        std::optional<GameRecord> record;
        if (workers_) {
            record = workers_->wait(post::poll_interval);
        } else {
            std::this_thread::sleep_for(post::poll_interval);
        }
        // The signal may have reached the engines too, and their deaths would then be no fault of theirs.
        if (was_interrupted() && !gave_up_) throw std::runtime_error("it was interrupted");
        if (record) {
            record->host = host_;
            post::send(post::leader, post::Subject::record, encode_record(*record, chess960_));
        }
        if (const auto now = std::chrono::steady_clock::now(); now >= next_heartbeat_) {
            post::send(post::leader, post::Subject::heartbeat);
            next_heartbeat_ = now + post::heartbeat_interval;
        }
    }

    void obey(const post::Message& message) {
        if (message.subject == post::Subject::dismissal) dismissed_ = true;
        if (message.subject == post::Subject::job && workers_) workers_->submit(decode_job(message.text));
        if (message.subject != post::Subject::config || gave_up_) return;
        const RunConfig config = decode_header(message.text).config;
        check_engine_files(config, "is not the file that rank 0 has");
        enter_working_folder(config);
        chess960_ = config.rules.chess960;
        workers_.reset();
        workers_.emplace(calibrated_plan(config));
        post::send(post::leader, post::Subject::ready, std::to_string(workers_->count()));
    }

    std::string host_ = post::host_name();
    std::optional<LocalWorkers> workers_;
    bool chess960_ = false;
    bool gave_up_ = false;
    bool dismissed_ = false;
    std::chrono::steady_clock::time_point next_heartbeat_{};
};

}  // namespace

void serve_cluster() {
    defer_interrupts();
    Follower().serve();
}

}  // namespace assay::runner
