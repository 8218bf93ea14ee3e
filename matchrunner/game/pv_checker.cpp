#include "game/pv_checker.hpp"

#include <algorithm>

#include "board/movegen.hpp"
#include "notation/coordinates.hpp"
#include "notation/words.hpp"
#include "platform/transcript.hpp"
#include "players/move_text.hpp"

namespace assay::runner {

void PvChecker::begin(Protocol protocol) {
    is_uci_ = protocol == Protocol::uci;
    noted_.reset();
    pv_.clear();
    steps_.clear();
    main_move_ = Move::none();
    main_pv_.clear();
}

void PvChecker::hear(const said::Info& info, std::string_view line) {
    if (info.pv.empty()) return;
    if (!is_uci_) {
        // An xboard engine's earlier lines may be left over from its last search, and its mate scores are guesswork.
        main_pv_ = info.is_bound ? std::string_view() : info.pv;
        main_line_ = line;
        return;
    }
    const bool is_sound = follow(info.pv, line);
    if (info.is_first_pv) {
        main_move_ = info.is_bound || steps_.empty() ? Move::none() : steps_.front().move;
        main_line_ = line;
    }
    if (is_sound && !info.is_bound && info.score && info.score->kind == EngineScore::Kind::mate) {
        check_mate(info.score->value, line);
    }
}

void PvChecker::end(Move best) {
    if (!main_pv_.empty()) {
        const EnginePv pv = read_engine_pv(game_.position(), main_pv_);
        std::string coordinates;
        for (const Move move : pv.moves) coordinates += to_coordinates(move) + ' ';
        if (follow(coordinates, main_line_) && !pv.illegal.empty())
            note(PvFlaw::Kind::illegal_move, pv.illegal, main_line_);
        if (!pv.moves.empty()) main_move_ = pv.moves.front();
    }
    if (main_move_ && main_move_ != best) note(PvFlaw::Kind::other_best_move, to_coordinates(best), main_line_);
}

bool PvChecker::follow(std::string_view pv, std::string_view line) {
    using enum PvFlaw::Kind;
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(pv, pv_).in1 - pv.begin());
    const auto is_shared = [&](std::size_t end) { return end <= shared && (end == pv.size() || is_blank(pv[end])); };
    while (!steps_.empty() && !is_shared(steps_.back().end)) steps_.pop_back();
    pv_ = pv;
    for (Words words(pv.substr(steps_.empty() ? 0 : steps_.back().end)); !words.empty();) {
        const std::string_view word = words.next();
        const Position& position = tip();
        const Move move = parse_coordinates(position, word);
        std::optional<PvFlaw::Kind> flaw;
        if (!move) {
            flaw = has_legal_move(position) ? illegal_move : position.in_check() ? past_checkmate : past_stalemate;
        } else if (position.halfmove_clock() >= fifty_move_plies) {
            flaw = past_fifty_moves;
        } else if (is_tip_third_occurrence()) {
            flaw = past_repetition;
        }
        if (flaw) {
            note(*flaw, word, line);
            return false;
        }
        steps_.push_back({position.after(move), move, static_cast<std::size_t>(word.data() - pv.data()) + word.size()});
    }
    return true;
}

void PvChecker::check_mate(int moves, std::string_view line) {
    const auto plies = static_cast<std::size_t>(moves > 0 ? 2 * moves - 1 : -2 * moves);
    if (steps_.size() != plies) {
        note(steps_.size() < plies ? PvFlaw::Kind::short_mate : PvFlaw::Kind::long_mate, {}, line);
    } else if (!tip().in_check() || has_legal_move(tip())) {
        note(PvFlaw::Kind::no_mate, {}, line);
    }
}

bool PvChecker::is_tip_third_occurrence() const {
    const std::span<const Position> played = game_.positions();
    const std::size_t here = played.size() + steps_.size() - 1;
    const std::size_t reach = std::min<std::size_t>(tip().halfmove_clock(), here);
    int earlier = 0;
    for (std::size_t back = 4; reach >= 8 && back <= reach; back += 2) {
        const std::size_t ply = here - back;
        earlier += (ply < played.size() ? played[ply] : steps_[ply - played.size()].position).key() == tip().key();
    }
    return earlier >= 2;
}

void PvChecker::note(PvFlaw::Kind kind, std::string_view move, std::string_view line) {
    if (noted_[static_cast<std::size_t>(kind)]) return;
    noted_.set(static_cast<std::size_t>(kind));
    const Colour side = game_.position().side_to_move();
    const auto known =
        std::ranges::find_if(flaws_, [&](const PvFlaw& flaw) { return flaw.kind == kind && flaw.side == side; });
    if (known != flaws_.end()) {
        ++known->searches;
        return;
    }
    constexpr std::size_t longest = 1000;
    flaws_.push_back({kind, side, 1, static_cast<int>(game_.moves().size() - opening_plies_), escaped(move),
                      escaped(line, longest)});
}

}  // namespace assay::runner
