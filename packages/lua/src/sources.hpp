// All the scripts of a project at one moment, and which of them depend on which.
#pragma once

#include <tenon/scripting.hpp>

#include <map>

namespace tenon::lua {

/// The file that `require` runs for a name: "scripts/tools.lua" for "scripts.tools".
[[nodiscard]] std::string path_of_module(std::string name);

class Sources {
public:
    explicit Sources(std::span<const ScriptFile> scripts);

    [[nodiscard]] const std::vector<ScriptFile>& files() const { return files_; }
    [[nodiscard]] const ScriptFile* find(std::string_view path) const;

    /// Changes when the file does, or any that it requires, directly or not. A file that passes `require`
    /// anything but a literal could need any other, and so depends on them all.
    [[nodiscard]] std::uint64_t revision_of(const std::string& path) const;

    /// Whether these were read later than the others.
    [[nodiscard]] bool is_newer_than(const Sources& other) const { return serial_ > other.serial_; }

private:
    struct Summary {
        std::size_t index = 0;
        std::uint64_t hash = 0;
        std::optional<std::vector<std::string>> required;  // Empty if they are not known.
    };

    std::vector<ScriptFile> files_;
    std::map<std::string, Summary, std::less<>> summaries_;
    std::uint64_t hash_of_all_ = 0;
    std::uint64_t serial_;
};

}  // namespace tenon::lua
