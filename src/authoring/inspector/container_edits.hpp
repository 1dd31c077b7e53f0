// The Inspector's commands for maps, optionals, variants and flag sets. As with those of BulkEdit, each
// changes all the selected entities in one undo step, and a refusal is logged.
#pragma once

#include "authoring/inspector/bulk_edit.hpp"

namespace tenon {

/// The saved keys of a map in the order in which they are shown: numbers and enumerators by value, and text
/// by its bytes. Keys that do not fit are left out.
[[nodiscard]] std::vector<std::string> shown_keys(const Value& map, const ValueSchema& type);

/// Adds an entry under a key that none of the selected entities uses yet.
void add_entry(BulkEdit edit, const FieldPath& map);

/// `key` is as it is saved.
void remove_entry(BulkEdit edit, const FieldPath& map, const std::string& key);

/// `typed` is the new key as a person gives it, with no escaping. A key that is in use is refused.
void rename_entry(BulkEdit edit, const FieldPath& map, const std::string& key, std::string_view typed);

/// An optional that has a value already keeps it.
void set_has_value(BulkEdit edit, const FieldPath& optional, bool has_value);

/// A variant that holds that alternative already keeps its values.
void choose_alternative(BulkEdit edit, const FieldPath& variant, std::string_view name);

/// Whether the saved form of a flag set has that flag, by name or by number.
[[nodiscard]] bool has_flag(const Value& flags, const Enumerator& flag);

/// Sets or clears those flags, and leaves each entity's others as they are.
void set_flags(BulkEdit edit, const FieldPath& flags, std::span<const Enumerator> changed, bool on);

}  // namespace tenon
