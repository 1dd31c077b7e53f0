// Compares and merges the fields of one entity, or the keys of a settings file. Structs, maps, and variants
// that hold the same alternative are merged key by key. A vector, a list or a reference counts as one value.
#pragma once

#include "document/merge/sides.hpp"
#include "document/shape.hpp"

#include <functional>

namespace tenon {

/// Returns true if the values are equal, ignoring how references are spelled: the chain of an id, and the
/// path next to an asset's id.
[[nodiscard]] bool equivalent(const Value& a, const Value& b, Shape shape = Shape::plain);

/// Picks one of two values in a way that does not depend on the order of the arguments.
[[nodiscard]] const Value& bytewise_greater(const Value& a, const Value& b);

/// Returns true if the path ends at a component or a kind. Its presence matters even if it has no values.
[[nodiscard]] bool is_component(std::span<const std::string> path);

/// Returns 1 for an attribute of a component, a kind or a data asset, 2 for a member of such an attribute,
/// and so on. Returns 0 for any other path.
[[nodiscard]] std::size_t attribute_depth(std::span<const std::string> path);

/// Returns true if the path ends at an override's list of removed components.
[[nodiscard]] bool is_removal_list(std::span<const std::string> path);

struct FieldDifference {
    FieldPath path;
    Value before;
    Value after;
    bool order_only = false;  ///< If true, only the order of the components at `path` differs.
};

/// Lists the values that differ. An added or removed component is one difference. The spelling of references
/// is ignored.
[[nodiscard]] std::vector<FieldDifference> field_differences(const Value& before, const Value& after,
                                                             Shape shape);

/// Returns `object`, with the members that it shares with `model` sorted into `model`'s order.
[[nodiscard]] Value ordered_as(const Value& object, const Value& model);

struct FieldClash {
    FieldPath path;
    Three<Value> values;
    bool order_only = false;
};

struct MergedFields {
    Value value;  ///< In a clash, it has our value, or their component if we removed it.
    std::vector<FieldClash> clashes;
};

/// Does a three-way merge of fields. If there are no clashes, swapping the sides gives the same result.
[[nodiscard]] MergedFields merge_fields(const Three<Value>& versions, Shape shape);

}  // namespace tenon
