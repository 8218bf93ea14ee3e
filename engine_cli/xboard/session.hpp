#pragma once

#include "api/engine.hpp"
#include "console/inbox.hpp"
#include "console/search_control.hpp"
#include "xboard/time_control.hpp"

namespace assay::xboard {

/// Whether a conversation that starts with this line is xboard's.
[[nodiscard]] bool starts_conversation(std::string_view line);

/// Speaks the xboard protocol. session.cpp has the commands, and thinking.cpp the three kinds of search.
class Session {
public:
    /// Adds the option ResignScore to the engine, which must not be given options once the session has gone.
    Session(Engine& engine, console::Inbox& inbox, console::Output& output);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Until `quit` or the end of input.
    void run();

private:
    struct Command;
    [[nodiscard]] static const Command* find_command(std::string_view name);
    void execute(std::string_view line);

    void announce_features();
    void new_game();
    void go();
    void start_analysis();
    void set_variant(std::string_view name);
    void set_board(const std::function<Position()>& describe);
    void edit_board();
    void set_colour_to_move(Colour colour);
    void take_back(std::size_t plies);
    void accept_move(std::string_view text);
    void choose_root_moves(std::string_view which, bool included);
    void set_book(Words words);
    void set_tablebases(Words words);
    void set_variable(Words words);
    void set_option(std::string_view assignment);
    void list_book_moves();
    void give_hint();
    void position_changed();

    void think();
    void ponder();
    void analyse();
    [[nodiscard]] bool can_ponder() const;
    [[nodiscard]] bool answer_at_once(const console::Arrival& arrival);
    [[nodiscard]] SearchReport search(const SearchLimits& limits, const console::SearchControl& control,
                                      const ReportCallback& on_report = {});
    void make_move(const SearchReport& report, SearchClock::time_point clock_start);
    [[nodiscard]] bool claim_result();
    [[nodiscard]] SearchLimits limits() const;

    Engine& engine_;
    console::Inbox& inbox_;
    console::Output& output_;
    Game game_;
    TimeControl time_control_;
    /// Nothing in force mode.
    std::optional<Colour> engine_colour_ = Colour::black;
    /// The best move known in the current position.
    Move hint_ = Move::none();
    std::vector<Move> excluded_;
    std::chrono::microseconds post_throttle_{};
    int resign_score_ = 0;
    bool variant_is_chess960_ = false;
    bool analysing_ = false;
    bool post_ = false;
    bool debug_accepted_ = false;
    bool quitting_ = false;
};

}  // namespace assay::xboard
