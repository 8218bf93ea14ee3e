#pragma once

#include <nlohmann/json.hpp>
#include <utility>

#include "journal/codec.hpp"
#include "journal/fields.hpp"

/// The model's values to and from JSON. It is slow to compile, so keep it out of headers.
namespace assay::runner {

[[nodiscard]] inline std::string_view stored_name(Colour colour) {
    return index_of(colour) == 0 ? "white" : index_of(colour) == 1 ? "black" : "";
}

template <typename Enum>
[[nodiscard]] std::string_view stored_name(Enum value) {
    return name_of(value);
}

template <typename Value>
concept Optional = std::same_as<Value, std::optional<typename Value::value_type>>;
template <typename Value>
concept Sequence = std::same_as<Value, std::vector<typename Value::value_type>>;
template <typename Value>
concept Record = requires(Value& value) { for_each_field(value, 0); };

[[nodiscard]] Json store_limits(const Limits& limits);
[[nodiscard]] Limits load_limits(const Json& json);
[[nodiscard]] Json store_score(EngineScore score);
[[nodiscard]] EngineScore load_score(const Json& json);

template <typename Value>
[[nodiscard]] Json store(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return stored_name(value);
    } else if constexpr (std::same_as<Value, Duration>) {
        return value.count();
    } else if constexpr (std::same_as<Value, Limits>) {
        return store_limits(value);
    } else if constexpr (std::same_as<Value, EngineScore>) {
        return store_score(value);
    } else if constexpr (Optional<Value>) {
        return value ? store(*value) : Json();
    } else if constexpr (Sequence<Value>) {
        Json list = Json::array();
        for (const auto& element : value) list.push_back(store(element));
        return list;
    } else if constexpr (Record<Value>) {
        Json object = Json::object();
        for_each_field(value, [&object]<typename Field>(const char* name, const Field& field, auto... unless_default) {
            Json stored = store(field);
            if (sizeof...(unless_default) == 0 || stored != store(Field())) object[name] = std::move(stored);
        });
        return object;
    } else {
        return value;
    }
}

template <typename Enum>
[[nodiscard]] Enum load_enum(const Json& json) {
    const auto& name = json.get_ref<const std::string&>();
    for (int index = 0; !stored_name(static_cast<Enum>(index)).empty(); ++index) {
        if (stored_name(static_cast<Enum>(index)) == name) return static_cast<Enum>(index);
    }
    throw std::runtime_error("unknown name " + json_text(json));
}

template <std::integral Integer>
[[nodiscard]] Integer load_integer(const Json& json) {
    // The least value is left out so that every number can be negated.
    const bool fits = json.is_number_unsigned()
                          ? std::in_range<Integer>(json.get<std::uint64_t>())
                          : json.is_number_integer() &&
                                std::cmp_greater(json.get<std::int64_t>(), std::numeric_limits<Integer>::min());
    if (!fits) throw std::runtime_error("a number is missing, or out of range");
    return json.get<Integer>();
}

template <typename Value>
void load(const Json& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        value = load_enum<Value>(json);
    } else if constexpr (std::integral<Value> && !std::same_as<Value, bool>) {
        value = load_integer<Value>(json);
    } else if constexpr (std::same_as<Value, Duration>) {
        value = Duration(load_integer<Duration::rep>(json));
    } else if constexpr (std::same_as<Value, Limits>) {
        value = load_limits(json);
    } else if constexpr (std::same_as<Value, EngineScore>) {
        value = load_score(json);
    } else if constexpr (Optional<Value>) {
        if (!json.is_null()) load(json, value.emplace());
    } else if constexpr (Sequence<Value>) {
        for (const Json& element : json.get_ref<const Json::array_t&>()) load(element, value.emplace_back());
    } else if constexpr (Record<Value>) {
        for_each_field(value, [&json]<typename Field>(const char* name, Field& field, auto... unless_default) {
            if ((!Optional<Field> && sizeof...(unless_default) == 0) || json.contains(name)) load(json.at(name), field);
        });
    } else {
        json.get_to(value);
    }
}

}  // namespace assay::runner
