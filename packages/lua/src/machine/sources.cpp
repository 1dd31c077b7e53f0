#include "machine/sources.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <atomic>
#include <set>

namespace tenon::lua {
namespace {

std::atomic<std::uint64_t> sources_read = 0;

std::string_view without_leading(std::string_view text, std::string_view letters) {
    return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

/// Returns the files that the script requires, or nothing if it uses `require` with anything but a plain
/// literal. A mention in a string or a long comment also counts, which at worst reloads more than necessary.
std::optional<std::vector<std::string>> required_by(std::string_view text) {
    constexpr std::string_view word = "require";
    constexpr auto nowhere = std::string_view::npos;
    std::vector<std::string> paths;
    for (std::size_t at = text.find(word); at != nowhere; at = text.find(word, at + 1)) {
        const std::string_view line = text.substr(0, at).substr(text.rfind('\n', at) + 1);
        std::string_view rest = text.substr(at + word.size());
        const bool in_comment = line.substr(0, line.find_first_of("\"'[")).contains("--");
        if (in_comment || (!line.empty() && is_word_letter(line.back())) ||
            (!rest.empty() && is_word_letter(rest.front()))) {
            continue;
        }
        rest = without_leading(rest, " \t(");
        const std::size_t end =
            rest.starts_with('"') || rest.starts_with('\'') ? rest.find(rest.front(), 1) : nowhere;
        if (end == nowhere || without_leading(rest.substr(end + 1), " \t\r\n").starts_with("..")) {
            return std::nullopt;
        }
        paths.push_back(path_of_module(std::string{rest.substr(1, end - 1)}));
    }
    return paths;
}

}  // namespace

std::string path_of_module(std::string name) {
    if (!name.ends_with(".lua")) {
        std::ranges::replace(name, '.', '/');
        name += ".lua";
    }
    return name;
}

Sources::Sources(std::span<const ScriptFile> scripts)
    : files_(std::from_range, scripts), serial_(++sources_read) {
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const ScriptFile& file = files_[index];
        const std::uint64_t hash = std::hash<std::string>{}(file.path + '\0' + file.text);
        summaries_.try_emplace(file.path, index, hash, required_by(file.text));
        hash_of_all_ += hash;
    }
}

const ScriptFile* Sources::find(std::string_view path) const {
    const auto found = summaries_.find(path);
    return found != summaries_.end() ? &files_[found->second.index] : nullptr;
}

std::uint64_t Sources::revision_of(const std::string& path) const {
    std::uint64_t revision = 0;
    std::set<std::string_view> seen{path};
    for (std::vector<std::string_view> pending{path}; !pending.empty();) {
        const auto found = summaries_.find(pending.back());
        pending.pop_back();
        if (found == summaries_.end()) {
            continue;
        }
        if (!found->second.required) {
            return hash_of_all_;
        }
        revision += found->second.hash;
        std::ranges::copy_if(*found->second.required, std::back_inserter(pending),
                             [&](const std::string& other) { return seen.insert(other).second; });
    }
    return revision;
}

}  // namespace tenon::lua
