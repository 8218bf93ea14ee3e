#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace assay {

struct Option {
    enum class Kind { check, spin, combo, file, folder, button };

    std::string name;
    std::string help;
    Kind kind = Kind::check;
    std::string value;  ///< "true" or "false" for a check.
    int min = 0;
    int max = 0;
    std::vector<std::string> choices{};
    std::function<void(const std::string&)> apply{};
};

/// Settings by name. Both protocols, the command line and the manual page are served from one such list.
/// Each `apply` is called with a value that has been checked, and may still refuse it by throwing.
class Options {
public:
    void add_check(std::string name, bool value, std::string help, std::function<void(bool)> apply);
    void add_spin(std::string name, int value, int min, int max, std::string help, std::function<void(int)> apply);
    void add_combo(std::string name, std::string value, std::vector<std::string> choices, std::string help,
                   std::function<void(const std::string&)> apply);
    /// A file or folder, at first empty.
    void add_path(std::string name, Option::Kind kind, std::string help, std::function<void(const std::string&)> apply);
    /// An action, which takes no value.
    void add_button(std::string name, std::string help, std::function<void()> press);

    [[nodiscard]] bool is_button(std::string_view name) const;
    /// Ignores the case of the name, and how much white space parts its words. Throws, and keeps the old value, if the
    /// name or the value is refused.
    void set(std::string_view name, std::string_view value);

    [[nodiscard]] const std::vector<Option>& all() const { return options_; }

private:
    std::vector<Option> options_;
};

}  // namespace assay
