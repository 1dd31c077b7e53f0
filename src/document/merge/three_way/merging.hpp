// The state of a document merge, and its passes in the order in which they run.
#pragma once

#include "document/merge/conflict.hpp"
#include "document/merge/diff/version.hpp"
#include "document/merge/fields.hpp"
#include "document/merge/three_way/side_labels.hpp"

namespace tenon {

/// An edit by one side that needs an entity or a part to exist.
struct Reliance {
    Target source;       ///< The `parent` field or the reference. With no path, the entity that was edited.
    std::string needed;  ///< The id chain of the entity that must exist.
};

class Merging {
public:
    Merging(const Document& base, const Document& ours, const Document& theirs, const SideLabels& labels);

    [[nodiscard]] const std::set<Id>& changed_by(Side side) const { return changed_[side]; }
    [[nodiscard]] const std::vector<Reliance>& reliances_of(Side side) const { return reliances_[side]; }

    [[nodiscard]] Three<Value> fields(Id id) const;
    [[nodiscard]] std::string chain(Id id) const;

    /// Returns the first version that stores the entity, trying ours, theirs and then the base.
    [[nodiscard]] const Version& version_with(Id id) const;

    [[nodiscard]] const Value& merged(Id id) const;
    void put(Id id, const Value& fields);

    [[nodiscard]] Dispute whole_dispute(Id id) const;

    /// Returns a dispute for each placement field in which the sides differ.
    [[nodiscard]] std::vector<Dispute> placement_disputes(Id id) const;

    /// Writes that side's values into the result.
    void show(std::span<const Dispute> disputes, Side side);

    /// Adds the conflict for a clash within a stored entity.
    void add_clash(Id id, const FieldClash& clash);

    Three<Version> versions;
    const SideLabels& sources;
    Document result;       ///< Starts as a copy of our version.
    std::set<Id> settled;  ///< The members of families, which later passes skip.
    std::vector<Conflict> conflicts;

private:
    Three<std::set<Id>> changed_;
    Three<std::vector<Reliance>> reliances_;
};

/// Returns the conflict for a clash at one path. `entity` is empty for a file's top-level keys.
[[nodiscard]] Conflict conflict_over(const Three<Version>& versions, const SideLabels& sources,
                                     const std::string& entity, const FieldClash& clash);

/// Carries one side's edits over the other side's Unpack or Create Prefab.
void merge_families(Merging& merging);

/// Merges every other entity, field by field. An entity that either side deleted is removed.
void merge_entities(Merging& merging);

/// Restores each entity that one side deleted and the other side needs, and records a conflict for it.
void contest_deletions(Merging& merging);

/// If the two sides' moves form a cycle of parents, uses our moves and records a conflict.
void contest_loops(Merging& merging);

}  // namespace tenon
