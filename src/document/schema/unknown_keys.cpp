#include "document/schema/unknown_keys.hpp"

#include "document/json/json.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {

std::vector<Diagnostic> check_unknown_keys(const Value& content, std::span<const std::string_view> known,
                                           const std::filesystem::path& file) {
    std::vector<Diagnostic> warnings;
    for (const Member& member : content.members()) {
        if (member.name() != "conflicts" && !std::ranges::contains(known, member.name())) {
            warnings.push_back({.severity = Severity::warning,
                                .message = concat("the key ", quote(member.name()),
                                                  " is unknown here; it is kept but ignored",
                                                  did_you_mean(member.name(), known)),
                                .file = file,
                                .line = line_of(file, {std::string{member.name()}})});
        }
    }
    return warnings;
}

}  // namespace tenon
