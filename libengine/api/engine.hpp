#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/options.hpp"
#include "api/skill.hpp"
#include "book/polyglot.hpp"
#include "search/searcher.hpp"

namespace assay {

/// Such as "Assay 0.1.0".
[[nodiscard]] std::string engine_name();

/// The whole engine behind one class. Use it from one thread at a time; other threads steer a search through its
/// SearchSignals. It prints nothing, and reports bad input by exceptions that leave it as it was.
class Engine {
public:
    Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    [[nodiscard]] Options& options() { return options_; }
    [[nodiscard]] bool plays_chess960() const { return chess960_; }
    [[nodiscard]] bool may_ponder() const { return may_ponder_; }
    [[nodiscard]] bool shows_wdl() const { return shows_wdl_; }
    [[nodiscard]] Milliseconds move_overhead() const { return settings_.move_overhead; }
    /// How often a search calls its `on_progress`: at first, once a second.
    void set_progress_interval(Milliseconds interval) { settings_.progress_interval = interval; }

    /// Forgets everything learnt, so that a game never depends on the one before.
    void new_game();

    /// Reads a FEN under the rules in force: KQkq grant Chess960 castling only with the option UCI_Chess960, while
    /// Shredder's file letters always do. Throws InvalidPosition.
    [[nodiscard]] Position read_position(std::string_view fen) const;

    /// Empty while OwnBook is off.
    [[nodiscard]] std::vector<BookMove> book_moves(const Game& game) const;
    /// One of those, drawn by weight, or Move::none().
    [[nodiscard]] Move book_move(const Game& game);

    /// Searches the game's current position on the calling thread. It does not consult the book.
    SearchReport search(const Game& game, SearchLimits limits, const ReportCallback& on_report = {},
                        const SearchSignals& signals = {}, const ProgressCallback& on_progress = {});

    /// Proves the shortest mate within `moves`. If there is none, or a limit comes first, the answer is that of a short
    /// ordinary search.
    SearchReport search_mate(const Game& game, int moves, const SearchLimits& limits,
                             const ReportCallback& on_report = {}, const SearchSignals& signals = {},
                             const ProgressCallback& on_progress = {});

    /// The static evaluation, for the side to move.
    [[nodiscard]] Score evaluate(const Position& position);
    /// A table of the evaluation's terms, as lines of text.
    [[nodiscard]] std::string explain(const Position& position);

    /// The percentage of cutoffs since `new_game` that the first move made.
    [[nodiscard]] double first_move_cutoff_rate() const;

private:
    void declare_general_options();
    void declare_evaluation_options();
    void declare_search_options();
    SearchReport search_weakly(const Game& game, SearchLimits limits, const ReportCallback& on_report,
                               const SearchSignals& signals);
    /// Adds the search to the cutoff rate.
    [[nodiscard]] SearchReport counted(SearchReport report);
    void use_tablebases(const std::string& folders);
    void use_evaluation(bool classical, std::shared_ptr<const nnue::Network> network);

    Options options_;
    Searcher searcher_;
    SearchSettings settings_;
    std::shared_ptr<const nnue::Network> network_;
    Evaluator evaluator_;
    std::optional<PolyglotBook> book_;
    Random random_;
    int skill_level_ = Skill::full_level;
    std::uint64_t cutoffs_ = 0;
    std::uint64_t first_move_cutoffs_ = 0;
    /// Asked for by name. Otherwise the net is used, if there is one.
    bool classical_ = false;
    bool own_book_ = false;
    bool chess960_ = false;
    bool may_ponder_ = false;
    bool soft_nodes_ = false;
    bool shows_wdl_ = false;
};

/// Nodes a second.
[[nodiscard]] std::uint64_t speed_of(std::uint64_t nodes, std::chrono::microseconds elapsed);

}  // namespace assay
