#include "lab/tune/components.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "lab/optimise/eigenvectors.hpp"
#include "lab/tune/findings.hpp"

namespace assay::lab {
namespace {

using classical::weight_count;

/// Far above the error of rounding, and far below what one position in 200,000 contributes.
constexpr double zero_variance = 1e-10;
constexpr double zero_loading = 1e-6;

/// The sums of products of the weights' counts, over evenly spaced samples. They are not centred: a change of the
/// weights that adds the same to every sum alters the scores too.
class CountProducts {
public:
    CountProducts(std::span<const Sample> samples, std::size_t most, std::initializer_list<Sum> sums) {
        for (std::size_t i = 0; i < samples.size(); i += samples.size() / most + 1, ++positions_) {
            for (const Sum sum : sums) add(samples[i].of(sum));
        }
    }

    [[nodiscard]] std::size_t positions() const { return positions_; }
    [[nodiscard]] int sightings(int weight) const { return sightings_[weight]; }
    [[nodiscard]] double product(int a, int b) const { return products_[a * weight_count + b]; }
    [[nodiscard]] double correlation(int a, int b) const {
        return product(a, b) / std::sqrt(product(a, a) * product(b, b));
    }

private:
    void add(std::span<const Usage> usages) {
        for (const Usage a : usages) {
            ++sightings_[a.weight()];
            for (const Usage b : usages) products_[a.weight() * weight_count + b.weight()] += a.times() * b.times();
        }
    }

    std::size_t positions_ = 0;
    std::vector<int> sightings_ = std::vector<int>(weight_count);
    std::vector<double> products_ = std::vector<double>(weight_count * weight_count);
};

/// Eigenvectors of one value are any mixtures of each other. Gauss-Jordan elimination, from the last weight back,
/// separates them: each then says how one weight repeats earlier ones.
void unmix(std::span<Eigenvector> vectors, std::size_t size) {
    std::size_t done = 0;
    for (std::size_t column = size; column-- > 0 && done < vectors.size();) {
        const auto magnitude = [column](const Eigenvector& vector) { return std::abs(vector.direction[column]); };
        const auto best = std::ranges::max_element(vectors.subspan(done), {}, magnitude);
        if (magnitude(*best) < zero_loading) continue;
        std::swap(*best, vectors[done]);
        const Eigenvector& pivot = vectors[done++];
        for (Eigenvector& other : vectors) {
            if (&other == &pivot) continue;
            const double factor = other.direction[column] / pivot.direction[column];
            for (std::size_t i = 0; i < size; ++i) other.direction[i] -= factor * pivot.direction[i];
        }
    }
    std::ranges::reverse(vectors);
}

Component component_of(const Eigenvector& vector, const std::vector<int>& weights, const CountProducts& counts) {
    const double largest = std::abs(std::ranges::max(vector.direction, {}, [](double x) { return std::abs(x); }));
    Component component{vector.value < zero_variance ? 0 : vector.value, {}};
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const double loading = vector.direction[i] / largest;
        if (std::abs(loading) < zero_loading) continue;
        component.parts.push_back({weights[i], loading, loading / std::sqrt(counts.product(weights[i], weights[i]))});
    }
    return component;
}

/// One term's parts of a component.
struct TermShare {
    double squared_loadings = 0;
    Component::Part main{0, 0, 0};
    /// Weights with at least a hundredth of the main one's step.
    int weights = 0;
};

std::vector<TermShare> shares_by_term(const Component& component) {
    std::map<int, TermShare> by_term;
    const auto share_of = [&](const Component::Part& part) -> TermShare& {
        return by_term[classical::term_of(part.weight).first];
    };
    for (const Component::Part& part : component.parts) {
        TermShare& share = share_of(part);
        share.squared_loadings += part.loading * part.loading;
        if (std::abs(part.loading) > std::abs(share.main.loading)) share.main = part;
    }
    for (const Component::Part& part : component.parts) {
        share_of(part).weights += 100 * std::abs(part.step) >= std::abs(share_of(part).main.step);
    }
    std::vector<TermShare> shares;
    shares.reserve(by_term.size());
    for (const auto& [first, share] : by_term) shares.push_back(share);
    std::ranges::sort(shares, {},
                      [](const TermShare& share) { return std::pair(-share.squared_loadings, share.main.weight); });
    return shares;
}

/// How many of the strongest components hold this share of the variance.
std::size_t components_holding(const PrincipalComponents& components, double share) {
    // The variances add up to the number of weights.
    double left = share * static_cast<double>(components.fixed.size() + components.unfixed.size());
    std::size_t count = 0;
    for (auto next = components.fixed.rbegin(); next != components.fixed.rend() && left > 0; ++next, ++count) {
        left -= next->variance;
    }
    return count;
}

}  // namespace

std::vector<Correlation> most_correlated(std::span<const Sample> samples, std::size_t pairs) {
    constexpr int min_sightings = 100;
    const CountProducts counts(samples, 30'000, {Sum::score});
    std::vector<Correlation> found;
    for (int a = 0; a < weight_count; ++a) {
        for (int b = a + 1; b < weight_count; ++b) {
            if (std::min(counts.sightings(a), counts.sightings(b)) < min_sightings) continue;
            found.push_back({a, b, counts.correlation(a, b)});
        }
    }
    std::ranges::sort(found, std::greater{}, [](const Correlation& pair) { return std::abs(pair.coefficient); });
    found.resize(std::min(found.size(), pairs));
    return found;
}

PrincipalComponents principal_components(std::span<const Sample> samples) {
    const CountProducts counts(samples, 200'000,
                               {Sum::score, Sum::white_danger, Sum::black_danger, Sum::white_scale, Sum::black_scale});
    std::vector<int> used;
    for (int weight = 0; weight < weight_count; ++weight) {
        if (counts.sightings(weight) > 0) used.push_back(weight);
    }
    std::vector<double> correlations;
    correlations.reserve(used.size() * used.size());
    for (const int a : used) {
        for (const int b : used) correlations.push_back(counts.correlation(a, b));
    }
    std::vector<Eigenvector> vectors = eigenvectors_of(correlations, used.size());
    const auto is_unfixed = [](const Eigenvector& vector) { return vector.value < zero_variance; };
    unmix({vectors.begin(), std::ranges::partition_point(vectors, is_unfixed)}, used.size());

    PrincipalComponents components{counts.positions(), weight_count - static_cast<int>(used.size()), {}, {}};
    for (const Eigenvector& vector : vectors) {
        (is_unfixed(vector) ? components.unfixed : components.fixed).push_back(component_of(vector, used, counts));
    }
    return components;
}

std::string describe(const Component& component) {
    constexpr std::size_t most_terms = 4;
    constexpr double least_share = 0.02;
    const std::vector<TermShare> shares = shares_by_term(component);
    std::string text;
    std::size_t shown = 0;
    for (const TermShare& share : shares) {
        // Even a slight part of an exact relation matters, since the relation is false without it.
        const bool is_slight =
            component.variance > 0 && share.squared_loadings < least_share * shares[0].squared_loadings;
        if (is_slight) break;
        if (shown == most_terms) return text + ", ...";
        text += fmt::format("{}{:+.2f} {}{}", shown++ == 0 ? "" : ", ", share.main.step / shares[0].main.step,
                            weight_name(share.main.weight),
                            share.weights > 1 ? fmt::format(" and {} more", share.weights - 1) : "");
    }
    return text;
}

std::string describe(const PrincipalComponents& components) {
    constexpr std::size_t most_unfixed = 40;
    constexpr std::size_t most_fixed = 5;
    const auto& [positions, unused, unfixed, fixed] = components;
    std::string text = fmt::format(
        "Principal components of {} weights, over {} positions; {} more weights never count\n"
        "Components that hold half of the variance: {}; 90%: {}; 99%: {}\n",
        unfixed.size() + fixed.size(), positions, unused, components_holding(components, 0.5),
        components_holding(components, 0.9), components_holding(components, 0.99));
    const auto add_line = [&text](const Component& component) {
        text += fmt::format("{:<10.3g}{}\n", component.variance, describe(component));
    };
    const std::size_t ends = std::min(most_fixed, fixed.size() / 2);
    text += "\nVariance  The changes that the data fixes best\n";
    std::for_each_n(fixed.rbegin(), ends, add_line);
    text += "\nVariance  The changes that the data fixes least\n";
    std::for_each_n(fixed.begin(), ends, add_line);
    text +=
        fmt::format("\nVariance  The {} changes that the data cannot fix, since they alter no score\n", unfixed.size());
    std::for_each_n(unfixed.begin(), std::min(unfixed.size(), most_unfixed), add_line);
    if (unfixed.size() > most_unfixed) text += fmt::format("And {} more\n", unfixed.size() - most_unfixed);
    return text;
}

}  // namespace assay::lab
