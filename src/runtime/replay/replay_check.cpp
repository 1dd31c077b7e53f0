#include "runtime/replay/replay_check.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

std::size_t count_entities(const LiveWorld& world) {
    std::size_t count = 0;
    for (const Scene& scene : world.scenes()) {
        count += SceneGraph::record(scene)->by_id.size();
    }
    return count;
}

}  // namespace

std::string ReplayCheck::take(std::uint64_t frame, std::string_view recorded) {
    // Scanning a large world now and then would make those frames stutter.
    if (interval_ == 0 || frame % interval_ != 0 ||
        (interval_ > 1 && count_entities(*world_) > StateTracker::most_entities_in_full)) {
        return {};
    }
    tracker_.scan();
    if (frame == 0 && recorded.empty() && tracker_.keeps_changes()) {
        return {};
    }
    std::string bytes = tracker_.checksum().bytes();
    if (!has_diverged_ && !recorded.empty() && bytes != recorded) {
        has_differed_ = true;
        has_diverged_ = frame > 0;
        differed.notify(describe(frame, Checksum::from_bytes(recorded).value_or(Checksum{})));
    }
    return bytes;
}

Diagnostic ReplayCheck::describe(std::uint64_t frame, const Checksum& recorded) const {
    constexpr std::size_t most_named = 3;
    const std::vector<StateTracker::Difference> differences = tracker_.differences_from(recorded);
    std::vector<std::string> findings;
    for (const auto& [id, name, attribute] : std::views::take(differences, most_named)) {
        const std::string entity = concat(quote(name), " (", spell_id(id), ')');
        findings.push_back(attribute.empty() ? concat(entity, " is destroyed in only one of the runs")
                                             : concat(entity, " differs in ", attribute));
    }
    if (const std::uint32_t count = tracker_.checksum().entity_count; count != recorded.entity_count) {
        findings.push_back(concat("there are ", count, " entities instead of ", recorded.entity_count));
    }
    if (findings.empty()) {
        findings.emplace_back("the checksum differs, but does not show in which entity");
    }
    const std::string when = frame == 0 ? "starts differently from the recording"
                             : interval_ == 1
                                 ? concat("diverges in frame ", frame)
                                 : concat("diverges between frames ", frame + 1 - interval_, " and ", frame);
    return {.severity = frame == 0 ? Severity::warning : Severity::error,
            .message =
                concat("the replay ", when, ": ",
                       std::string{std::from_range, std::views::join_with(findings, std::string_view{"; "})}),
            .entity = differences.empty() ? std::nullopt : std::optional{differences.front().entity}};
}

}  // namespace tenon
