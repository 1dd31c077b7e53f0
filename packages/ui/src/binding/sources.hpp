// The values to which a HudBinding can connect.
#pragma once

#include "binding/widget_value.hpp"

#include <tenon/ui/binding.hpp>

#include <expected>

namespace tenon::ui {

struct SourceValue {
    std::optional<WidgetValue> value{};  ///< Empty if the source has none.
    std::vector<std::string> options{};  ///< If there are any, they replace those of a drop-down.
};

[[nodiscard]] std::expected<SourceValue, std::string> read_source(const HudBinding& binding);

/// Returns what went wrong, or an empty string.
[[nodiscard]] std::string write_source(const HudBinding& binding, const WidgetValue& value);

/// Sets the volumes that the player chose last time.
void restore_volumes(World& world);

/// Returns the error for an attribute's name that lacks its component.
[[nodiscard]] std::string incomplete_name_message(std::string_view name);

}  // namespace tenon::ui
