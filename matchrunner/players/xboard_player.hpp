#pragma once

#include "players/player.hpp"

namespace assay::runner {

class XboardPlayer final : public Player {
public:
    XboardPlayer(std::unique_ptr<EngineProcess> process, const GameRules& rules, Protocol protocol)
        : Player(std::move(process), rules, protocol) {}

    [[nodiscard]] bool is_reusable() const override { return features_.reuse && Player::is_reusable(); }

private:
    /// With the protocol's defaults.
    struct Features {
        bool ping = false;
        bool setboard = false;
        bool san = false;
        bool usermove = false;
        bool time = true;
        bool reuse = true;
        bool memory = false;
        bool smp = false;
        bool chess960 = false;
        std::optional<bool> nps;
        std::optional<bool> done;
    };

    EngineLine parse(std::string_view line) override;
    void shake_hands(const EngineSpec& spec) override;
    void send_defaults(const EngineSpec& spec) override;
    void send_option(const DeclaredOption& option, std::string_view value) override;
    [[nodiscard]] bool answers_ping() const override { return features_.ping; }
    int send_ping() override;
    void set_up(const Game& game) override;
    void send_go(const Turn& turn) override;
    void send_stop() override { channel().send("?"); }
    bool send_result(std::string_view result, std::string_view reason) override;
    void on_refusal(const said::Refusal& refusal) override;
    [[nodiscard]] bool concludes_after_moving() const override { return is_typhoon_ && features_.ping; }

    /// Returns whether the runner honours it.
    bool adopt(const said::Feature& feature);
    void send_limits();
    void send_position(const Position& position);
    void send_moves(const Game& game);

    Features features_;
    bool is_typhoon_ = false;
    bool counts_nodes_as_time_ = false;  ///< A node limit goes by `nps` and `st`, not by `sn`.
    int pings_ = 0;
    std::optional<bool> numbers_moves_;  ///< Some engines print a move in both forms; the first seen counts.
    std::size_t moves_known_ = 0;        ///< Of the game, to the engine.
    std::vector<std::string> moves_sent_;
};

}  // namespace assay::runner
