// A snapshot of all the scripts of a project, and the dependencies between them.
#pragma once

#include <tenon/scripting.hpp>

#include <map>

namespace tenon::lua {

/// Returns the file that `require` runs for a module name: "scripts/tools.lua" for "scripts.tools".
[[nodiscard]] std::string path_of_module(std::string name);

class Sources {
public:
    explicit Sources(std::span<const ScriptFile> scripts);

    [[nodiscard]] const std::vector<ScriptFile>& files() const { return files_; }
    [[nodiscard]] const ScriptFile* find(std::string_view path) const;

    /// Returns a hash that changes when the file changes, or any file that it requires directly or
    /// indirectly. A file that passes anything but a literal to `require` could need any file, so it depends
    /// on all of them.
    [[nodiscard]] std::uint64_t revision_of(const std::string& path) const;

    /// Whether these sources were read later than `other`.
    [[nodiscard]] bool is_newer_than(const Sources& other) const { return serial_ > other.serial_; }

private:
    struct Summary {
        std::size_t index = 0;
        std::uint64_t hash = 0;
        std::optional<std::vector<std::string>> required;  // std::nullopt if they cannot be determined.
    };

    std::vector<ScriptFile> files_;
    std::map<std::string, Summary, std::less<>> summaries_;
    std::uint64_t hash_of_all_ = 0;
    std::uint64_t serial_;
};

}  // namespace tenon::lua
