#pragma once

#include "players/player.hpp"

namespace assay::runner {

class UciPlayer final : public Player {
public:
    UciPlayer(std::unique_ptr<EngineProcess> process, const GameRules& rules)
        : Player(std::move(process), rules, Protocol::uci) {}

    void ponder(const Turn& turn) override;

private:
    EngineLine parse(std::string_view line) override;
    void shake_hands(const EngineSpec& spec) override;
    void send_defaults(const EngineSpec& spec) override;
    void send_option(const DeclaredOption& option, std::string_view value) override;
    int send_ping() override;
    void set_up(const Game& game) override;
    void send_go(const Turn& turn) override;
    void send_stop() override { channel().send("stop"); }
    bool settle_pondering(Move played) override;

    void set_amount(const EngineSpec& spec, std::string_view name, std::int64_t amount);
    void extend_position(const Game& game);
    [[nodiscard]] std::string text_of(Move move) const;
    void on_registration(const said::Registration& registration);

    std::string position_;  ///< The last `position` command, which only grows.
    std::size_t moves_in_position_ = 0;
    std::string go_;
    bool ponders_ = false;
    std::string expected_reply_;  ///< To its last move.
    Move pondered_ = Move::none();
    std::string unregistered_;  ///< The warning for an engine that is.
    bool has_sent_register_ = false;
};

}  // namespace assay::runner
