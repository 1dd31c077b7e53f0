// The merge pass that finds entities which one side deleted and the other side edited, added a child to or
// referred to. An entity and its deleted descendants make one conflict, and the result keeps them all until
// it is resolved.
#include "document/merge/diff/wording.hpp"
#include "document/merge/three_way/merging.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

class Deletions {
public:
    Deletions(Merging& merging, Side deleter)
        : merging_(&merging), side_(deleter), base_(&merging.versions.base),
          deleter_(&merging.versions[deleter]), keeper_(&merging.versions[other(deleter)]) {}

    void contest() {
        std::map<Id, Case> cases;
        for (const Reliance& reliance : merging_->reliances_of(other(side_))) {
            const std::string top = is_gone(reliance.needed) ? top_of(reliance.needed) : "";
            if (const std::optional<Id> id = parse_id(top)) {
                cases.try_emplace(*id, top).first->second.reliances.push_back(&reliance);
            }
        }
        if (cases.empty()) {
            return;
        }
        for (const auto& [id, entity] : keeper_->document().entities()) {
            const std::optional<Id> top =
                deleter_->fields(id) ? std::nullopt : parse_id(top_of(keeper_->chain(id)));
            if (top && cases.contains(*top)) {
                cases.at(*top).entities.insert(id);
            }
        }
        for (const auto& [id, each] : cases) {
            add_conflict(id, each);
        }
    }

private:
    struct Case {
        std::string top;
        std::vector<const Reliance*> reliances;
        std::set<Id> entities;  // The entities that the keeper has and the deleter does not.
    };

    [[nodiscard]] bool is_gone(std::string_view chain) const {
        const std::optional<Id> holder = keeper_->holder(chain);
        if (!holder || !base_->fields(*holder) || merging_->settled.contains(*holder)) {
            return false;
        }
        const Value& left = deleter_->fields(*holder);
        return !left || (left["overrides"] != base_->fields(*holder)["overrides"] && base_->has(chain) &&
                         keeper_->has(chain) && !deleter_->has(chain));
    }

    [[nodiscard]] bool is_new(std::string_view chain) const {
        const std::optional<Id> holder = keeper_->holder(chain);
        return holder && !base_->fields(*holder) && !deleter_->fields(*holder) &&
               !merging_->settled.contains(*holder);
    }

    /// Returns the topmost deleted entity or part whose deletion also removes this one. Empty if there is
    /// none.
    [[nodiscard]] std::string top_of(std::string chain) const {
        std::string top;
        for (int depth = 0; depth < max_hierarchy_depth; ++depth, chain = keeper_->parent(chain)) {
            if (is_gone(chain)) {
                top = chain;
            } else if (!is_new(chain)) {
                break;
            }
        }
        return top;
    }

    [[nodiscard]] Dispute dispute_at(Id id, const FieldPath& path) const {
        return {.target = {.entity = merging_->chain(id), .path = path},
                .values = merging_->fields(id).map([&](const Value& side) { return field_at(side, path); })};
    }

    /// Returns the overrides that remove a part and its descendants. There are none if the part was removed
    /// from the prefab itself, which is not a conflict in this file.
    [[nodiscard]] std::vector<Dispute> removals_of(Id holder, Id part) const {
        std::vector<Dispute> removals;
        for (const Member& entry : deleter_->fields(holder)["overrides"].members()) {
            const Target target{.entity = merging_->chain(holder),
                                .path = {"overrides", std::string{entry.name()}}};
            if (entry.value["removed"] && parse_id(top_of(subject_chain(target))) == part) {
                removals.push_back(
                    {.target = target, .values = merging_->fields(holder).map([&](const Value& side) {
                         return field_at(side, path_of_override(side, entry.name()));
                     })});
            }
        }
        return removals;
    }

    /// Returns the references and parent links that must be reverted if the deletion is taken, so that none
    /// is left dangling.
    [[nodiscard]] std::vector<Dispute> links_of(const Case& each) const {
        std::vector<Dispute> links;
        for (const Reliance* reliance : each.reliances) {
            const auto& [entity, path] = reliance->source;
            const Id id = parse_id(entity).value_or(root_id);
            if (path.empty() || each.entities.contains(id) || merging_->settled.contains(id) ||
                std::ranges::contains(links, reliance->source, &Dispute::target)) {
                continue;
            }
            if (path.front() == "parent" && deleter_->fields(id)) {
                links.append_range(merging_->placement_disputes(id));
            } else {
                links.push_back(dispute_at(id, path));
            }
        }
        return links;
    }

    [[nodiscard]] std::string edit_description(const Reliance& reliance, std::string_view top) const {
        const std::string needed =
            parse_id(reliance.needed) == parse_id(top) ? "it" : keeper_->path(reliance.needed);
        if (reliance.source.path.empty()) {
            const bool is_whole = reliance.needed == reliance.source.entity;
            return concat("changed ", needed,
                          edits_note(*base_, *keeper_, reliance.source.entity, [&](const Target& edited) {
                              return is_whole || subject_chain(edited) == reliance.needed;
                          }));
        }
        if (reliance.source.path.front() == "parent") {
            return concat(is_new(reliance.source.entity) ? "added " : "moved ",
                          keeper_->name(reliance.source.entity), " under ", needed);
        }
        return concat("made ", keeper_->path(subject_chain(reliance.source)), " refer to ", needed);
    }

    [[nodiscard]] std::string about(const Case& each) const {
        constexpr std::size_t most = 3;
        std::vector<std::string> edits;
        const Reliance* previous = nullptr;
        for (const Reliance* reliance : each.reliances) {
            // Each edited value of an entity adds the same reliance again.
            if (previous != nullptr && previous->source == reliance->source &&
                previous->needed == reliance->needed) {
                continue;
            }
            previous = reliance;
            if (std::string text = edit_description(*reliance, each.top);
                !std::ranges::contains(edits, text)) {
                edits.push_back(edits.size() < most ? std::move(text) : "more");
            }
            if (edits.size() > most) {
                break;
            }
        }
        return concat(merging_->sources.label(side_), " deleted ", keeper_->path(each.top), ", but ",
                      merging_->sources.label(other(side_)), ' ', join_text(edits, " and "));
    }

    void add_conflict(Id top, const Case& each) {
        const Id holder = keeper_->holder(each.top).value_or(top);
        std::vector<Dispute> disputes;
        if (deleter_->fields(holder)) {
            disputes = removals_of(holder, top);
            if (disputes.empty()) {
                return;
            }
            for (const Dispute& removal : disputes) {
                std::erase_if(merging_->conflicts, [&](const Conflict& within) {
                    return within.holder == holder &&
                           leads_through(within.disputes.front().target.path, removal.target.path);
                });
            }
        }
        for (const Id id : each.entities) {
            disputes.push_back(merging_->whole_dispute(id));
        }
        merging_->show(disputes, other(side_));
        disputes.append_range(links_of(each));
        merging_->conflicts.push_back(
            {.type = "deletion", .about = about(each), .disputes = std::move(disputes), .holder = holder});
    }

    Merging* merging_;
    Side side_;
    const Version* base_;
    const Version* deleter_;
    const Version* keeper_;
};

}  // namespace

void contest_deletions(Merging& merging) {
    for (const Side side : both_sides) {
        Deletions{merging, side}.contest();
    }
}

}  // namespace tenon
