// The values that the selected entities have in common, which the Inspector shows.
#pragma once

#include "document/schema/schema.hpp"
#include "document/shape.hpp"

#include <tenon/entity.hpp>

namespace tenon {

class Workspace;

/// Returns the members and items that both values have. Each one that differs is replaced by a "mixed" mark.
[[nodiscard]] Value shared_value(const Value& a, const Value& b);

/// Returns true if the value is a "mixed" mark.
[[nodiscard]] bool is_mixed(const Value& value);

/// Returns true if the value is the mark for a set of values where some are null. It also counts as mixed.
[[nodiscard]] bool is_partly_null(const Value& value);

/// Returns true if the value contains a mark at any depth.
[[nodiscard]] bool holds_mixed(const Value& value);

struct SharedItems {
    std::span<const Value> items;  ///< Has the length of the shortest list.
    bool lengths_differ = false;
};

[[nodiscard]] SharedItems shared_items(const Value& list);

/// A value that is in the file but has no effect.
struct KeptValue {
    FieldPath path;
    Value value;
    std::string reason;  ///< Empty if the whole component or kind is unknown.

    bool operator==(const KeptValue&) const = default;
};

/// Returns the values in an entity's fields that belong to no attribute, or that do not fit their attribute's
/// type.
[[nodiscard]] std::vector<KeptValue> kept_values(const Value& fields, const Schema& schema);

/// Returns an entity's fields without defaults: from the document, or from the live entity during play.
[[nodiscard]] Value given_fields(const Workspace& workspace, const Entity& entity);

class Inspection {
public:
    /// Reads the current selection. Entities that are unchanged since the last call cost almost nothing.
    void update(Workspace& workspace);

    /// Shows those fields in place of any selection.
    void show(Value fields) { fields_ = std::move(fields); }

    /// Call this when the types have been replaced.
    void clear() { *this = {}; }

    [[nodiscard]] std::size_t count() const { return subjects_.size(); }

    /// Returns the shared_value() of the entities' effective fields, or the asset_fields() of the shown
    /// asset.
    [[nodiscard]] const Value& fields() const { return fields_; }

    /// Returns the kept values of all the entities, with one entry for each path.
    [[nodiscard]] const std::vector<KeptValue>& kept() const { return kept_; }

    /// Returns true if some entities have a kind or component that others do not.
    [[nodiscard]] bool types_differ() const { return types_differ_; }

private:
    struct Subject {
        Value given;
        Value effective;
        std::vector<KeptValue> kept;
    };

    void summarise();

    std::vector<Subject> subjects_;
    Value fields_;
    std::vector<KeptValue> kept_;
    bool types_differ_ = false;
};

}  // namespace tenon
