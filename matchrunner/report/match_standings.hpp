#pragma once

#include "report/standings.hpp"

namespace assay::runner {

/// Is the candidate stronger than the head?
class MatchStandings final : public Standings {
public:
    explicit MatchStandings(const RunConfig& config);

    [[nodiscard]] Tally result() const { return tally({head_engine, candidate_engine}); }
    [[nodiscard]] const std::optional<Sprt>& sprt() const { return sprt_; }
    [[nodiscard]] double llr() const { return llr_; }

    [[nodiscard]] std::string heading() const override;
    [[nodiscard]] Lines summary() const override;
    [[nodiscard]] std::string progress() const override;
    [[nodiscard]] Lines panel() const override;
    [[nodiscard]] Headway headway() const override;
    [[nodiscard]] Lines warnings() const override;
    [[nodiscard]] std::optional<Verdict> verdict() const override;
    void describe(Json& json) const override;

private:
    void add_to_kind(Unit unit, std::span<const Points> points) override;
    [[nodiscard]] std::optional<Stop> stop_of_kind() const override;
    [[nodiscard]] bool has_odds() const;
    [[nodiscard]] std::string time_control() const;

    std::optional<Sprt> sprt_;
    double llr_ = 0;
    std::int64_t identical_pairs_ = 0;
};

[[nodiscard]] std::optional<Sprt> sprt_of(const RunConfig& config);

}  // namespace assay::runner
