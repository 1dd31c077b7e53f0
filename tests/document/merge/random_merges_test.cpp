// Merges 10,000 pairs of random branches. Expectations are computed only from the resolved scenes, so they do
// not depend on how a value is stored.
#include "document/codec.hpp"
#include "document/merge/diff/changes.hpp"
#include "document/merge/diff/version.hpp"
#include "document/merge/three_way/merge.hpp"
#include "document/schema/check.hpp"
#include "support/branch_pairs.hpp"
#include "support/values.hpp"

#include <tenon/text.hpp>

#include <gmock/gmock.h>

namespace tenon::testing {
namespace {

using FactPath = std::array<std::string_view, 3>;

/// A resolved scene, as a designer sees it.
class Seen {
public:
    explicit Seen(const Document& document)
        : scene_(must(resolve_alone(document.entities(), document.header()["prefabs"]))) {}

    [[nodiscard]] bool is_sound() const {
        return !std::ranges::contains(check_scene(scene_, {.thorough = true}), Severity::error,
                                      &Diagnostic::severity);
    }

    /// Describes the first change from `base` to this scene that is missing from `result`.
    [[nodiscard]] std::string edit_missing_from(const Seen& result, const Seen& base) const {
        for (const auto& [id, entity] : base.scene_.entities()) {
            if (scene_.find(id) == nullptr && result.scene_.find(id) != nullptr) {
                return concat("the deletion of ", entity.name());
            }
        }
        for (const auto& [id, entity] : scene_.entities()) {
            const ResolvedEntity* old = base.scene_.find(id);
            if (old != nullptr && *old == entity) {
                continue;
            }
            for (const FactPath& path : facts) {
                const Value value = fact(&entity, path);
                if (value != fact(old, path) && value != fact(result.scene_.find(id), path)) {
                    return concat(entity.name(), ' ', to_string(id), ": ", path[0], ' ', path[1], ' ',
                                  path[2]);
                }
            }
        }
        return "";
    }

private:
    static constexpr std::array<FactPath, 14> facts{{
        {"name"},
        {"active"},
        {"position"},
        {"parent"},
        {"order"},
        {"components", "Stats"},
        {"components", "Glow"},
        {"components", "Hum"},
        {"components", "Stats", "a"},
        {"components", "Stats", "b"},
        {"components", "Stats", "friend"},
        {"components", "Stats", "foe"},
        {"components", "Glow", "level"},
        {"components", "Hum", "level"},
    }};

    static Value fact(const ResolvedEntity* entity, const FactPath& path) {
        if (entity == nullptr) {
            return {};
        }
        if (path[0] == "parent") {
            return Value::number(entity->parent().value_or(root_id).value);
        }
        if (path[2].empty()) {
            return path[1].empty() ? entity->fields[path[0]]
                                   : Value::boolean(bool{entity->values_of(path[1])});
        }
        const Value& value = entity->values_of(path[1])[path[2]];
        const std::optional<Id> target = decode_entity_ref(value);
        return target ? Value::number(target->value) : value;
    }

    ResolvedScene scene_;
};

Document all_taken(Document document, Side side) {
    for (const Conflict& conflict : conflicts_in(document)) {
        for (const auto& [id, entity] : take_side(document, conflict, side)) {
            document.put(id, entity);
        }
    }
    return document;
}

std::string story_of(const Three<Document>& branches, std::span<const Conflict> conflicts) {
    std::string story = concat("ours: ", summarise_changes(branches.base, branches.ours),
                               "\ntheirs: ", summarise_changes(branches.base, branches.theirs));
    for (const Conflict& conflict : conflicts) {
        story += concat("\nconflict: ", conflict.about);
    }
    return story;
}

/// Describes what is wrong with the merge, or returns an empty string if it is correct.
std::string fault_in(const Three<Document>& branches, const Merged<Document>& merged, bool independent) {
    const auto& [result, conflicts] = merged;
    const Merged<Document> swapped = merge_documents(branches.base, branches.theirs, branches.ours);
    const Three<Seen> seen = branches.map([](const Document& document) { return Seen{document}; });
    if (conflicts.empty() != swapped.conflicts.empty() || (independent && !conflicts.empty())) {
        return "it should not conflict";
    }
    if (conflicts.empty() && result.to_value() != swapped.content.to_value()) {
        return "the direction matters";
    }
    const Document reread = must(Document::parse(result.text()));
    if (reread.to_value() != result.to_value() || conflicts_in(reread).size() != conflicts.size()) {
        return "it does not read back";
    }
    for (const Side side : both_sides) {
        const Document resolved = all_taken(reread, side);
        if (const std::string lost = seen[side].edit_missing_from(Seen{resolved}, seen.base); !lost.empty()) {
            return concat(name_of(side), " has lost ", lost);
        }
        if (!resolved.conflicted().empty()) {
            return "a conflict is left";
        }
    }
    const bool should_be_sound = conflicts.empty() && seen.ours.is_sound() && seen.theirs.is_sound();
    return should_be_sound && !Seen{reread}.is_sound() ? "it has errors that neither branch has" : "";
}

struct RandomMerges : ::testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomMerges, KeepEveryEditAndConflictOnlyWhereTheyMust) {
    constexpr std::uint64_t pairs_each = 1000;
    const Scratch folder;
    BranchPairs pairs{folder.path()};
    std::set<std::string> types;
    for (std::uint64_t seed = GetParam() * pairs_each; seed < (GetParam() + 1) * pairs_each; ++seed) {
        const bool independent = seed % 4 == 0;
        const Three<Document> branches = pairs.make(seed, independent);
        const Merged<Document> merged = merge_documents(branches.base, branches.ours, branches.theirs);
        ASSERT_EQ(fault_in(branches, merged, independent), "") << "seed " << seed << '\n'
                                                               << story_of(branches, merged.conflicts);
        types.insert_range(std::views::transform(merged.conflicts, &Conflict::type));
    }
    EXPECT_THAT(types, ::testing::IsSupersetOf({"value", "deletion", "placement"}));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomMerges, ::testing::Range<std::uint64_t>(0, 10));

TEST(RandomChanges, RevertingOneAfterAnotherLeadsBack) {
    const Scratch folder;
    BranchPairs pairs{folder.path()};
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Three<Document> branches = pairs.make(seed, false);
        const std::string story = story_of(branches, {});
        for (int round = 0; round < 60 && !list_changes(branches.base, branches.ours).empty(); ++round) {
            const std::vector<Change> changes = list_changes(branches.base, branches.ours);
            const Change& change = changes[static_cast<std::size_t>(round) % changes.size()];
            for (const auto& [id, entity] :
                 reverted(branches.base, branches.ours, change).value_or(IdMap<StoredEntity>{})) {
                branches.ours.put(id, entity);
            }
        }
        branches.ours.set_embedded_prefabs(branches.base.header()["prefabs"]);
        ASSERT_EQ(summarise_changes(branches.base, branches.ours), "") << story;
        ASSERT_EQ(Seen{branches.ours}.edit_missing_from(Seen{branches.base}, Seen{branches.base}), "")
            << story;
    }
}

}  // namespace
}  // namespace tenon::testing
