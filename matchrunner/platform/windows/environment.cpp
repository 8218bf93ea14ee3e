#include "platform/windows/environment.hpp"

#include <windows.h>

#include <boost/nowide/convert.hpp>
#include <filesystem>

namespace assay::runner::platform {
namespace {

/// Names are without case, and the block must be in this order.
struct ByName {
    bool operator()(const std::wstring& left, const std::wstring& right) const {
        return ::CompareStringOrdinal(left.c_str(), -1, right.c_str(), -1, TRUE) == CSTR_LESS_THAN;
    }
};

using Variables = std::map<std::wstring, std::wstring, ByName>;

Variables own_variables() {
    Variables variables;
    wchar_t* const block = ::GetEnvironmentStringsW();
    for (const wchar_t* next = block; next != nullptr && *next != L'\0';) {
        const std::wstring_view setting = next;
        // cmd.exe keeps each drive's folder under a name that starts with "=".
        if (const std::size_t equals = setting.find(L'=', 1); equals != std::wstring_view::npos)
            variables.emplace(setting.substr(0, equals), setting.substr(equals + 1));
        next += setting.size() + 1;
    }
    ::FreeEnvironmentStringsW(block);
    return variables;
}

}  // namespace

std::wstring environment_block(const Invocation& command) {
    using boost::nowide::widen;
    Variables variables = own_variables();
    const std::filesystem::path folder = std::filesystem::path(command.program).parent_path().make_preferred();
    if (folder.is_absolute() && folder.native().find(L';') == std::wstring::npos)
        variables[L"PATH"] += L';' + folder.native();
    for (const auto& [name, value] : command.environment) {
        variables.erase(widen(name));
        if (value) variables.emplace(widen(name), widen(*value));
    }
    std::wstring block;
    for (const auto& [name, value] : variables) block += name + L'=' + value + L'\0';
    return block + L'\0';
}

}  // namespace assay::runner::platform
