// The Inspector's queries and commands for one item of a call list. `item` is that item's path.
#pragma once

#include "authoring/inspector/bulk_edit.hpp"
#include "document/schema/call_catalog.hpp"

namespace tenon {

/// Returns a name for a menu, such as "Open" or "Set Intensity".
[[nodiscard]] std::string call_title(const CallSchema& call);

/// Returns the calls that would work in the item of every selected entity. Those of the target's own
/// components come first. An item that goes to the instigator can name any component.
[[nodiscard]] std::vector<const CallSchema*> call_candidates(Workspace& workspace, const FieldPath& item);

/// Makes the item name that call. It keeps the arguments that fit the new call, and adds the missing ones.
void choose_call(BulkEdit edit, const FieldPath& item, const CallSchema& call);

/// Says why the item of the last selected entity would fail, or returns an empty string.
[[nodiscard]] std::string call_problem(Workspace& workspace, const FieldPath& item);

}  // namespace tenon
